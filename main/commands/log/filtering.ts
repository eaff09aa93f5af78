import { tellsOf } from '../../../shared/log/naming.ts';
import type { LogFilter } from '../../../shared/views/rulings.ts';
import type { LogRow, Records } from '../../campaign/records.ts';
import { LOG_PART, remembered } from '../../campaign/remembered.ts';
import { loggedFights, type Stretch } from './rounds.ts';

const END = Number.MAX_SAFE_INTEGER;
/** The lines that an undo or two may take back. */
const WITHIN_REACH = 100;

/** The newest lines that pass, newest first. */
export function linesPassing(records: Records, { fighter, round, kinds }: LogFilter, limit: number): LogRow[] {
  if (round !== undefined) return passingIn(records, stretchesOf(records, round), { fighter, kinds }, limit);
  if (!fighter && !kinds) return passingIn(records, [[0, END]], {}, limit);
  // Run asks for the latest event as it opens. Its index serves only a query that spells the kind out.
  if (!fighter && kinds?.join() === 'event')
    return records.log.whereSteady(`kind = 'event' ORDER BY id DESC LIMIT +?`, limit);
  // No index leads to a name or to most kinds, so what was found in the older lines is kept, and only the newer are read again.
  const parts = Math.max(0, Math.floor((records.log.lastId() - WITHIN_REACH) / LOG_PART));
  const newer = passingIn(records, [[parts * LOG_PART, END]], { fighter, kinds }, limit);
  if (newer.length === limit) return newer;
  return [...newer, ...passingInOlder(records, parts, { fighter, kinds }, limit)].slice(0, limit);
}

const passingInOlder = remembered(
  'logLines',
  (records, parts: number, filter: LogFilter, limit: number) =>
    passingIn(records, [[0, parts * LOG_PART - 1]], filter, limit),
  (parts) => parts,
);

function passingIn(records: Records, stretches: Stretch[], filter: LogFilter, limit: number): LogRow[] {
  return stretches
    .flatMap((stretch) => newestIn(records, stretch, filter, limit))
    .sort((a, b) => b.id - a.id)
    .slice(0, limit);
}

function stretchesOf(records: Records, headingId: number): Stretch[] {
  const rounds = loggedFights(records).flatMap((fight) => fight.rounds);
  return rounds.find(({ id }) => id === headingId)?.stretches ?? [];
}

function newestIn({ log }: Records, [from, end]: Stretch, { kinds, fighter }: LogFilter, limit: number): LogRow[] {
  // SQLite finds the name anywhere in a line, and `tellsOf` then keeps only whole names.
  const conditions = [
    kinds && 'kind IN (SELECT value FROM json_each(?))',
    fighter && '(instr(text, ?) OR instr(steps, ?))',
    'id BETWEEN ? AND ?',
  ];
  const sql = `${conditions.filter(Boolean).join(' AND ')} ORDER BY id DESC LIMIT +?`;
  const values = [
    ...(kinds ? [JSON.stringify(kinds)] : []),
    ...(fighter ? [fighter, JSON.stringify(fighter).slice(1, -1)] : []),
  ];
  const found: LogRow[] = [];
  for (let through = end; found.length < limit;) {
    const batch = log.whereSteady(sql, ...values, from, through, limit);
    for (const line of batch) if (!fighter || tellsOf(line, fighter)) found.push(line);
    const last = batch[limit - 1];
    if (!last) break;
    through = last.id - 1;
  }
  return found;
}
