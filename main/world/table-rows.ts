import { rangeWords } from '../../shared/tables.ts';
import { listed, numeral } from '../../shared/words.ts';
import { GM, total, type Ask } from '../engine/ask.ts';
import { sourceName, whyOut, type HeldRow, type Library, type Source } from './table-library.ts';
import { covers, landings, standingOdds, type Standing } from './table-odds.ts';

/** After so many rolls on rows that are out of play, the app draws from what is left. */
const MOST_TRIES = 3;
const LARGEST_DIE = 1_000_000;

/** One die with a fair share of faces for each total. The shares are whole for any ordinary dice. */
function drawFrom(left: Standing['left'], label: string, ask: Ask): number {
  const least = left.reduce((low, { p }) => Math.min(low, p), 1);
  const isWhole = (faces: number): boolean => left.every(({ p }) => Math.abs(p * faces - Math.round(p * faces)) < 1e-6);
  const sizes = Array.from({ length: 1000 }, (_size, at) => Math.round((at + 1) / least));
  const sides = sizes.find((size) => size <= LARGEST_DIE && isWhole(size)) ?? LARGEST_DIE;
  const request = { label, caption: 'from what is left,', dice: `d(${sides})`, read: total };
  const face = sides === 1 ? 1 : ask.roll('left', { ...request, owner: { name: 'Sixwatch', kind: 'app' } });
  let reached = 0;
  return (left.find(({ p }) => (reached += p * sides) > face - 0.5) ?? left.at(-1))?.total ?? 0;
}

/** Rolls until it lands on a row in play, or in a gap. Null where no row can come up. */
export function rollRows(
  source: Source,
  { modifier, captioned }: { modifier: number; captioned: boolean },
  library: Library,
  ask: Ask,
): { total: number; rows: HeldRow[] } | null {
  const { table } = source;
  const rows = library.rowsOf(table);
  const inPlay = (row: HeldRow): boolean => !whyOut(table, row, library.now);
  const leftAt = (by: number): Standing['left'] => standingOdds(table.dice, rows, by, inPlay).left;
  if (!rows.every(inPlay) && leftAt(modifier).length === 0) return null;

  const label = sourceName(source);
  const request = { label, ...(captioned && { caption: `on ${label},` }), owner: GM, dice: table.dice, read: total };
  let by: number | undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const rolled = ask.roll(`table ${table.id}`, request);
    if (by) ask.step({ kind: 'modifier', label: 'modifier', by });
    by ??= modifier === 0 ? 0 : ask.plus('modifier', modifier);
    if (by !== 0) ask.step({ kind: 'total', value: rolled + by });
    const [landed = rolled] = landings(rows, [rolled], by);
    if (landed !== rolled + by) ask.step({ kind: 'note', text: `the nearest row is at ${numeral(landed)}` });

    const hit = rows.filter((row) => covers(row, landed));
    if (hit.length === 0 || hit.some(inPlay)) return { total: rolled + by, rows: hit.filter(inPlay) };
    const reasons = hit.map((row) => {
      const why = whyOut(table, row, library.now) === 'drawn' ? 'has been drawn' : 'is not for this time of day';
      return `row ${rangeWords(row)} ${why}`;
    });
    ask.step({ kind: 'note', text: listed(reasons) });
  }
  const left = leftAt(by ?? 0);
  if (left.length === 0) return null;
  const drawn = drawFrom(left, label, ask);
  return { total: drawn, rows: rows.filter((row) => covers(row, drawn) && inPlay(row)) };
}
