import type { Difference, Estimate, Share } from './statistics.ts';
import type { Comparison, Cost, Report, Sweep } from './views/lab.ts';

/** A heading row, then one row for each figure, so that a spreadsheet can filter and pivot them. */
export type ResultRows = (string | number)[][];

const HEAD = ['measure', 'side', 'of', 'value', 'low 95%', 'high 95%', 'fights'];

const rounded = (value: number): number => Number(value.toFixed(6));
const spanned = ({ value, low, high }: Estimate): number[] => [value, low, high].map(rounded);
const shared = (share: Share): number[] => [...spanned(share), share.count];
const alone = (value: number): (string | number)[] => [rounded(value), '', '', ''];

function figuresOf({ fights, seed, roundLimit, sides, draws, length }: Report): ResultRows {
  const costs = (spent: Cost[], side: string, who: string): ResultRows =>
    spent.map(({ label, mean }) => [`mean cost: ${label}`, side, who, ...alone(mean)]);
  return [
    ['fights', '', '', ...alone(fights)],
    ['seed', '', '', seed, '', '', ''],
    ['round limit', '', '', ...alone(roundLimit)],
    ...sides.map(({ name, wins }) => ['wins', name, '', ...shared(wins)]),
    ['draw', '', '', ...shared(draws)],
    ['mean rounds', '', '', ...spanned(length.mean), ''],
    ['median rounds', '', '', ...alone(length.median)],
    ...sides.flatMap(({ name, flights, fallen, spent, fighters }) => [
      ['flees', name, '', ...shared(flights)],
      ['mean fallen', name, '', ...alone(fallen)],
      ...costs(spent, name, ''),
      ...fighters.flatMap((who) => [
        ['falls', name, who.name, ...shared(who.falls)],
        ...costs(who.spent, name, who.name),
      ]),
    ]),
    ...length.counts.flatMap((count, rounds) =>
      count > 0 ? [['lasts rounds', '', rounds, rounded(count / fights), '', '', count]] : [],
    ),
  ];
}

export function reportRows(report: Report): ResultRows {
  return [HEAD, ...figuresOf(report)];
}

export function comparisonRows({ versions, wins, draws, length }: Comparison, names: [string, string]): ResultRows {
  const apart = (measure: string, side: string, difference: Difference): ResultRows[number] => [
    'second less first',
    ...[measure, side, '', ...spanned(difference), ''],
    difference.real ? 'yes' : 'no',
  ];
  return [
    ['version', ...HEAD, 'more than noise'],
    ...versions.flatMap((report, at) => figuresOf(report).map((row) => [names[at] ?? '', ...row, ''])),
    ...wins.map((difference, at) => apart('wins', versions[0].sides[at]?.name ?? '', difference)),
    apart('draw', '', draws),
    apart('mean rounds', '', length),
  ];
}

/** `swept` names whoever's number varies. */
export function sweepRows({ points }: Sweep, swept: string): ResultRows {
  return [
    [`number of ${swept}`, ...HEAD],
    ...points.flatMap(({ count, report }) => figuresOf(report).map((row) => [count, ...row])),
  ];
}
