import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { Refusal } from '../../shared/failure.ts';
import type { FaceSource } from './roll.ts';

export type Generator = { face: FaceSource; state(): number[] };

const GOLDEN_RATIO = 0x9e3779b9;
const SIGN_BIT = 0x80000000;
const WORDS = 2 ** 32;

/** The finishing step of MurmurHash3: each bit that goes in flips about half of those that come out. */
function scrambled(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** pure-rand puts a seed into its state as it is, so that 1, 2 and 3 would start with neighbouring faces. */
export function seededGenerator(seed: number): Generator {
  const low = seed | 0;
  const high = Math.floor(seed / 2 ** 32) | 0;
  return resumeGenerator([1, 2, 3, 4].map((word) => scrambled(scrambled((low + word * GOLDEN_RATIO) | 0) ^ high)));
}

export function resumeGenerator(state: number[]): Generator {
  // From all zeros it would give one face for ever.
  if (state.length !== 4 || !state.every(Number.isInteger) || state.every((word) => (word | 0) === 0)) {
    throw new Refusal('unreadable', 'The saved position of the dice is damaged.');
  }
  const random = xoroshiro128plusFromState(state);
  // As pure-rand's uniformInt, but without its division for every die.
  const below = (sides: number): number => {
    for (;;) {
      const word = (random.next() ^ SIGN_BIT) >>> 0;
      if (word < WORDS - sides || word < WORDS - (WORDS % sides)) return word % (sides >>> 0);
    }
  };
  return {
    face: (die) => (die === 'F' ? below(3) - 1 : below(die) + 1),
    state: () => [...random.getState()],
  };
}
