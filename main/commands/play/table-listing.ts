import type { TableListing } from '../../../shared/views/tables.ts';
import { byName } from '../../../shared/words.ts';
import { remembered } from '../../campaign/remembered.ts';
import { tableOdds } from '../../world/table-odds.ts';

type Span = { min: number | null; max: number | null; parts: string[] };

const SPANS = `
  SELECT tableId, count(*) AS rowCount,
    json_group_array(json_object('min', min, 'max', max, 'parts', json(parts))) AS spans
  FROM tableRows GROUP BY tableId`;

/** By dice and ranges, as of the latest listing: the odds of a very large die take a second. */
let warningCounts = new Map<string, number>();

export const listTables = remembered('tableRanges', ({ rollTables, tableRows }): TableListing[] => {
  const found = tableRows.select<{ tableId: number; rowCount: number; spans: string }>(SPANS);
  const byTable = new Map(found.map((rows) => [rows.tableId, rows]));
  const counted = warningCounts;
  warningCounts = new Map();
  return rollTables
    .all()
    .sort(byName)
    .map(({ id, name, dice, columns }) => {
      const { rowCount = 0, spans = '[]' } = byTable.get(id) ?? {};
      const key = `${dice} ${spans}`;
      const warningCount =
        warningCounts.get(key) ?? counted.get(key) ?? tableOdds(dice, JSON.parse(spans) as Span[]).warnings.length;
      warningCounts.set(key, warningCount);
      return { id, name, dice, columns, rowCount, warningCount };
    });
});
