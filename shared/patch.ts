/** How one piece of JSON differs from the last. A window that applies it keeps all that is unchanged, as it is. */
export type Patch =
  | 'same'
  | { whole: unknown }
  | { keys: [key: string, patch: Patch][] }
  /** A number is the place in the last list of an entry that has not changed. */
  | { list: (number | [place: number, patch: Patch])[] };

type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const idOf = (entry: unknown): unknown => (isBranch(entry) ? entry.id : undefined);

/** Entries that have an `id` are followed when they move. */
function listPatch(last: unknown[], next: unknown[]): Patch {
  let places: Map<unknown, number> | undefined;
  const list = next.map((entry, at): number | [number, Patch] => {
    const id = idOf(entry);
    let place = at;
    if (id !== undefined && id !== idOf(last[at])) {
      places ??= new Map(last.map((former, index) => [idOf(former), index]));
      place = places.get(id) ?? -1;
    }
    const patch = patchBetween(last[place], entry ?? null);
    return patch === 'same' ? place : [place, patch];
  });
  return list.length === last.length && list.every((entry, at) => entry === at) ? 'same' : { list };
}

const keysOf = (branch: Branch): string[] => Object.keys(branch).filter((key) => branch[key] !== undefined);

export function patchBetween(last: unknown, next: unknown): Patch {
  if (last === next) return 'same';
  if (Array.isArray(last) && Array.isArray(next)) return listPatch(last, next);
  if (!isBranch(last) || !isBranch(next)) return { whole: next };
  const [keys, lastKeys] = [keysOf(next), keysOf(last)];
  if (keys.length !== lastKeys.length || keys.some((key, at) => key !== lastKeys[at])) return { whole: next };
  const changed: [string, Patch][] = [];
  for (const key of keys) {
    const patch = patchBetween(last[key], next[key]);
    if (patch !== 'same') changed.push([key, patch]);
  }
  return changed.length === 0 ? 'same' : { keys: changed };
}

export function patched(last: unknown, patch: Patch): unknown {
  if (patch === 'same') return last;
  if ('keys' in patch) {
    const branch = last as Branch;
    return { ...branch, ...Object.fromEntries(patch.keys.map(([key, own]) => [key, patched(branch[key], own)])) };
  }
  if (!('list' in patch)) return patch.whole;
  const list = last as unknown[];
  return patch.list.map((entry) => (typeof entry === 'number' ? list[entry] : patched(list[entry[0]], entry[1])));
}
