import type { CreatureLink, TableRow } from '../../shared/tables.ts';
import type { TableView } from '../../shared/views/world.ts';
import { useBackend } from '../backend/backend.svelte.ts';
import { refusalOf } from '../ui/refusal.ts';

export type EditedTable = { name: string; dice: string; rows: (TableRow & { id?: number })[] };

export type LinksChange = (links: CreatureLink[]) => CreatureLink[];
export type RowChange = (row: TableRow) => Partial<TableRow>;
type Change = (table: EditedTable) => Partial<EditedTable>;

type Editing = {
  /** Gives the reason where the change was refused. */
  edit: (change: Change) => Promise<string | null>;
  /** The table once the edits under way have landed. */
  settled: () => Promise<TableView>;
};

/** An edit sends the whole table, so each is built on what the one before it left, lest it take that one back. */
export function editing(table: () => TableView): Editing {
  const backend = useBackend();
  let latest = $derived(table());
  let underWay: Promise<unknown> | null = null;

  async function send(change: Change): Promise<string | null> {
    const { id, name, dice } = latest;
    const rows = latest.rows.map(({ id, min, max, first, entry }) => ({ id, min, max, first, entry }));
    const refusal = await refusalOf(
      backend.attempt('table.edit', { id, name, dice, rows, ...change({ name, dice, rows }) }),
    );
    const list = await backend.read('table.list', {});
    if (list.kind === 'done') latest = list.result.find((other) => other.id === id) ?? latest;
    return refusal;
  }

  return {
    async edit(change) {
      const sent = underWay ? underWay.then(() => send(change)) : send(change);
      underWay = sent;
      const refusal = await sent;
      if (underWay === sent) underWay = null;
      return refusal;
    },
    async settled() {
      await underWay;
      return latest;
    },
  };
}
