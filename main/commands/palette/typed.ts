import { Refusal } from '../../../shared/failure.ts';
import type { Deed, PaletteView } from '../../../shared/views/palette.ts';
import { describeDice, parseDice } from '../../dice/index.ts';
import { countIn } from '../roster/joining.ts';

/** A deed that the typed words ask for, and the name of what it is to be done with. */
export type Wish = { kind: Deed['kind']; name: string; count: string };

const ROLL = /^(?:roll(?: on)?|\/r(?:oll)?) (.+)$/i;
const BRING = /^(?:add|bring(?: in)?|fight) (.+)$/i;
const TRAVEL = /^(?:travel|walk|go)(?: to)? (.+)$/i;
const MEET = /^(?:meet|start) (.+)$/i;

const tidy = (typed: string): string => typed.trim().replace(/\s+/g, ' ');

export function wishIn(typed: string): Wish | null {
  const text = tidy(typed);
  const brought = BRING.exec(text)?.[1];
  const { count, name } = countIn(brought ?? text);
  // "A day" and "one ring" are no call to arms, unless the verb is there.
  const isCounted = count !== null && /\d/.test(count) && !/^(?:an?|one) /i.test(text);
  if ((brought ?? isCounted) && /^\p{L}/u.test(name)) return { kind: 'bring', name, count: count ?? '1' };
  for (const [kind, pattern] of [
    ['roll', ROLL],
    ['travel', TRAVEL],
    ['meet', MEET],
  ] as const) {
    const named = pattern.exec(text)?.[1];
    if (named) return { kind, name: named, count: '1' };
  }
  return null;
}

/** A bare number would roll too, but is likelier a cell's. */
const HAS_DIE = /(?<!\p{L})d(?:[\d%({]|f(?!\p{L}))/iu;

/** The dice of "3d6 fire" or "roll 2d6 damage", for when the words after them name nothing. */
export function diceBeforeWords(typed: string): PaletteView['dice'] {
  const { count, name } = countIn(ROLL.exec(tidy(typed))?.[1] ?? tidy(typed));
  return count !== null && /^\p{L}{2}/u.test(name) ? diceIn(count).dice : null;
}

export function diceIn(typed: string): Pick<PaletteView, 'dice' | 'diceProblem'> {
  const text = ROLL.exec(tidy(typed))?.[1] ?? tidy(typed);
  if (!HAS_DIE.test(text)) return { dice: null, diceProblem: null };
  try {
    return { dice: { text, reading: describeDice(parseDice(text)).reading }, diceProblem: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // With a word in it, it may be a name, as “d6 omens” is.
    return { dice: null, diceProblem: /\p{L}{3}/u.test(text) ? null : error.message };
  }
}
