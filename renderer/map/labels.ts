import type { Point } from '../../shared/map.ts';
import { overlap, type Box } from './layout.ts';

/** All lengths here are in pixels. `at` is the centre of the cell that is named. */
export type Label = { text: string; at: Point; ofPath: boolean };
export type PlacedLabel = { lines: string[]; x: number; top: number; ofPath: boolean; box: Box };

/** `overFirst` is for a map whose cells have their numbers at the foot. */
type Setting = { cellRadius: number; fontSize: number; within: Box; keepClear: Box[]; overFirst?: boolean };

export const LINE_HEIGHT = 0.98;
const MOST_LINES = 3;

/**
 * Gives each label the first free place under or over its cell; beside it, it would seem to name the neighbour.
 * One that has no place is left out until the GM zooms in.
 */
export function placeLabels(labels: Label[], setting: Setting): PlacedLabel[] {
  const taken = [...setting.keepClear];
  const { top, bottom } = setting.within;
  return labels.flatMap((label) => {
    const place = placesFor(label, setting).find(
      (box) => box.top >= top && box.bottom <= bottom && !taken.some((other) => overlap(box, other)),
    );
    if (!place) return [];
    taken.push(place);
    return [
      { lines: place.lines, x: (place.left + place.right) / 2, top: place.top, ofPath: label.ofPath, box: place },
    ];
  });
}

/** The best first. */
function placesFor(
  { text, at }: Label,
  { cellRadius, fontSize, within, overFirst }: Setting,
): (Box & { lines: string[] })[] {
  const wrappings = [2.35, 1.6].map((radii) => wrap(text, Math.max(radii * 2.3, (cellRadius * radii) / fontSize)));
  const clear = cellRadius * 0.43;
  return (overFirst ? ['over', 'under'] : ['under', 'over']).flatMap((side) =>
    wrappings.flatMap((lines) => {
      const half = (Math.max(...lines.map(emsOf)) * fontSize) / 2 + 2;
      const height = lines.length * fontSize * LINE_HEIGHT;
      const top = side === 'under' ? at.y + clear : at.y - clear - height;
      return [0, -0.25, 0.25].map((nudge) => {
        const x = Math.max(within.left + half, Math.min(within.right - half, at.x + nudge * cellRadius));
        return { lines, left: x - half, right: x + half, top, bottom: top + height };
      });
    }),
  );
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
