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
