import { SIX_PART_DAY } from '../../../shared/days.ts';
import type { Field } from '../../../shared/ruleset.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Game } from './game.ts';
import { kitOf } from './kit.ts';
import { compileActions } from './play/actions.ts';
import { harmByHand } from './play/by-hand.ts';
import { codedFight } from './play/coded-turns.ts';
import { asCoded } from './play/coded.ts';
import { compileCreation } from './play/creation.ts';
import { Hooks } from './play/hooks.ts';
import { countRemoved } from './play/removed.ts';
import { compileDays, compileEvents, compileRound } from './play/time.ts';
import { Turns } from './play/turns.ts';
import { referenceOf } from './reference.ts';
import { conditionsIn } from './sheet/declarations.ts';
import { withId } from './sheet/overlay.ts';
import { compileInfoUnder, compileProfile, compileTags, infoOf, maximaOn } from './sheet/profile.ts';
import { compileSheet } from './sheet/working.ts';
import { stepScope, type Book } from './steps/book.ts';
import { compileLasting, endsWithTurn } from './steps/conditions.ts';
import { compileRoutines } from './steps/routines.ts';
import { compileSteps } from './steps/steps.ts';
import { isGiven } from './text/merge.ts';
import { compileUpkeep } from './upkeep/upkeep.ts';

/** Makes a file into the contract that the coded games keep. It is fit to play only if the findings are then empty. */
export function compileRuleset(game: Game, inheritedOptions: Field[]): Ruleset {
  const { coded, declared } = game;
  const standing = compileSheet(game);
  const under = compileInfoUnder(game);
  const [profile, tags] = [compileProfile(game, under), compileTags(game)];
  const { partNames, day } = compileDays(game, SIX_PART_DAY);
  const book: Book = {
    ...game,
    standing,
    under,
    partNames,
    roundSeconds: compileRound(game),
    routines: new Map(),
    lasting: new Map(),
    compileSteps,
  };
  for (const [name, { lasts }] of conditionsIn(game.file)) {
    const id = withId(declared.all.conditions, name)?.id ?? name;
    if (isGiven(lasts))
      book.lasting.set(id, compileLasting(lasts, ['conditions', name, 'lasts'], stepScope(book), book));
  }
  compileRoutines(book);
  const hooks = new Hooks(book);
  const turns = coded ? null : new Turns(book, hooks);
  const fight = coded ? codedFight(book, coded, hooks) : (turns as Turns).rules;
  const actions = compileActions(book, hooks, turns);

  return {
    info: infoOf(game),
    infoUnder: under,
    profile: (character, options) => profile(game.sheetOf(character, options)),
    maxima: (character, options) => maximaOn(game.sheetOf(character, options)),
    out: (character, options) => standing.word(game.sheetOf(character, options)),
    actions,
    byHand: harmByHand(book, hooks),
    atOnce: (play, harm) => hooks.watching(play, harm),
    forecast: coded?.forecast,
    plainValues: coded?.plainValues,
    ...compileCreation(book),
    fight: {
      ...fight,
      tags: (scene, fighter) => [
        ...(fight.tags?.(scene, fighter) ?? []),
        ...tags(game.sheetOf(fighter, scene.options)),
      ],
      endsWithTurn: (holder, condition) => endsWithTurn(book, holder, condition),
      takeOut(play, id) {
        const fighter = play.fighter(id);
        if (standing.fallen(game.sheetOf(fighter, play.scene.options)) !== null) countRemoved(play, fighter.side);
      },
      leave(play, id) {
        fight.leave?.(play, id);
        hooks.leave(play, id);
      },
    },
    renew(play, period) {
      if (coded) hooks.watching(play, () => asCoded(game, play, () => coded.renew?.(play, period)));
      hooks.runForAll(play, `new_${period}`);
    },
    edited(play, before) {
      if (coded)
        asCoded(game, play, () => coded.edited?.(play, game.sheetOf(before, play.scene.options).seen as typeof before));
      hooks.edited(play, before);
      turns?.reconsider(play, true);
    },
    day,
    events: compileEvents(book, hooks),
    upkeep: compileUpkeep(book, hooks, actions),
    kit: kitOf(game),
    reference: referenceOf(game, inheritedOptions),
  };
}
