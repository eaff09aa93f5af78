import type { Character } from '../../shared/character.ts';
import type { Item, Values } from '../../shared/ruleset.ts';

/** Rules are pure, and nothing that they are given is altered in place, so an answer holds while its arguments are the same objects. */

/** Keeps an answer for as long as its argument lives: for what is asked of one sheet or one set of options all fight long. */
export function remembered<Key extends object, Answer>(work: (key: Key) => Answer): (key: Key) => Answer {
  const kept = new WeakMap<Key, Answer>();
  return (key) => {
    let answer = kept.get(key);
    if (answer === undefined) kept.set(key, (answer = work(key)));
    return answer;
  };
}

/** Keeps the last answer only: for what is asked several times of a scene, which the next change replaces. */
export function lastRemembered<First, Second, Answer>(
  work: (first: First, second: Second) => Answer,
): (first: First, second: Second) => Answer {
  let last: { first: First; second: Second; answer: Answer } | undefined;
  return (first, second) => {
    if (!last || last.first !== first || last.second !== second) last = { first, second, answer: work(first, second) };
    return last.answer;
  };
}

/** For a figure that reads no more of a character than their sheet and gear, and so outlasts their wounds. */
export function rememberedOfSheet<Answer>(
  work: (character: Character, options: Values) => Answer,
): (character: Character, options: Values) => Answer {
  const kept = new WeakMap<Values, { items: Item[]; options: Values; answer: Answer }>();
  return (character, options) => {
    const { sheet, items } = character;
    let known = kept.get(sheet);
    if (known?.items !== items || known.options !== options) {
      kept.set(sheet, (known = { items, options, answer: work(character, options) }));
    }
    return known.answer;
  };
}

const MOST_TEXTS = 5000;

/** For the few texts that rules meet again and again. What is kept is shared, and must not be altered. */
export function rememberedByText<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const kept = new Map<string, Answer>();
  return (text) => {
    let answer = kept.get(text);
    if (answer === undefined) {
      if (kept.size >= MOST_TEXTS) kept.clear();
      kept.set(text, (answer = work(text)));
    }
    return answer;
  };
}
