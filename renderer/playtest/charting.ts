import { unnumbered } from '../../shared/character.ts';
import type { Report } from '../../shared/views/lab.ts';
import { withinReach, type Bar, type Point } from '../charts/series.ts';

/** Grey, since a draw is no side's. */
export const DRAW_LOOK = 4;

export function sideLook(at: number): number {
  return [0, 1, 2, 3, 5][at % 5] ?? 0;
}

export function outcomeBars({ sides, draws }: Report): Bar[] {
  const wins = sides.map(({ name, wins: share }, at) => ({ label: name, ...share, look: sideLook(at) }));
  return draws.count > 0 ? [...wins, { label: 'A draw', ...draws, look: DRAW_LOOK }] : wins;
}

const MOST_SHOWN_APART = 6;

/** A crowd of one kind, "Zombie 1" to "Zombie 40", shares a bar. Their falls go together, so it has no interval. */
export function fallBars({ sides }: Report): Bar[] {
  return sides.flatMap(({ fighters }, at) => {
    const look = sideLook(at);
    const kinds = Map.groupBy(fighters, ({ name }) => unnumbered(name));
    return [...kinds].flatMap(([kind, alike]): Bar[] => {
      if (alike.length <= MOST_SHOWN_APART) return alike.map(({ name, falls }) => ({ label: name, ...falls, look }));
      const value = alike.reduce((all, { falls }) => all + falls.value, 0) / alike.length;
      return [{ label: `${kind}, each of ${alike.length}`, value, look }];
    });
  });
}

/** The share of fights that lasted each number of rounds, from the shortest seen. */
export function lengthPoints({ length, fights }: Report): Point[] {
  return withinReach(length.counts.map((count, x) => ({ x, y: count / fights })));
}

/** Not those of the first two sides, which stand beside them on the screen. */
export const VERSION_LOOKS = [2, 5] as const;
