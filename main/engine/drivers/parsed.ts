import { parseDice, type Dice } from '../../dice/index.ts';

const MOST_KEPT = 2000;
const kept = new Map<string, Dice>();

/** Rules roll the same few expressions again and again. */
export function parsed(text: string): Dice {
  let dice = kept.get(text);
  if (!dice) {
    if (kept.size >= MOST_KEPT) kept.clear();
    dice = parseDice(text);
    kept.set(text, dice);
  }
  return dice;
}
