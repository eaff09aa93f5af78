import { fixedTarget, parseMarks, type Mark } from '../../shared/table-markup.ts';
import {
  comesOnce,
  sourceKey,
  sourceName,
  whyOut,
  type HeldTable,
  type Library,
  type Source,
} from './table-library.ts';
import { standingOdds } from './table-odds.ts';

/** What must come to an end for a roll to do so. */
type Need = { all: Need[] } | { any: Need[] } | { source: Source };

const NOTHING: Need = { all: [] };

function needOfMarks(marks: Mark[], from: HeldTable, library: Library): Need {
  const all = marks.flatMap((mark): Need[] => {
    if (mark.kind === 'pick') return [{ any: mark.options.map((option) => needOfMarks(option, from, library)) }];
    if (mark.kind !== 'link') return [];
    const name = fixedTarget(mark);
    if (name === null) return [needOfMarks(mark.target, from, library)];
    const target = library.target(name, from);
    return target?.kind === 'table' ? [{ source: target }] : [];
  });
  return { all };
}

function needOf({ table, column }: Source, library: Library): Need {
  const rows = library.rowsOf(table);
  const { chances } = standingOdds(table.dice, rows, 0, (row) => !whyOut(table, row, library.now));
  const any: Need[] = [];
  for (const row of rows.filter((_row, at) => chances[at] !== 0)) {
    const cells = [row.entry, ...row.more].filter((_cell, at) => column === null || at === column);
    const linking = cells.filter(({ text }) => text.includes('[['));
    if (comesOnce(table, row) || linking.length === 0) return NOTHING;
    any.push({ all: linking.map(({ text }) => needOfMarks(parseMarks(text), table, library)) });
  }
  return any.length > 0 ? { any } : NOTHING;
}

/** The sources that keep a need from being met. */
function wanting(need: Need, ends: Set<string>): Source[] {
  if ('source' in need) return ends.has(sourceKey(need.source)) ? [] : [need.source];
  if ('all' in need) return need.all.flatMap((one) => wanting(one, ends));
  const each = need.any.map((one) => wanting(one, ends));
  return each.some((sources) => sources.length === 0) ? [] : each.flat();
}

/** The circle that every roll on this source runs into, or null if some roll comes to an end. */
export function endlessCircle(start: Source, library: Library): Source[] | null {
  const ends = new Set<string>();
  const needs = new Map([[sourceKey(start), needOf(start, library)]]);
  for (const need of needs.values()) {
    for (const source of wanting(need, ends)) {
      if (!needs.has(sourceKey(source))) needs.set(sourceKey(source), needOf(source, library));
    }
  }
  for (let known = -1; known < ends.size;) {
    known = ends.size;
    for (const [key, need] of [...needs].reverse()) if (wanting(need, ends).length === 0) ends.add(key);
  }

  const path: Source[] = [];
  for (let at: Source | undefined = start; at;) {
    const key: string = sourceKey(at);
    const met = path.findIndex((one) => sourceKey(one) === key);
    path.push(at);
    if (met >= 0) return path.slice(met);
    at = wanting(needs.get(key) ?? NOTHING, ends)[0];
  }
  return null;
}

export const wordCircle = (circle: Source[]): string => circle.map(sourceName).join(' → ');
