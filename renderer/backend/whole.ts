/**
 * Edits something that is sent whole. A click may commit a field by leaving it and then make an edit of its own, so
 * each edit builds on the one before it, while that is still on its way.
 */
export function editingWhole<Value, Result>(
  saved: () => Value,
  send: (value: Value) => Promise<Result>,
): (change: (old: Value) => Value) => Promise<Result> {
  let latest: { value: Value } | null = null;
  return async (change) => {
    const own = (latest = { value: change(latest ? latest.value : saved()) });
    const result = await send(own.value);
    if (latest === own) latest = null;
    return result;
  };
}
