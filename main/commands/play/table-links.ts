import { isDeepStrictEqual } from 'node:util';
import { fixedTarget, linksIn, parseMarks, retargeted } from '../../../shared/table-markup.ts';
import { columnName } from '../../../shared/tables.ts';
import { folded, listed } from '../../../shared/words.ts';
import type { Records, StoredEntry, TableRow } from '../../campaign/records.ts';
import { findDice } from '../../dice/index.ts';
import { mayMention } from '../../world/mentions.ts';
import { endlessCircle, wordCircle } from '../../world/table-circles.ts';
import type { Library } from '../../world/table-library.ts';
import { namesIn } from '../notes/names.ts';
import { Bestiary } from './bestiary.ts';

const MOST_NAMED = 6;

function rewriteEntries(records: Records, rewrite: (entry: StoredEntry, tableId?: number) => StoredEntry): void {
  for (const { id, tableId, first, entry, more } of records.tableRows.all()) {
    const cell = (one: StoredEntry): StoredEntry => rewrite(one, tableId);
    const written = { first: first && cell(first), entry: cell(entry), more: more.map(cell) };
    if (!isDeepStrictEqual(written, { first, entry, more })) records.tableRows.update(id, written);
  }
  for (const { id, forced } of records.encounterRules.all()) {
    const written = forced && rewrite(forced);
    if (!isDeepStrictEqual(written, forced)) records.encounterRules.update(id, { forced: written });
  }
}

/** Call it before a creature takes its new name. */
export function followCreature(records: Records, id: number, name: string): void {
  const bestiary = new Bestiary(records);
  const mentions = mayMention(records.characters.get(id)?.name ?? '');
  const concerns = ({ text, creatures }: StoredEntry): boolean =>
    mentions(text) || creatures.some((link) => mentions(link.name));
  rewriteEntries(records, (entry, tableId) => ({
    ...(concerns(entry) ? bestiary.pinned(entry, tableId) : entry),
    text: retargeted(entry.text, (written) => {
      const target = bestiary.target(written, tableId);
      return target?.kind === 'creature' && target.creature.id === id ? name : undefined;
    }),
  }));
}

/** Rewrites links to a table whose name or headings change. `bestiary` must still know it as it was. */
export function followTable(records: Records, bestiary: Bestiary, before: TableRow, after: TableRow): void {
  const headingOf = (at: number): string => {
    const old = columnName(before, at);
    const countIn = (table: TableRow): number =>
      table.columns.filter((_heading, place) => folded(columnName(table, place)) === folded(old)).length;
    // Where two shared a heading and one is renamed, its links go with it.
    const remains = countIn(after) >= Math.max(1, countIn(before));
    return remains || before.columns.length !== after.columns.length ? old : columnName(after, at);
  };
  if (before.name === after.name && before.columns.every((_old, at) => headingOf(at) === columnName(before, at)))
    return;
  rewriteEntries(records, (entry, tableId) => ({
    ...entry,
    text: retargeted(entry.text, (written) => {
      const target = bestiary.target(written, tableId);
      if (!target || target.kind === 'creature' || target.table.id !== before.id) return undefined;
      if (target.kind === 'no column') return `${after.name}#${target.heading}`;
      return target.column === null ? after.name : `${after.name}#${headingOf(target.column)}`;
    }),
  }));
}

/** Links that lead to nothing, and a circle that no roll gets out of. */
export function linkWarnings(records: Records, table: TableRow, library: Library): string[] {
  const names = library
    .rowsOf(table)
    .flatMap(({ first, entry, more }) => [first?.text ?? '', entry.text, ...more.map(({ text }) => text)])
    .flatMap((text) => (text.includes('[[') ? linksIn(parseMarks(text)) : []))
    .flatMap((link) => fixedTarget(link) ?? []);
  if (names.length === 0) return [];

  const missing = [...new Set(names)].filter((name) => {
    const target = library.target(name, table);
    if (target) return target.kind === 'no column';
    // A link may also name what is neither rolled nor brought, such as a note or a cell.
    return !namesIn(records).resolve(name) && findDice(name)[0]?.length !== name.length;
  });
  const named = missing.slice(0, MOST_NAMED).map((name) => `“${name}”`);
  if (missing.length > MOST_NAMED) named.push(`${missing.length - MOST_NAMED} more`);
  const circle = endlessCircle({ table, column: null }, library);
  return [
    missing.length > 0 && `No table, column or creature is called ${listed(named, 'or')}.`,
    circle !== null && `Every roll goes round in a circle: ${wordCircle(circle)}.`,
  ].filter((warning) => warning !== false);
}
