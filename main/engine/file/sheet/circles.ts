/** Each name with those that it rests on. */
export type Needs = Map<string, Set<string>>;

export const DEEPEST_NEED = 40;

/** Calls `found` with each circle, from a name round to itself, and with each chain that is too long. */
export function findCircles(needs: Needs, found: (chain: string[], isCircle: boolean) => void): void {
  const depths = new Map<string, number>();
  const visit = (name: string, above: string[]): number => {
    const known = depths.get(name);
    if (above.includes(name)) found([...above.slice(above.indexOf(name)), name], true);
    else if (above.length + (known ?? 0) > DEEPEST_NEED) found([...above, name], false);
    else if (known !== undefined) return known;
    else {
      const below = [...(needs.get(name) ?? [])].map((other) => visit(other, [...above, name]) + 1);
      depths.set(
        name,
        below.reduce((most, depth) => Math.max(most, depth), 0),
      );
    }
    return depths.get(name) ?? 0;
  };
  for (const name of needs.keys()) visit(name, []);
}
