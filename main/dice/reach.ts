// What a term's dice can come to, as ranges of faces, so that a million sides cost no more than six.
import { binaryBounds, bounded, type Bounds } from './bounds.ts';
import { approximate } from './exact.ts';
import { NEGLIGIBLE } from './limits.ts';
import { bottomFace, clamped, keptCount, topFace, UNARY } from './rules.ts';
import type { Condition, Keep, Modifier, Shape, Trigger } from './tree.ts';
import { isClamp, isKeep, refusal } from './tree.ts';

type Range = [lowest: number, highest: number];

/** Like bounds, it may allow too much, never too little. */
export type Reach = {
  /** How many dice are kept. */
  kept: Bounds;
  /** The values that one of them can have. */
  values: Range[];
  /** The `size` of one of them. */
  size: number;
  /** How many dice are rolled on average, at most. */
  rolls: number;
};

/** The smallest and the largest die that a term can use. They differ only where its sides are rolled. */
export type Shapes = { least: Shape; most: Shape };

const D66: Range[] = [1, 2, 3, 4, 5, 6].map((tens) => [tens * 10 + 1, tens * 10 + 6]);

function faces(shape: Shape): Range[] {
  return shape === 'd66' ? D66 : [[bottomFace(shape), topFace(shape)]];
}

export function rangeOf({ sign, value }: Condition, top: number): Range {
  if (value === 'top') return [top, top];
  const below = typeof value === 'number' ? value : approximate(UNARY.floor(value));
  const above = typeof value === 'number' ? value : approximate(UNARY.ceil(value));
  if (sign === '=') return [above, below];
  if (sign === '>' || sign === '>=') return [sign === '>' ? below + 1 : above, Infinity];
  return [-Infinity, sign === '<' ? above - 1 : below];
}

function isFilled([lowest, highest]: Range): boolean {
  return lowest <= highest && lowest < Infinity && highest > -Infinity;
}

function matching(values: Range[], conditions: Condition[], top: number): Range[] {
  const found: Range[] = [];
  for (const condition of conditions) {
    const [from, to] = rangeOf(condition, top);
    for (const [lowest, highest] of values) found.push([Math.max(lowest, from), Math.min(highest, to)]);
  }
  return found.filter(isFilled);
}

function missing(values: Range[], conditions: Condition[], top: number): Range[] {
  let left = values;
  for (const condition of conditions) {
    const [from, to] = rangeOf(condition, top);
    if (from > to) continue;
    const pieces: Range[] = [];
    for (const [lowest, highest] of left) {
      pieces.push([lowest, Math.min(highest, from - 1)], [Math.max(lowest, to + 1), highest]);
    }
    left = pieces.filter(isFilled);
  }
  return left;
}

function hull(values: Range[]): Range {
  const only = values.length === 1 && values[0];
  return only || values.reduce<Range>((a, b) => [Math.min(a[0], b[0]), Math.max(a[1], b[1])], [Infinity, -Infinity]);
}

function matchChance(trigger: Trigger, shape: Shape): number {
  const width = (ranges: Range[]): number => ranges.reduce((sum, [lowest, highest]) => sum + highest - lowest + 1, 0);
  return 1 - width(missing(faces(shape), trigger.on, topFace(shape))) / width(faces(shape));
}

export function canMeet(values: Range[], condition: Condition): boolean {
  if (condition.value === 'top') return true;
  const met = rangeOf(condition, 0);
  return values.some((range) => isFilled([Math.max(range[0], met[0]), Math.min(range[1], met[1])]));
}

export function valueBounds({ values, size }: Reach): Bounds {
  const [lowest, highest] = hull(values);
  return bounded(lowest, highest, true, size);
}

export function afterKeep({ lowest, highest, size }: Bounds, keep: Keep): Bounds {
  return bounded(keptCount(lowest, keep), keptCount(highest, keep), true, size);
}

/** Refuses a modifier that would never stop rolling. */
export function reachOf(dice: Bounds, shapes: Shapes, modifiers: Modifier[], input: string): Reach {
  const reach: Reach = { kept: dice, values: faces(shapes.most), size: topFace(shapes.most), rolls: dice.size };
  let averageKept = dice.size;

  for (const [index, modifier] of modifiers.entries()) {
    if (isKeep(modifier)) {
      reach.kept = afterKeep(reach.kept, modifier);
      if (modifier.kind === 'keep') averageKept = Math.min(averageKept, modifier.count);
    } else if (isClamp(modifier)) {
      reach.values = reach.values.map(([lowest, highest]) => [clamped(lowest, modifier), clamped(highest, modifier)]);
      reach.size = Math.max(reach.size, Math.abs(modifier.value));
    } else {
      const chance = Math.max(matchChance(modifier, shapes.least), matchChance(modifier, shapes.most));
      const again = modifier.kind === 'reroll' || modifier.kind === 'explode-once' ? 0 : chance;
      if (again === 1) {
        const written = input.slice(modifier.start, modifier.end);
        throw refusal(`"${written}" matches every face of the die, so it would never stop rolling.`, modifier);
      }
      if (!applyTrigger(reach, modifier, shapes, again)) continue;
      // After another modifier the dice are no longer fair, and all of them may match.
      const added = (averageKept * (index === 0 ? chance : 1)) / (1 - again);
      reach.rolls += added;
      if (modifier.kind === 'explode' || modifier.kind === 'explode-once') averageKept += added;
    }
  }
  return reach;
}

/** False where no die can set it off. `again` is the chance that a new roll leads to another. */
function applyTrigger(reach: Reach, { kind, on }: Trigger, { least, most }: Shapes, again: number): boolean {
  const top = topFace(most);
  // Where the sides are rolled, any value may or may not be the top face.
  const fixed = on.filter(({ value }) => value !== 'top' || least === most);
  const hits = fixed.length < on.length ? reach.values : matching(reach.values, on, top);
  if (hits.length === 0) return false;

  const misses = missing(reach.values, fixed, top);
  const lastRolls = missing(faces(most), fixed, top);
  const longestRun = again === 0 ? 1 : Math.ceil(Math.log(NEGLIGIBLE) / Math.log(again));
  if (kind === 'reroll') {
    reach.values = [...misses, ...faces(most)];
  } else if (kind === 'reroll-until') {
    reach.values = [...misses, ...lastRolls];
  } else if (kind === 'compound') {
    const [first, last] = [hull(hits), hull(lastRolls)];
    const between = hull(fixed.length < on.length ? faces(most) : matching(faces(most), on, top));
    const lowest = between[0] < 0 ? -Infinity : first[0] + last[0];
    reach.values = [...misses, [lowest, between[1] > 0 ? Infinity : first[1] + last[1]]];
    reach.size += longestRun * top;
  } else {
    reach.values = [...reach.values, ...faces(most)];
    reach.kept = binaryBounds('*', reach.kept, bounded(1, again === 0 ? 2 : Infinity, true, 1 + longestRun));
  }
  return true;
}
