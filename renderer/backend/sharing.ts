type Branch = Record<string, unknown>;

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null;

/**
 * Gives `next`, a fresh piece of JSON, with every part that is as it was taken from `last`. Svelte compares by identity,
 * and so redraws only what has changed. Entries of a list are matched by their `id`, if they have one.
 */
export function sharingWith<Value>(last: unknown, next: Value): Value {
  if (!isBranch(last) || !isBranch(next) || Array.isArray(last) !== Array.isArray(next)) return next;
  const fresh: Branch = next;
  const [keys, lastKeys] = [Object.keys(fresh), Object.keys(last)];
  let byId: Map<unknown, unknown> | undefined;
  let same = keys.length === lastKeys.length;
  keys.forEach((key, place) => {
    const part = fresh[key];
    let former = Object.hasOwn(last, key) ? last[key] : undefined;
    if (Array.isArray(last) && isBranch(part) && 'id' in part && !(isBranch(former) && former.id === part.id)) {
      byId ??= new Map(last.filter(isBranch).map((entry) => [entry.id, entry]));
      former = byId.get(part.id);
    }
    if (isBranch(part)) fresh[key] = sharingWith(former, part);
    same &&= key === lastKeys[place] && fresh[key] === last[key];
  });
  return same ? (last as Value) : next;
}
