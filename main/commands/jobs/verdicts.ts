import { betweenMeans, betweenShares, type Difference } from '../../../shared/statistics.ts';
import type { Comparison, Danger, DangerLevel, Report, SideReport, Sweep } from '../../../shared/views/lab.ts';
import { counted, listed } from '../../../shared/words.ts';

/** Never rounds what can happen to 0%, nor what can fail to 100%. */
function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  if (chance < 1 && chance >= 0.995) return 'over 99%';
  return `${Math.round(chance * 100)}%`;
}

function oftener({ value }: Difference): string {
  const points = Math.abs(value * 100);
  return `${value > 0 ? 'more' : 'less'} often (by ${points < 0.1 ? points.toPrecision(1) : points.toFixed(1)} points)`;
}

export function differencesOf(first: Report, second: Report): Omit<Comparison, 'versions'> {
  const sides = first.sides.flatMap(({ name, wins }, place) => {
    const other = second.sides[place];
    return other ? { name, change: betweenShares(wins, other.wins) } : [];
  });
  const draws = betweenShares(first.draws, second.draws);
  const length = betweenMeans(first.length.mean, second.length.mean);
  const rounds = `${Math.abs(length.value).toFixed(2)} rounds ${length.value > 0 ? 'longer' : 'shorter'}`;
  // With two sides and as many draws, what one side gains the other loses, and once is enough to say it.
  const moved = sides.filter(({ change }) => change.real).slice(0, sides.length === 2 && !draws.real ? 1 : undefined);
  const findings = [
    ...moved.map(({ name, change }) => `victory goes to ${name} ${oftener(change)}`),
    ...(draws.real ? [`draws come ${oftener(draws)}`] : []),
    ...(length.real ? [`fights are ${rounds}`] : []),
  ];
  const verdict =
    findings.length > 0
      ? `More than noise: under the second version, ${listed(findings)}.`
      : `No more than noise: over ${counted(first.fights, 'fight')} each, neither who wins nor how long it takes clearly differs.`;
  return { wins: sides.map(({ change }) => change), draws, length, verdict };
}

export function facingOf(points: Sweep['points'], sweptSide: number): Sweep['facing'] {
  const side = sweptSide === 0 ? 1 : 0;
  const upTo = (chance: number): number | null => {
    const short = points.findIndex(({ report }) => (report.sides[side]?.wins.value ?? 0) < chance);
    return points[(short < 0 ? points.length : short) - 1]?.count ?? null;
  };
  return { side, safely: upTo(0.9), evenly: upTo(0.5) };
}

/** A level is reached by that chance of being beaten, that part of the party falling, or that chance for any one to fall. */
const LEVELS: { level: DangerLevel; beaten: number; fallen: number; one: number }[] = [
  { level: 'deadly', beaten: 0.5, fallen: 0.65, one: Infinity },
  { level: 'dangerous', beaten: 0.15, fallen: 0.35, one: 0.6 },
  { level: 'risky', beaten: 0.03, fallen: 0.1, one: 0.2 },
  { level: 'easy', beaten: 0.005, fallen: 0.02, one: 0.05 },
];

function likeliestToFall({ fighters }: SideReport): string {
  const most = fighters.reduce((a, b) => (b.falls.count > a.falls.count ? b : a));
  if (most.falls.count === 0) return 'Nobody fell.';
  return `${most.name} ${fighters.length > 1 ? 'is likeliest to fall, in' : 'falls in'} ${percent(most.falls.value)}.`;
}

export function dangerOf(report: Report): Pick<Danger, 'level' | 'because'> {
  const { sides, draws, fights, roundLimit } = report;
  const [party] = sides;
  if (!party) throw new RangeError('A report has sides.');
  const beaten = (fights - party.wins.count - draws.count) / fights;
  const fallen = party.fallen / party.fighters.length;
  const one = Math.max(...party.fighters.map(({ falls }) => falls.value));
  const drawn = `, and ${percent(draws.value)} have no winner within ${counted(roundLimit, 'round')}`;
  return {
    level: LEVELS.find((bar) => beaten >= bar.beaten || fallen >= bar.fallen || one >= bar.one)?.level ?? 'trifling',
    because: `The party wins ${percent(party.wins.value)} of ${counted(fights, 'fight')}${draws.value >= 0.02 ? drawn : ''}. ${likeliestToFall(party)}`,
  };
}
