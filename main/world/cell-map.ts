import type { Cell } from '../../shared/map.ts';

/** A value for each of some cells. Far quicker than a Map by `cellKey`, which makes a string at every look. */
export class CellMap<Value> {
  readonly #columns = new Map<number, Map<number, Value>>();

  get({ col, row }: Cell): Value | undefined {
    return this.#columns.get(col)?.get(row);
  }

  set({ col, row }: Cell, value: Value): Value {
    const column = this.#columns.get(col);
    if (column) column.set(row, value);
    else this.#columns.set(col, new Map([[row, value]]));
    return value;
  }
}
