import type { Report } from '../../shared/views/lab.ts';
import type { Bar, Point } from '../charts/series.ts';

/** Grey, since a draw is no side's. */
export const DRAW_LOOK = 4;

export function sideLook(at: number): number {
  return [0, 1, 2, 3, 5][at % 5] ?? 0;
}

export function outcomeBars({ sides, draws }: Report): Bar[] {
  const wins = sides.map(({ name, wins: share }, at) => ({ label: name, ...share, look: sideLook(at) }));
  return draws.count > 0 ? [...wins, { label: 'A draw', ...draws, look: DRAW_LOOK }] : wins;
}

export function fallBars({ sides }: Report): Bar[] {
  return sides.flatMap(({ fighters }, at) =>
    fighters.map(({ name, falls }) => ({ label: name, ...falls, look: sideLook(at) })),
  );
}

/** The share of fights that lasted each number of rounds, from the shortest seen. */
export function lengthPoints({ length, fights }: Report): Point[] {
  const points = length.counts.map((count, x) => ({ x, y: count / fights }));
  return points.slice(
    points.findIndex(({ y }) => y > 0),
    points.findLastIndex(({ y }) => y > 0) + 1,
  );
}

/** Not those of the first two sides, which stand beside them on the screen. */
export const VERSION_LOOKS = [2, 5] as const;
