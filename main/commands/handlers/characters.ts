import type { characterCommands } from '../../../shared/commands/characters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { freshId } from '../../campaign/records.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { plainCharacter, unharmed, viewCharacter } from '../../engine/characters.ts';
import { editByHand } from '../../engine/edits.ts';
import { fighterIn } from '../../engine/scene.ts';
import type { Changing, Handlers } from '../context.ts';
import { pinLinks } from '../play/bestiary.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { optionsOf, peacefulStage, requireCharacter, stageAround } from '../play/scenes.ts';

function makeWhole(context: Changing, id: number): void {
  const { tracks } = unharmed(context.ruleset, optionsOf(context), requireCharacter(context, id));
  context.records.characters.update(id, { tracks });
}

export const characterHandlers: Handlers<typeof characterCommands> = {
  'character.list'(_input, context) {
    const options = optionsOf(context);
    return context.records.characters
      .all()
      .filter(({ role }) => role !== 'extra')
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
      .map((character) => viewCharacter(context.ruleset, options, character));
  },

  'character.view'({ id }, context) {
    const character = context.records.characters.get(id);
    if (!character) return null;
    const { scene } = stageAround(context, id);
    const canAct = scene.fight === null && character.role !== 'template';
    return {
      character: viewCharacter(context.ruleset, scene.options, character),
      offers: canAct ? offersFor(context.ruleset, scene, fighterIn(scene, id)) : [],
    };
  },

  'character.create'({ role, name, from }, context) {
    const { records, ruleset, ask } = context;
    const who = { id: freshId(records), role, name };
    const character =
      typeof from === 'object'
        ? { ...requireCharacter(context, from.copy), ...who, conditions: [] }
        : plainCharacter(ruleset, optionsOf(context), who);
    records.characters.insert(character);
    if (from === 'rolled' || from === 'random') {
      runRule(context, peacefulStage(context, [character]), (play) => {
        const create = (): void => ruleset.create(play, who.id);
        if (from === 'random') ask.leftToChance(create);
        else create();
      });
    }
    makeWhole(context, who.id);
    return { label: `Create ${name}`, result: { id: who.id } };
  },

  'character.edit'({ id, ...edit }, context) {
    const { name, role } = requireCharacter(context, id);
    const stage = stageAround(context, id);
    if (edit.role === 'template' && stage.fightId !== null) {
      throw new Refusal('forbidden', `${name} is in a fight, and so cannot become a bestiary entry.`, {
        field: 'role',
      });
    }
    if ((edit.name ?? name) !== name) pinLinks(context.records);
    runRule(context, stage, (play) => editByHand(play, id, edit));
    if ((edit.role ?? role) === 'template') makeWhole(context, id);
    return { label: `Edit ${edit.name ?? name}` };
  },

  'character.delete'({ id }, context) {
    const { name } = requireCharacter(context, id);
    context.records.characters.delete({ id });
    settleFight(context);
    return { label: `Delete ${name}` };
  },

  'character.act'(move, context) {
    const { name, role } = requireCharacter(context, move.actor);
    if (role === 'template') throw new Refusal('forbidden', `${name} is a bestiary entry. Make an NPC from it first.`);
    return { label: runRule(context, stageAround(context, move.actor), (play) => act(play, move)) };
  },
};
