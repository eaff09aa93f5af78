const median = (values: number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]!;

/** The median of each figure of each contender. They take turns, so that a busy moment falls on all alike. */
export async function inRounds<Name extends string, Figures extends Record<string, number>>(
  rounds: number,
  contenders: Record<Name, () => Figures | Promise<Figures>>,
): Promise<Record<Name, Figures>> {
  const runs = Object.entries<() => Figures | Promise<Figures>>(contenders).map(([name, once]) => ({
    name,
    once,
    taken: [] as Figures[],
  }));
  for (let round = 0; round < rounds; round++) for (const { once, taken } of runs) taken.push(await once());
  const medians = (taken: Figures[]) =>
    Object.fromEntries(Object.keys(taken[0]!).map((figure) => [figure, median(taken.map((one) => one[figure]!))]));
  return Object.fromEntries(runs.map(({ name, taken }) => [name, medians(taken)])) as Record<Name, Figures>;
}
