import type { ActionChances } from './views/chances.ts';

/** An estimate is bettered, a batch at a time, until it has so many trials or batches. */
const ENOUGH_TRIALS = 4000;
export const MOST_BATCHES = 30;

export function isSettled({ trials }: ActionChances): boolean {
  return trials === null || trials >= ENOUGH_TRIALS;
}

/** Two estimates as one. A figure that one of them lacks never came up in it. */
export function pooled(one: ActionChances, other: ActionChances): ActionChances {
  const trials = (one.trials ?? 0) + (other.trials ?? 0);
  const share = (one.trials ?? 0) / trials;
  const blend = (a: [string, number][], b: [string, number][]): [string, number][] => {
    const [first, second] = [new Map(a), new Map(b)];
    return [...new Set([...first.keys(), ...second.keys()])].map((label) => [
      label,
      (first.get(label) ?? 0) * share + (second.get(label) ?? 0) * (1 - share),
    ]);
  };
  const chancesIn = ({ chances }: ActionChances): [string, number][] => chances.map(({ label, p }) => [label, p]);
  const meansIn = ({ averages }: ActionChances): [string, number][] => averages.map(({ label, mean }) => [label, mean]);
  return {
    trials,
    chances: blend(chancesIn(one), chancesIn(other)).map(([label, p]) => ({ label, p })),
    averages: blend(meansIn(one), meansIn(other)).map(([label, mean]) => ({ label, mean })),
  };
}

/** To a tenth if exact, and whole if not. What can happen is never 0%, and what can fail never 100%. */
export function wordChance(p: number, exact: boolean): string {
  const step = exact ? 0.1 : 1;
  const percent = Number((p * 100).toFixed(exact ? 1 : 0));
  if (percent === 0 && (p > 0 || !exact)) return `under ${step}%`;
  // Exact odds leave out paths of one in a trillion, so a certainty may fall just short of 1.
  if (percent === 100 && (p < 1 - 1e-8 || !exact)) return `over ${100 - step}%`;
  return `${percent}%`;
}

export function wordAverage(mean: number): string {
  return mean > 0 && mean < 0.05 ? 'under 0.1' : mean.toFixed(1).replace('-', '−');
}
