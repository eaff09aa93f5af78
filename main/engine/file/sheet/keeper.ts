import type { Character } from '../../../../shared/character.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import type { Game } from '../game.ts';
import { Sheet } from './sheet.ts';

const SLOTS = 256;
/** Enough for how someone was before a rule, and the states that it puts them through. */
const STATES_KEPT = 4;

/** A coded game knows what it is shown by identity, so each character keeps one sheet for as long as it lives. */
function keepingAll(game: () => Game): Game['sheetOf'] {
  const kept = new WeakMap<Character, Sheet>();
  return (character, options) => {
    let sheet = kept.get(character);
    if (sheet?.options !== options) kept.set(character, (sheet = new Sheet(game(), character, options)));
    return sheet;
  };
}

/**
 * A playtest makes millions of states, and a WeakMap of them all would keep the garbage collector busy.
 * Ids that share a slot only cost each other time.
 */
function keepingLatest(game: () => Game): Game['sheetOf'] {
  const slots = Array.from({ length: SLOTS }, (): Sheet[] => []);
  return (character: Character, options: Values) => {
    const latest = slots[character.id & (SLOTS - 1)] ?? [];
    for (const sheet of latest) if (sheet.character() === character && sheet.options === options) return sheet;
    const sheet = new Sheet(game(), character, options, latest);
    if (latest.unshift(sheet) > STATES_KEPT) latest.pop();
    return sheet;
  };
}

/** Characters are never altered in place, so what is worked out from one object holds for good. */
export function sheetKeeper(game: () => Game, extendsCoded: boolean): Game['sheetOf'] {
  return extendsCoded ? keepingAll(game) : keepingLatest(game);
}
