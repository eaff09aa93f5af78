import { columnName } from '../../../shared/tables.ts';
import { folded } from '../../../shared/words.ts';
import type { Records, TableRow } from '../../campaign/records.ts';
import { remembered } from '../../campaign/remembered.ts';
import type { Creature } from '../../world/mentions.ts';
import type { Target } from '../../world/table-library.ts';

export type Targets = (name: string, fromId?: number) => Target | undefined;

/** By folded name. */
export const tablesByName = remembered(
  'tableHeads',
  ({ rollTables }) => new Map(rollTables.all().map((table) => [folded(table.name), table])),
);

/** A table comes before a creature of the same name, except in that table's own rows. */
export function targetsIn(records: Records, creatureNamed: (name: string) => Creature | undefined): Targets {
  let tables: Map<string, TableRow> | undefined;
  return (name, fromId) => {
    tables ??= tablesByName(records);
    const whole = tables.get(folded(name));
    const creature = whole && whole.id !== fromId ? undefined : creatureNamed(name);
    if (creature) return { kind: 'creature', creature };
    if (whole) return { kind: 'table', table: whole, column: null };

    // A name or a heading may have a # of its own.
    for (const { index } of [...name.matchAll(/#/g)].slice(0, 10).reverse()) {
      const table = tables.get(folded(name.slice(0, index)));
      if (!table) continue;
      const heading = name.slice(index + 1).trim();
      const column = table.columns.findIndex((_heading, at) => folded(columnName(table, at)) === folded(heading));
      return column < 0 ? { kind: 'no column', table, heading } : { kind: 'table', table, column };
    }
    return undefined;
  };
}
