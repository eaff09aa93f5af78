import { cellName } from '../../../shared/cell-names.ts';
import { Refusal } from '../../../shared/failure.ts';
import { wordsFor } from '../../../shared/markup/words.ts';
import type { PreparedCell, PreparedFoe, PreparedView } from '../../../shared/views/npcs.ts';
import type { Foes } from '../../../shared/views/run.ts';
import type { PreparedRow } from '../../campaign/prep/npcs.ts';
import { partyIn, type CellRow } from '../../campaign/records.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Changing, Reading } from '../context.ts';
import { Bestiary } from './bestiary.ts';
import { openEncounter } from './meeting.ts';
import { requireMap } from './places.ts';
import { requireFight } from './scenes.ts';
import { joinBattle } from './surprise.ts';

export function requirePrepared({ records }: Reading, id: number): PreparedRow {
  const prepared = records.preparedEncounters.get(id);
  if (!prepared) throw new Refusal('not-found', 'That encounter is no longer in the campaign.', { field: 'id' });
  return prepared;
}

/** A foe follows its creature through a renaming. One with no creature takes any that comes to have its name. */
export function foesOf({ records }: Reading, encounterId: number): PreparedFoe[] {
  let bestiary: Bestiary | undefined;
  return records.preparedFoes.all({ encounterId }).map((foe) => {
    const creature = records.characters.get(foe.creatureId ?? 0) ?? (bestiary ??= new Bestiary(records)).find(foe);
    const individual = creature !== undefined && creature.role !== 'template';
    const name = creature?.name ?? foe.name;
    return { id: foe.id, creatureId: creature?.id ?? null, name, count: individual ? '1' : foe.count, individual };
  });
}

export function viewPlace(context: Reading, { mapId, col, row, label }: CellRow): PreparedCell {
  const { name: mapName, naming } = requireMap(context, mapId);
  return { mapId, col, row, label, mapName, name: cellName(naming, { col, row }) };
}

export function viewPrepared(context: Reading, prepared: PreparedRow): PreparedView {
  const { records } = context;
  const tied = records.preparedCells.all({ encounterId: prepared.id });
  const cells = tied.flatMap(({ cellId }) => records.cells.get(cellId) ?? []).map((cell) => viewPlace(context, cell));
  const here = tied.some(({ cellId }) => cellId === partyIn(records).cellId);
  return { ...prepared, foes: foesOf(context, prepared.id), cells, here };
}

/** Leaves out whoever has since become a player character or died, or is fighting already. A follower may turn. */
function rollFoes(context: Changing, id: number): Foes[] {
  const { records, ask } = context;
  const isLeftOut = (characterId: number): boolean =>
    records.characters.get(characterId)?.role === 'pc' ||
    records.members.get(characterId)?.presence === 'dead' ||
    records.fighters.count({ characterId }) > 0;
  return foesOf(context, id)
    .filter(({ creatureId }) => creatureId === null || !isLeftOut(creatureId))
    .map(({ creatureId, name, count: dice }) => ({
      creatureId,
      name,
      count: /^\d+$/.test(dice)
        ? Number(dice)
        : ask.roll(`count of ${name}`, { label: `How many: ${name}`, owner: GM, dice, read: total }),
    }))
    .filter(({ count }) => count > 0);
}

/** Gives the step's label. */
export function startPrepared(context: Changing, { id, name, text }: PreparedRow, as: 'meeting' | 'fight'): string {
  const { records, ask } = context;
  const isRunning = records.fights.count() > 0;
  if (isRunning && as === 'meeting') {
    throw new Refusal('forbidden', `A fight is running. Bring ${name} into it, or end it first.`);
  }
  if (as === 'fight' && records.preparedFoes.count({ encounterId: id }) === 0) {
    throw new Refusal('forbidden', `${name} has no foes to fight.`);
  }
  const told = wordsFor('players', text);
  const line = ask.line('table', `Met “${name}”${told && `: ${told}`}`);
  const foes = rollFoes(context, id);
  records.preparedEncounters.update(id, { met: true });
  if (!isRunning) openEncounter(context, { text: text || name, foes, rolled: null, status: 'open' });
  if (as === 'meeting') return `Meet ${name}`;
  // Not a refusal, which would rewind the dice, so that every further try came out the same.
  if (foes.length === 0) {
    line.text += isRunning ? ' (nobody more comes)' : ' (nobody is there to fight)';
    return `Meet ${name}`;
  }
  joinBattle(
    context,
    foes.map((group) => ({ ...group, side: 'foes' })),
  );
  if (isRunning) return `Bring in ${name}`;
  records.fights.update(requireFight(context).id, { title: name });
  return `Fight ${name}`;
}
