const ROWS_IN_A_PART = 50;
/** A list of up to this many rows is drawn whole. */
const SHORT = 200;

/** A row, or the room kept for a part that is not drawn. */
export type Stretch<Item> = { item: Item; at: number } | { part: number; rows: number };

/**
 * What to draw of a list: the parts that are `near` the view, and the rows on either side of the one that is `needed`.
 * The first and last rows are always there, for the Tab key to arrive at.
 */
export function stretchesOf<Item>(items: readonly Item[], near: number[], needed: number): Stretch<Item>[] {
  const partOf = (at: number): number => Math.floor(at / ROWS_IN_A_PART);
  const drawn = new Set([0, ...near, ...(needed < 0 ? [] : [partOf(needed - 1), partOf(needed + 1)])]);
  const stretches: Stretch<Item>[] = [];
  for (let from = 0; from < items.length; from += ROWS_IN_A_PART) {
    const rows = items.slice(from, from + ROWS_IN_A_PART).map((item, ahead) => ({ item, at: from + ahead }));
    if (items.length <= SHORT || drawn.has(partOf(from))) stretches.push(...rows);
    else {
      const last = from + rows.length === items.length ? rows.splice(-1) : [];
      if (rows.length > 0) stretches.push({ part: partOf(from), rows: rows.length });
      stretches.push(...last);
    }
  }
  return stretches;
}
