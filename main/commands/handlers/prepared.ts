import type { preparedCommands } from '../../../shared/commands/npcs.ts';
import { Refusal } from '../../../shared/failure.ts';
import { sameCell } from '../../../shared/grid.ts';
import { byName, folded, freeName } from '../../../shared/words.ts';
import type { PreparedFoeRow } from '../../campaign/prep/npcs.ts';
import { freshId } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { findCells } from '../atlas/cells.ts';
import type { Changing, Handlers } from '../context.ts';
import { waitingEncounter } from '../play/meeting.ts';
import { MOST_FIGHTERS } from '../play/muster.ts';
import { cellOfParty } from '../play/party.ts';
import { requireCell } from '../play/places.ts';
import { foesOf, requirePrepared, startPrepared, viewPlace, viewPrepared } from '../play/prepared.ts';
import { requireCharacter } from '../play/scenes.ts';

function unusedName({ records }: Changing, wanted: string): string {
  return freeName(
    wanted,
    records.preparedEncounters.all().map(({ name }) => name),
  );
}

function requireFoe({ records }: Changing, id: number): PreparedFoeRow {
  const foe = records.preparedFoes.get(id);
  if (!foe) throw new Refusal('not-found', 'That foe is no longer in the encounter.', { field: 'foeId' });
  return foe;
}

/** Refused now, while there is time to mend it, and not at the table. */
function checkedCount(typed: string): string {
  const count = typed.trim();
  if (count === '') throw new Refusal('invalid', 'Give a number, or dice such as 1d4+1.', { field: 'count' });
  const { lowest, highest } = parseDice(count);
  if (highest < 1) throw new Refusal('invalid', `${count} would never bring anyone.`, { field: 'count' });
  if (lowest > MOST_FIGHTERS) {
    throw new Refusal('invalid', `A fight holds at most ${MOST_FIGHTERS} fighters.`, { field: 'count' });
  }
  return count;
}

export const preparedHandlers: Handlers<typeof preparedCommands> = {
  'prepared.list': (_input, context) =>
    context.records.preparedEncounters
      .all()
      .sort(byName)
      .map((prepared) => viewPrepared(context, prepared)),

  'prepared.fighting': (_input, { records }) => records.fights.count() > 0,

  'prepared.findCells'({ text }, context) {
    const found = context.records.maps
      .all()
      .flatMap((map) => findCells(context, map, text).map((cell) => ({ ...cell, mapId: map.id, mapName: map.name })));
    const here = text === '' && cellOfParty(context);
    if (!here) return found;
    return [viewPlace(context, here), ...found.filter((cell) => cell.mapId !== here.mapId || !sameCell(cell, here))];
  },

  'prepared.add'({ name: given, cell: at }, context) {
    const { records } = context;
    const cell = at && requireCell(context, at);
    const name = given ?? unusedName(context, cell?.label || 'New encounter');
    const id = records.preparedEncounters.insert({ id: freshId(records), name, text: '', notes: '', met: false });
    if (cell) records.preparedCells.insert({ encounterId: id, cellId: cell.id });
    return { label: `Prepare ${name}`, result: { id } };
  },

  'prepared.duplicate'({ id: from }, context) {
    const { records } = context;
    const original = requirePrepared(context, from);
    const name = unusedName(context, original.name);
    const id = records.preparedEncounters.insert({ ...original, id: freshId(records), name, met: false });
    for (const foe of records.preparedFoes.all({ encounterId: from })) {
      records.preparedFoes.insert({ ...foe, id: undefined, encounterId: id });
    }
    return { label: `Duplicate ${original.name}`, result: { id } };
  },

  'prepared.edit'({ id, ...change }, context) {
    const { name } = requirePrepared(context, id);
    context.records.preparedEncounters.update(id, change);
    if (change.met !== undefined) return { label: `Mark ${name} as ${change.met ? 'met' : 'not met'}` };
    return { label: `Edit ${change.name ?? name}` };
  },

  'prepared.delete'({ id }, context) {
    const { name } = requirePrepared(context, id);
    context.records.preparedEncounters.delete({ id });
    return { label: `Delete ${name}` };
  },

  'prepared.addFoe'({ id, creatureId, name: given, count }, context) {
    const encounter = requirePrepared(context, id);
    const creature = creatureId === null ? undefined : requireCharacter(context, creatureId);
    if (creature?.role === 'pc' || creature?.role === 'extra') {
      throw new Refusal('invalid', `${creature.name} is neither an NPC nor a bestiary entry.`, { field: 'creatureId' });
    }
    const name = creature?.name ?? given;
    const isSame = (foe: { creatureId: number | null; name: string }): boolean =>
      creature ? foe.creatureId === creature.id : folded(foe.name) === folded(name);
    if (foesOf(context, id).some(isSame)) throw new Refusal('invalid', `${name} is in ${encounter.name} already.`);
    context.records.preparedFoes.insert({ encounterId: id, creatureId, name, count: checkedCount(count) });
    return { label: `Add ${name} to ${encounter.name}` };
  },

  'prepared.countFoe'({ foeId, count }, context) {
    const { encounterId } = requireFoe(context, foeId);
    context.records.preparedFoes.update(foeId, { count: checkedCount(count) });
    return { label: `Edit ${requirePrepared(context, encounterId).name}` };
  },

  'prepared.removeFoe'({ foeId }, context) {
    const { encounterId } = requireFoe(context, foeId);
    context.records.preparedFoes.delete({ id: foeId });
    return { label: `Take a foe out of ${requirePrepared(context, encounterId).name}` };
  },

  'prepared.tie'({ id, cell, tied }, context) {
    const { preparedCells } = context.records;
    const { name } = requirePrepared(context, id);
    const tie = { encounterId: id, cellId: requireCell(context, cell).id };
    if (!tied) preparedCells.delete(tie);
    else if (!preparedCells.first(tie)) preparedCells.insert(tie);
    return { label: tied ? `Tie ${name} to a cell` : `Untie ${name} from a cell` };
  },

  'encounter.meet'({ name, faces }, context) {
    const typed = (text: string): string => folded(text).replaceAll('’', "'");
    const prepared = context.records.preparedEncounters.all().find((other) => typed(other.name) === typed(name));
    if (!prepared) throw new Refusal('not-found', `There is no prepared encounter “${name}”.`, { field: 'name' });
    context.typeAhead(faces);
    const label = startPrepared(context, prepared, 'meeting');
    return { label, result: { foes: waitingEncounter(context).foes.map(({ name, count }) => ({ name, count })) } };
  },

  'prepared.start': ({ id, as }, context) => ({ label: startPrepared(context, requirePrepared(context, id), as) }),
};
