import { characterUnder, itemRenames, itemsUnder, newIdOf, type RulesChange } from '../../engine/refit.ts';
import type { Records } from '../../campaign/records.ts';

function withKeys<Value>(values: Record<string, Value>, keyFor: (key: string) => string): Record<string, Value> {
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [keyFor(key), value]));
}

/** Fits the sheets and items that stand outside the characters: in stores, in a session's books, and in last imports. */
export function refitCopies(records: Records, change: RulesChange): void {
  const { holdings, gains, defeats, statBlocks } = records;
  for (const { id, items, stashed } of holdings.all())
    holdings.update(id, {
      items: itemsUnder(items, change),
      stashed: { ...stashed, items: itemsUnder(stashed.items, change) },
    });
  for (const { id, items } of gains.all()) gains.update(id, { items: itemsUnder(items, change) });
  for (const { id, foe } of defeats.all()) defeats.update(id, { foe: characterUnder(foe, change, () => undefined) });

  // Only names, since these are compared with what a file gives.
  for (const { id, written } of statBlocks.all()) {
    const sheet = withKeys(written.sheet, (field) => newIdOf(change.renames, 'fields', field));
    const tracks = withKeys(written.tracks, (track) => newIdOf(change.renames, 'tracks', track));
    const items = written.items.map((item) => {
      const renames = new Map(itemRenames(change, item.kind));
      return { ...item, values: withKeys(item.values, (field) => renames.get(field) ?? field) };
    });
    statBlocks.update(id, { written: { ...written, sheet, tracks, items } });
  }
}
