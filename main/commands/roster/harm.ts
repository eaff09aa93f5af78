import { Refusal } from '../../../shared/failure.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { CodedRuleset, Harm, Ruleset } from '../../engine/ruleset.ts';
import type { Changing } from '../context.ts';
import { runRule } from '../play/rules.ts';
import { requireCharacter, stageAround } from '../play/scenes.ts';
import { wordSeveral } from './several.ts';

const NOUNS = { hurt: 'damage', heal: 'healing' };

function harmUnder(ruleset: Ruleset | CodedRuleset): Harm {
  const harm = ruleset.byHand ?? ('house' in ruleset ? ruleset.house : undefined);
  if (!harm) throw new Refusal('forbidden', `${ruleset.info.name} has no rule for damage or healing.`);
  return harm;
}

function amountOf({ ask }: Changing, noun: string, typed: number | string): number {
  if (typeof typed === 'number') return typed;
  const line = ask.line('roll', `${typed} ${noun}`);
  const rolled = Math.max(0, ask.roll(noun, { label: line.text, owner: GM, dice: typed, read: total }));
  line.text = `${line.text}: ${rolled}`;
  return rolled;
}

function afflict(play: Play, verb: keyof Harm, id: number, amount: number): void {
  const line = play.ask.line('action', '');
  // A figure of their own, so that one who made a save can be overruled alone.
  const own = Math.max(0, play.ask.figure(NOUNS[verb], amount));
  line.text = `${play.fighter(id).name} ${verb === 'hurt' ? `takes ${own} damage` : `is healed by ${own}`}`;
  if (own > 0) harmUnder(play.ruleset)[verb](play, id, own);
}

/** All who share a scene are reached before it moves on. Returns the step's name. */
export function afflictAll(context: Changing, verb: keyof Harm, ids: number[], typed: number | string): string {
  const people = [...new Set(ids)].map((id) => requireCharacter(context, id));
  const entry = people.find(({ role }) => role === 'template');
  if (entry) throw new Refusal('forbidden', `${entry.name} is a bestiary entry. Bring one into a fight first.`);
  const amount = amountOf(context, NOUNS[verb], typed);
  const left = new Set(people.map(({ id }) => id));
  for (const first of left) {
    runRule(context, stageAround(context, first), (play) => {
      const here = [...left].filter(
        (id) => id === first || (play.scene.fight && play.scene.fighters.some((one) => one.id === id)),
      );
      const harm = (): void => {
        for (const id of here) {
          left.delete(id);
          afflict(play, verb, id, amount);
        }
      };
      if (play.ruleset.atOnce && here.length > 1) play.ruleset.atOnce(play, harm);
      else harm();
    });
  }
  return `${amount} ${NOUNS[verb]} to ${wordSeveral(people)}`;
}
