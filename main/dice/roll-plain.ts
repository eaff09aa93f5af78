// Most rolls are like dice that are at most kept once and counted. These need none of the books that roll.ts keeps.
import type { ShownDie } from '../../shared/dice.ts';
import { rangeOf } from './reach.ts';
import { keepsHigh, keptCount, worth } from './rules.ts';
import { type Count, isKeep, type Keep, type Term } from './tree.ts';

const FEW = 12;

export function isPlain({ sides, modifiers }: Term): boolean {
  const [first] = modifiers;
  return typeof sides !== 'string' && (!first || (modifiers.length === 1 && isKeep(first)));
}

/** Sorts in place. The built-in sort costs more than all the rest of a roll. */
function rising(faces: number[], sides: number): number[] {
  if (faces.length <= FEW) {
    for (let placed = 1; placed < faces.length; placed++) {
      const face = faces[placed] ?? 0;
      let at = placed;
      for (; at > 0 && (faces[at - 1] ?? 0) > face; at--) faces[at] = faces[at - 1] ?? 0;
      faces[at] = face;
    }
    return faces;
  }
  if (sides > 4 * faces.length) return faces.sort((a, b) => a - b);
  const times = new Array<number>(sides + 1).fill(0);
  faces.forEach((face) => (times[face] = (times[face] ?? 0) + 1));
  for (let face = 1, at = 0; face <= sides; face++) {
    for (let left = times[face] ?? 0; left > 0; left--) faces[at++] = face;
  }
  return faces;
}

/** Marks the dice that are dropped, and gives the faces of the others, rising. Of equal dice, the earlier stays. */
export function keptFaces(dice: ShownDie[], faces: number[], sides: number, keep: Keep | undefined): number[] {
  const all = rising(faces, sides);
  if (!keep) return all;
  const high = keepsHigh(keep);
  const count = keptCount(all.length, keep);
  const kept = high ? all.slice(all.length - count) : all.slice(0, count);
  const edge = kept[high ? 0 : count - 1] ?? (high ? Infinity : -Infinity);
  let atEdge = 0;
  for (const face of kept) if (face === edge) atEdge++;
  for (const die of dice) {
    if (die.face === edge ? atEdge-- <= 0 : die.face < edge === high) die.left = 'dropped';
  }
  return kept;
}

export function sumOf(faces: number[]): number {
  return faces.reduce((total, face) => total + face, 0);
}

/** Marks the dice that count, and gives their count. */
export function countOf(dice: ShownDie[], sides: number, count: Count): number {
  const met = rangeOf(count.on, sides);
  let total = 0;
  for (const die of dice) {
    if (die.left) continue;
    const hits = die.face >= met[0] && die.face <= met[1] ? 1 : 0;
    const counts = count.minus.length === 0 ? hits : worth(die.face, count, sides);
    if (counts === 1 || counts === -1) die.counts = counts;
    total += counts;
  }
  return total;
}
