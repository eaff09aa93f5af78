import type { characterCommands } from '../../../shared/commands/characters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf, type Values } from '../../../shared/ruleset.ts';
import { freshId } from '../../campaign/records.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { plainCharacter, unharmed, viewCharacter } from '../../engine/characters.ts';
import { editByHand } from '../../engine/edits.ts';
import { infoUnder, type CreationWay } from '../../engine/ruleset.ts';
import { fighterIn } from '../../engine/scene.ts';
import { checkedValues } from '../../engine/values.ts';
import { rollName } from '../../world/names.ts';
import type { Changing, Handlers, Reading } from '../context.ts';
import { followCreature } from '../play/table-links.ts';
import { copyDossier, updateDossier } from '../play/dossiers.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { optionsOf, peacefulStage, requireCharacter, stageAround } from '../play/scenes.ts';

function filledWay(context: Reading, input: { way: string; values: Values }): { way: CreationWay; values: Values } {
  const way = context.ruleset.creation.find(({ id }) => id === input.way);
  if (!way) throw new Refusal('not-found', `This game has no way of creation “${input.way}”.`, { field: 'way' });
  const options = optionsOf(context);
  const fields = way.fields?.(options, infoUnder(context.ruleset, options)) ?? [];
  return { way, values: { ...defaultsOf(fields), ...checkedValues(fields, input.values) } };
}

export function makeWhole(context: Changing, id: number): void {
  const { tracks } = unharmed(context.ruleset, optionsOf(context), requireCharacter(context, id));
  context.records.characters.update(id, { tracks });
}

export const characterHandlers: Handlers<typeof characterCommands> = {
  'character.list'({ templates }, context) {
    const options = optionsOf(context);
    return context.records.characters
      .where("role IN ('pc', 'npc', ?)", templates ? 'template' : '')
      .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }) || a.id - b.id)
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

  'character.review'(input, context) {
    const { way, values } = filledWay(context, input);
    return way.review?.(values, optionsOf(context)) ?? { summary: '', faults: [] };
  },

  'character.create'({ role, name: given, from }, context) {
    const { records, ruleset, ask } = context;
    const who = { id: freshId(records), role, name: given ?? rollName(ask) };
    const character =
      typeof from === 'object' && 'copy' in from
        ? { ...requireCharacter(context, from.copy), ...who, conditions: [] }
        : plainCharacter(ruleset, optionsOf(context), who);
    records.characters.insert(character);
    if (typeof from === 'object' && 'copy' in from) {
      copyDossier(records, from.copy, who.id);
      const isFromTemplate = role !== 'template' && requireCharacter(context, from.copy).role === 'template';
      if (isFromTemplate) updateDossier(records, who.id, { templateId: from.copy });
    }
    runRule(context, peacefulStage(context, [character]), (play) => {
      if (from === 'random') ask.leftToChance(() => ruleset.createAtRandom(play, who.id));
      if (typeof from !== 'object' || 'copy' in from) return;
      const { way, values } = filledWay(context, from);
      const faults = way.review?.(values, play.scene.options).faults ?? [];
      if (faults.length > 0) ask.forbid(faults.join(' '));
      way.run(play, who.id, values);
    });
    makeWhole(context, who.id);
    return { label: `Create ${who.name}`, result: { id: who.id } };
  },

  'character.edit'({ id, ...edit }, context) {
    const { name, role } = requireCharacter(context, id);
    const stage = stageAround(context, id);
    if (edit.role === 'template' && stage.fightId !== null) {
      throw new Refusal('forbidden', `${name} is in a fight, and so cannot become a bestiary entry.`, {
        field: 'role',
      });
    }
    if (edit.name !== undefined && edit.name !== name) followCreature(context.records, id, edit.name);
    runRule(context, stage, (play) => editByHand(play, id, edit));
    if ((edit.role ?? role) === 'template') makeWhole(context, id);
    return { label: `Edit ${edit.name ?? name}` };
  },

  'character.delete'({ id }, context) {
    const { name } = requireCharacter(context, id);
    if (context.records.fighters.first({ characterId: id }))
      context.ask.line('edit', `${name} is deleted, in mid-fight`);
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
