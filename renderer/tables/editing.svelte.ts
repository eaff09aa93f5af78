import type { CreatureLink } from '../../shared/tables.ts';
import type { TableView } from '../../shared/views/tables.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { refusalOf } from '../ui/refusal.ts';
import { sheetOf, type Change, type Sheet } from './sheet.ts';

export type LinksChange = (links: CreatureLink[]) => CreatureLink[];

/**
 * A table being edited. A change shows at once, and is saved behind the typing. An edit sends the whole table, so
 * each is built on what the one before it left, lest it take that one back.
 */
export class Editing {
  saved: TableView;
  #waiting = $state.raw<Change[]>([]);
  readonly sheet: Sheet;
  readonly #backend: Backend;
  readonly #modifier: () => number;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(backend: Backend, table: TableView, modifier: () => number) {
    this.#backend = backend;
    this.#modifier = modifier;
    this.saved = $state.raw(table);
    this.sheet = $derived(this.#waiting.reduce((sheet, change) => change(sheet), sheetOf(this.saved)));
  }

  get busy(): boolean {
    return this.#waiting.length > 0;
  }

  /** Takes in the table as the campaign has it. While changes wait it is not known which of them it holds. */
  follow(table: TableView): void {
    if (!this.busy) this.saved = table;
  }

  settled(): Promise<unknown> {
    return this.#queue;
  }

  /** Gives the reason where the change was refused. */
  attempt(change: Change): Promise<string | null> {
    const sent = this.busy ? this.#queue.then(() => this.#save(change)) : this.#save(change);
    this.#waiting = [...this.#waiting, change];
    this.#queue = sent;
    return sent;
  }

  /** As `attempt`, but a refusal is shown as a notice, along with any `typed` text that it turned away. */
  apply(change: Change, typed?: string): void {
    void this.attempt(change).then((refusal) => {
      if (refusal)
        this.#backend.notice = {
          tone: 'failure',
          text: typed ? `“${typed.slice(0, 300)}” was not saved. ${refusal}` : refusal,
        };
    });
  }

  async #save(change: Change): Promise<string | null> {
    const { id } = this.saved;
    const { rows, ...table } = change(sheetOf(this.saved));
    const plain = rows.map(({ id, min, max, weight, first, entry, more, parts, once }) => {
      return { id, min, max, weight: table.weighted ? weight : undefined, first, entry, more, parts, once };
    });
    const refusal = await refusalOf(this.#backend.attempt('table.edit', { id, ...table, rows: plain }));
    const view = await this.#backend.read('table.view', { id, modifier: this.#modifier() });
    if (view.kind === 'done' && view.result) this.saved = view.result;
    this.#waiting = this.#waiting.slice(1);
    return refusal;
  }
}
