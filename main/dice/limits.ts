export const MOST_CHARACTERS = 2000;
export const DEEPEST_NESTING = 50;
export const MOST_MODIFIERS = 16;
export const MOST_DICE = 10_000;
export const MOST_SIDES = 1_000_000;

/** With rerolls and explosions, on average. */
export const MOST_EXPECTED_ROLLS = 250_000;

/** Fair dice do not get this far; a source that gives the same face for ever does. */
export const MOST_ROLLS = 20 * MOST_EXPECTED_ROLLS;

/** A chance so small that even millions of them add up to less than the 1e-12 that odds may leave out. */
export const NEGLIGIBLE = 1e-20;

export function withCommas(limit: number): string {
  return String(limit).replace(/\B(?=(\d{3})+$)/g, ',');
}
