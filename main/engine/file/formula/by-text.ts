const MOST_KEPT = 5000;

/** For pure work on the few texts that a game meets again and again. What is kept is shared, and must not be altered. */
export function rememberedByText<Result>(work: (text: string) => Result): (text: string) => Result {
  const kept = new Map<string, Result>();
  return (text) => {
    const known = kept.get(text);
    if (known !== undefined) return known;
    if (kept.size >= MOST_KEPT) kept.clear();
    const result = work(text);
    kept.set(text, result);
    return result;
  };
}
