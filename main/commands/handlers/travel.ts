import type { travelCommands } from '../../../shared/commands/world.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellName, parseCellName, sameCell } from '../../../shared/grid.ts';
import type { EncounterView } from '../../../shared/views/run.ts';
import type { CellView } from '../../../shared/views/world.ts';
import { listed } from '../../../shared/words.ts';
import { campaignIn, partyIn, type CellRow } from '../../campaign/records.ts';
import { rollCheck } from '../../world/checks.ts';
import { crossingSeconds } from '../../world/clock.ts';
import { resolveEntry } from '../../world/table-roll.ts';
import type { Changing, Handlers, Reading } from '../context.ts';
import { Bestiary } from '../play/bestiary.ts';
import { cellsAround, requireCell, requireMap, viewCell } from '../play/places.ts';
import { requireTable, rollOnTable, tableInForce, viewTable } from '../play/tables.ts';
import { dayAndPart, setTime } from './clock.ts';

function cellOfParty({ records }: Reading): CellRow | undefined {
  return records.cells.get(partyIn(records).cellId ?? 0);
}

export function waitingEncounter({ records }: Reading): EncounterView {
  const { encounter } = partyIn(records);
  if (encounter?.status !== 'open') throw new Refusal('forbidden', 'No encounter is waiting.');
  return encounter;
}

function neighbourNamed(context: Reading, name: string): CellRow {
  const from = cellOfParty(context);
  if (!from) throw new Refusal('forbidden', 'The party is not on a map. Import one, or put them on one.');
  const { naming } = requireMap(context, from.mapId);
  const wanted = parseCellName(naming, name);
  const around = cellsAround(context, from);
  const to = wanted && around.find((cell) => sameCell(cell, wanted));
  if (to) return to;
  const ways =
    listed(
      around.map((cell) => cellName(naming, cell)),
      'or',
    ) || 'no other cell';
  throw new Refusal('forbidden', `From ${cellName(naming, from)} the party can step to ${ways}, but not to ${name}.`, {
    field: 'to',
  });
}

/** Rolls what the party meets on entering a cell. */
function arrive(context: Changing, { check: { forced, chance, table } }: CellView): void {
  const { records, ask } = context;
  const party = partyIn(records);
  if (forced) {
    const line = ask.line('table', 'Always met here');
    const met = resolveEntry(forced, ask);
    line.text = `Always met here: ${met.text}`;
    records.parties.update(party.id, { encounter: { ...met, rolled: null, status: 'open' } });
  } else if (chance && chance.in > 0) {
    const checked = rollCheck(chance, ask);
    records.parties.update(party.id, { checked });
    if (checked.met && table) rollOnTable(context, requireTable(context, table.id));
  }
}

export const travelHandlers: Handlers<typeof travelCommands> = {
  'travel.here'(_input, context) {
    const { records } = context;
    const { checked, encounter } = partyIn(records);
    const at = cellOfParty(context);
    const cell = at ? viewCell(context, at) : null;
    const bestiary = new Bestiary(records);
    const table = records.rollTables.get(encounter?.rolled?.tableId ?? 0) ?? tableInForce(context);
    return {
      cell,
      neighbours: at ? cellsAround(context, at).map(({ col, row }) => ({ col, row })) : [],
      checked,
      encounter: encounter && { ...encounter, foes: encounter.foes.map((foes) => bestiary.current(foes)) },
      table: table ? viewTable(context, table, bestiary) : null,
    };
  },

  'travel.move'({ to, faces }, context) {
    const { records } = context;
    if (records.fights.first()) throw new Refusal('forbidden', 'A fight is running. End it before the party moves on.');
    context.typeAhead(faces);
    const target = neighbourNamed(context, to);
    const cell = viewCell(context, target);
    const { day, time } = campaignIn(records);
    context.ask.line('travel', `To ${cell.name}, ${cell.label || cell.terrain}`.replace(/, $/, ''));
    records.parties.update(partyIn(records).id, { cellId: target.id, checked: null, encounter: null });
    setTime(context, time + crossingSeconds(day));
    arrive(context, cell);
    const encounter = partyIn(records).encounter?.text ?? null;
    return { label: `Move to ${cell.name}`, result: { at: cell.name, ...dayAndPart(context), encounter } };
  },

  'party.where'(_input, context) {
    const cell = cellOfParty(context);
    return cell ? { mapId: cell.mapId, col: cell.col, row: cell.row } : null;
  },

  'party.place'(place, context) {
    const { records } = context;
    const cell = requireCell(context, place);
    const name = cellName(requireMap(context, place.mapId).naming, cell);
    records.parties.update(partyIn(records).id, { cellId: cell.id, checked: null, encounter: null });
    context.ask.line('edit', `The party is put at ${name}`);
    return { label: `Put the party at ${name}` };
  },

  'encounter.pass'(_input, context) {
    const { records } = context;
    records.parties.update(partyIn(records).id, { encounter: { ...waitingEncounter(context), status: 'passed' } });
    context.ask.line('travel', 'The encounter passes');
    return { label: 'Let the encounter pass', result: {} };
  },
};
