import type { Difference, Estimate } from '../../../shared/statistics.ts';
import type { Comparison, Cost, Report } from '../../../shared/views/lab.ts';
import { counted } from '../../../shared/words.ts';
import { columns } from './output.ts';

/** Never rounds what happened to 0%, nor what once failed to 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return '<0.1%';
  return chance < 1 && chance >= 0.9995 ? '>99.9%' : `${(chance * 100).toFixed(1)}%`;
}

const figure = (value: number): string => value.toFixed(2);

function spanned({ value, low, high }: Estimate, word: (value: number) => string): string {
  return `${word(value)} (${word(low)} to ${word(high)})`;
}

function wordCosts(spent: Cost[]): string {
  return spent
    .filter(({ mean }) => Math.abs(mean) >= 0.005)
    .map(({ label, mean }) => `${label} ${figure(mean)}`)
    .join(', ');
}

function heading(title: string, { fights, seed, roundLimit }: Report, each = ''): string {
  const played = `${counted(fights, 'fight')}${each}`;
  return `${title}\n${played}, seed ${seed}; a draw after ${counted(roundLimit, 'round')}. Brackets hold 95% intervals.`;
}

export function wordReport(title: string, report: Report): string {
  const { sides, draws, length } = report;
  const outcomes = [
    ...sides.map(({ name, wins, flights }) => [
      `Won by ${name}`,
      spanned(wins, percent),
      flights.count > 0 ? `flees in ${percent(flights.value)}` : '',
    ]),
    ['Drawn', spanned(draws, percent)],
    ['Rounds', spanned(length.mean, figure), `half are over by round ${length.median}, nine in ten by ${length.long}`],
  ];
  const rosters = sides.flatMap(({ name, fighters }) => [
    [],
    [name, 'falls', 'costs on average'],
    ...fighters.map((who) => [`  ${who.name}`, percent(who.falls.value), wordCosts(who.spent)]),
  ]);
  return `${heading(title, report)}\n\n${columns(outcomes)}\n${columns(rosters)}`;
}

export function wordComparison(title: string, names: [string, string], comparison: Comparison): string {
  const { versions, wins, draws, length, verdict } = comparison;
  const sign = (value: number): string => (value > 0 ? '+' : '');
  const points = (value: number): string => `${sign(value)}${(value * 100).toFixed(1)}`;
  const apart = (difference: Difference | undefined, word: (value: number) => string): string[] =>
    difference ? [spanned(difference, word), difference.real ? 'more than noise' : 'within noise'] : [];
  const rows = [
    ['', ...names, 'difference'],
    ...versions[0].sides.map(({ name }, at) => [
      `Won by ${name}`,
      ...versions.map(({ sides }) => (sides[at] ? spanned(sides[at].wins, percent) : '')),
      ...apart(wins[at], points),
    ]),
    ['Drawn', ...versions.map((report) => spanned(report.draws, percent)), ...apart(draws, points)],
    [
      'Rounds',
      ...versions.map((report) => spanned(report.length.mean, figure)),
      ...apart(length, (value) => sign(value) + figure(value)),
    ],
  ];
  return `${heading(title, versions[0], ' each')}\n\n${columns(rows)}\n\n${verdict}`;
}
