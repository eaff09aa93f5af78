import { tellsOf } from '../../../shared/log/naming.ts';
import type { LogFilter } from '../../../shared/views/rulings.ts';
import type { LogRow, Records } from '../../campaign/records.ts';

type Condition = [sql: string, ...values: (string | number)[]];

const BATCH = 400;

/** The newest lines that pass, newest first. */
export function linesPassing(records: Records, { fighter, round, kinds }: LogFilter, limit: number): LogRow[] {
  const conditions: Condition[] = [];
  if (round !== undefined) conditions.push(inRound(records, round));
  // SQLite finds the name anywhere in a line, and `tellsOf` then keeps only whole names.
  if (fighter) conditions.push(['(instr(text, ?) OR instr(steps, ?))', fighter, JSON.stringify(fighter).slice(1, -1)]);
  const newest = (more: Condition[]): LogRow[] => newestWhere(records, [...conditions, ...more], fighter, limit);
  if (!kinds) return newest([]);
  // One kind at a time, as the index then gives them in order, and nothing is sorted but the few that are shown.
  const ofKind = round === undefined ? 'kind = ?' : '+kind = ?';
  return [...new Set(kinds)]
    .flatMap((kind) => newest([[ofKind, kind]]))
    .sort((a, b) => b.id - a.id)
    .slice(0, limit);
}

function newestWhere(records: Records, conditions: Condition[], fighter: string | undefined, limit: number): LogRow[] {
  const sql = `${[...conditions.map(([text]) => text), 'id < ?'].join(' AND ')} ORDER BY id DESC LIMIT ?`;
  const values = conditions.flatMap(([, ...given]) => given);
  if (!fighter) return records.log.where(sql, ...values, Number.MAX_SAFE_INTEGER, limit);
  const found: LogRow[] = [];
  for (let before = Number.MAX_SAFE_INTEGER; found.length < limit;) {
    const batch = records.log.where(sql, ...values, before, BATCH);
    found.push(...batch.filter((line) => tellsOf(line, fighter)));
    const last = batch[BATCH - 1];
    if (!last) break;
    before = last.id;
  }
  return found.slice(0, limit);
}

/** A round runs from its heading until a later fight, which has come by the same id, reaches the same round. */
function inRound(records: Records, headingId: number): Condition {
  const heading = records.log.get(headingId);
  if (heading?.kind !== 'heading' || !heading.fightId || !heading.round) return ['FALSE'];
  const same = [heading.fightId, heading.round];
  const [next] = records.log.where(
    'fightId = ? AND round = ? AND id > ? AND text = ? ORDER BY id LIMIT 1',
    ...same,
    headingId,
    heading.text,
  );
  return ['fightId = ? AND round = ? AND id >= ? AND +id < ?', ...same, headingId, next?.id ?? Number.MAX_SAFE_INTEGER];
}
