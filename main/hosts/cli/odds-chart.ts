import type { Odds } from '../../../shared/dice.ts';

const MOST_ROWS = 40;
const BAR_WIDTH = 40;
/** Where there are too many totals to list, each tail rarer than this joins the row beside it. */
const RARE = 0.0005;

type Outcomes = Odds['outcomes'];
type Row = { from: number; to: number; p: number };

/** The first total at which the chances so far are no longer rare. */
function edgeOf(outcomes: Outcomes): number {
  let soFar = 0;
  return outcomes.find(({ p }) => (soFar += p) >= RARE)?.total ?? 0;
}

function rowsOf(outcomes: Outcomes): Row[] {
  if (outcomes.length <= MOST_ROWS) return outcomes.map(({ total, p }) => ({ from: total, to: total, p }));
  const low = edgeOf(outcomes);
  const high = edgeOf(outcomes.toReversed());
  const width = Math.ceil((high - low + 1) / MOST_ROWS);
  const rows = new Map<number, Row>();
  for (const { total, p } of outcomes) {
    const band = Math.floor((Math.min(Math.max(total, low), high) - low) / width);
    const row = rows.get(band) ?? { from: total, to: total, p: 0 };
    rows.set(band, { from: row.from, to: total, p: row.p + p });
  }
  return [...rows.values()];
}

function percent(p: number): string {
  return p < 0.00005 ? '<0.01%' : `${(p * 100).toFixed(2)}%`;
}

/** A bar for each total, or for each band of totals where there are more than fit a screen. */
export function oddsChart({ exact, mean, outcomes }: Odds): string {
  const rows = rowsOf(outcomes).map(({ from, to, p }) => ({ label: from === to ? `${from}` : `${from} to ${to}`, p }));
  const labelWidth = Math.max(...rows.map(({ label }) => label.length));
  const likeliest = Math.max(...rows.map(({ p }) => p));
  const bars = rows.map(({ label, p }) => {
    const bar = '█'.repeat(Math.round((p / likeliest) * BAR_WIDTH));
    return `${label.padStart(labelWidth)} ${percent(p).padStart(7)} ${bar}`.trimEnd();
  });
  const average = Number(mean.toFixed(3));
  const footing = exact
    ? `Mean ${average}. These odds are exact.`
    : `Mean about ${average}. These odds are an estimate, since exact ones would take too long.`;
  return [...bars, footing].join('\n');
}
