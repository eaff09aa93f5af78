import { throwOdds, type Thrown } from '../../dice/index.ts';
import type { Reading } from '../ask.ts';
import { parsed } from './parsed.ts';

/** By face, how many of it are worth counting. */
type Noticed = Record<number, number>;

const noticed = new WeakMap<Reading<unknown>, Noticed>();

/** Dice that are each rolled and counted by themselves, such as 8d6!cs>=5. */
const LOOSE_POOL = /^(\d+)(d\d+!?(?:>=\d+)?cs>=\d+)$/;
const MOST_DICE = 40;
const NEGLIGIBLE = 1e-17;

/**
 * Marks a reading that looks only at the total, and at how many there are of some faces, each up to a limit.
 * The odds of a large pool can then be added up die by die.
 */
export function noticing<Read>(faces: Noticed, read: Reading<Read>): Reading<Read> {
  noticed.set(read, faces);
  return read;
}

/** A throw for each case that such a reading can tell apart. Null if there are too many, and undefined for any other roll. */
export function noticedThrows(dice: string, read: Reading<unknown>): { value: Thrown; p: number }[] | null | undefined {
  const limits = Object.entries(noticed.get(read) ?? {});
  const [, size, die] = LOOSE_POOL.exec(dice) ?? [];
  if (limits.length === 0 || die === undefined) return undefined;
  const single = Number(size) <= MOST_DICE ? throwOdds(parsed(die)) : null;
  if (!single) return null;

  // A case is one number: its digits are the counts of the faces, and above them stands the total.
  const base = MOST_DICE + 1;
  const digits = limits.map(([face, most], at) => ({
    face: Number(face),
    most: Math.min(most, MOST_DICE),
    unit: base ** at,
  }));
  const top = base ** digits.length;
  const countIn = (key: number, unit: number): number => Math.floor(key / unit) % base;
  const joined = (one: number, other: number): number => {
    let key = (Math.floor(one / top) + Math.floor(other / top)) * top;
    for (const { most, unit } of digits) key += Math.min(most, countIn(one, unit) + countIn(other, unit)) * unit;
    return key;
  };

  const ofOne = new Map<number, number>();
  for (const { thrown, p } of single) {
    const key = thrown.faces.reduce(
      (sum, shown) => joined(sum, digits.find(({ face }) => face === shown)?.unit ?? 0),
      thrown.total * top,
    );
    ofOne.set(key, (ofOne.get(key) ?? 0) + p);
  }
  const likeliestFirst = [...ofOne].map(([key, p]) => ({ key, p })).sort((a, b) => b.p - a.p);

  let cases = new Map([[0, 1]]);
  for (let rolled = 0; rolled < Number(size); rolled++) {
    const more = new Map<number, number>();
    for (const [before, chance] of cases) {
      for (const { key, p } of likeliestFirst) {
        if (chance * p < NEGLIGIBLE) break;
        const after = joined(before, key);
        more.set(after, (more.get(after) ?? 0) + chance * p);
      }
    }
    cases = more;
  }
  return [...cases].map(([key, p]) => {
    const faces = digits.flatMap(({ face, unit }) => new Array<number>(countIn(key, unit)).fill(face));
    return { value: { total: Math.floor(key / top), faces }, p };
  });
}
