import type { Point } from '../../shared/grid.ts';
import type { Box } from './layout.ts';

/** All lengths here are in pixels. `at` is the centre of the cell that is named. */
export type Label = { text: string; at: Point; ofPath: boolean };
export type PlacedLabel = { lines: string[]; x: number; top: number; ofPath: boolean };

type Setting = { cellRadius: number; fontSize: number; within: Box; keepClear: Box[] };

export const LINE_HEIGHT = 0.98;
const MOST_LINES = 3;

/** Gives each label the first free place around its cell. One that has none is left out until the GM zooms in. */
export function placeLabels(labels: Label[], { cellRadius, fontSize, within, keepClear }: Setting): PlacedLabel[] {
  const taken = [...keepClear];
  return labels.flatMap(({ text, at, ofPath }) => {
    const lines = wrap(text, Math.max(5.5, (cellRadius * 2.1) / fontSize));
    const half = (Math.max(...lines.map(emsOf)) * fontSize) / 2 + 2;
    const height = lines.length * fontSize * LINE_HEIGHT;
    const clear = cellRadius * 0.43;
    const box = [
      { x: at.x, top: at.y + clear },
      { x: at.x, top: at.y - clear - height },
      { x: at.x + clear + half, top: at.y - height / 2 },
      { x: at.x - clear - half, top: at.y - height / 2 },
    ]
      .map(({ x, top }) => {
        const middle = Math.max(within.left + half, Math.min(within.right - half, x));
        return { left: middle - half, right: middle + half, top, bottom: top + height };
      })
      .find((place) => place.bottom <= within.bottom && !taken.some((other) => overlap(place, other)));
    if (!box) return [];
    taken.push(box);
    return [{ lines, x: box.left + half, top: box.top, ofPath }];
  });
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function wrap(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && emsOf(`${last} ${word}`) <= ems) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word.length > 20 ? `${[...word].slice(0, 19).join('')}…` : word);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), `${lines[MOST_LINES - 1]}…`] : lines;
}

/** An estimate, which unlike a measure does not have to wait for the font. */
function emsOf(text: string): number {
  const emsOfLetter = (letter: string): number => {
    if (letter >= '\u2e80') return 1;
    if (/[\p{Lu}mw]/u.test(letter)) return 0.68;
    return /[ ijlft.,'’]/.test(letter) ? 0.29 : 0.5;
  };
  return [...text].reduce((sum, letter) => sum + emsOfLetter(letter), 0);
}
