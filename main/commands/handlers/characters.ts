import type { characterCommands } from '../../../shared/commands/characters.ts';
import { Refusal } from '../../../shared/failure.ts';
import { byName } from '../../../shared/words.ts';
import { act, offersFor } from '../../engine/actions.ts';
import { viewCharacter } from '../../engine/characters.ts';
import { editByHand } from '../../engine/edits.ts';
import { fighterIn } from '../../engine/scene.ts';
import { createCharacter, filledWay, makeWhole } from '../company/creating.ts';
import { fitToRole } from '../company/roles.ts';
import { succeed } from '../company/succession.ts';
import { everyMember } from '../company/members.ts';
import type { Handlers } from '../context.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { optionsOf, requireCharacter, stageAround } from '../play/scenes.ts';
import { followCreature } from '../play/table-links.ts';
import { leaveThings } from '../things/holdings.ts';

export const characterHandlers: Handlers<typeof characterCommands> = {
  'character.list'({ templates, onlyCompany }, context) {
    const options = optionsOf(context);
    const { records } = context;
    const wanted = onlyCompany
      ? everyMember(records)
      : records.characters.where("role IN ('pc', 'npc', ?)", templates ? 'template' : '');
    return wanted
      .sort((a, b) => byName(a, b) || a.id - b.id)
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

  'character.create'(input, context) {
    const id = createCharacter(context, input);
    const label = input.replaces
      ? succeed(context, id, input.replaces)
      : `Create ${requireCharacter(context, id).name}`;
    return { label, result: { id } };
  },

  'character.edit'({ id, ...edit }, context) {
    const { name, role } = requireCharacter(context, id);
    if (edit.role) fitToRole(context, id, edit.role);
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
    leaveThings(context, id);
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
