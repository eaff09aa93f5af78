import type { CheckView } from '../../../shared/views/encounters.ts';
import { partyIdIn, type CellRow } from '../../campaign/records.ts';
import { rollCheck } from '../../world/checks.ts';
import type { Changing } from '../context.ts';
import { partyTime } from '../parties/time.ts';
import { checkInForce } from './in-force.ts';
import { openEncounter } from './meeting.ts';
import { surroundingsOf } from './places.ts';
import { requireTable, rollEntry, rollOnTable } from './tables.ts';

function check(context: Changing, { chance, table }: CheckView): boolean {
  const { records, ask } = context;
  if (!chance || chance.in === 0) return false;
  const rolled = rollCheck(chance, ask);
  records.parties.update(partyIdIn(records), { checked: { ...rolled, chance } });
  if (!rolled.met) return false;
  ask.step({ kind: 'note', text: table ? `table ${table.name} (${table.from})` : 'no rule gives a table here' });
  if (table) rollOnTable(context, requireTable(context, table.id), { isMet: true });
  return true;
}

/** The check is for the time just spent, so the last watch of a night is still checked as night. */
function checkFor(context: Changing, cell: CellRow, spent: number): CheckView {
  const justNow = partyTime(context.records) - Math.min(1, spent);
  return checkInForce(context, cell.mapId, surroundingsOf(context, cell), justNow);
}

/** Rolls what the party meets on entering a cell. Gives whether something came, which stops a journey. */
export function checkOnArrival(context: Changing, cell: CellRow, walked = 0): boolean {
  const inForce = checkFor(context, cell, walked);
  if (!inForce.forced) return check(context, inForce);
  const line = context.ask.line('table', 'Always met here');
  const met = rollEntry(context, inForce.forced);
  line.text = `Always met here: ${met.text}`;
  openEncounter(context, { ...met, rolled: null, status: 'open' });
  return true;
}

export function checkWhileStaying(context: Changing, cell: CellRow): boolean {
  return check(context, checkFor(context, cell, 1));
}
