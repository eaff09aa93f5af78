import type { InputOf } from '../../shared/commands/index.ts';
import type { ReadTable } from '../../shared/views/table-import.ts';
import { folded, freeName } from '../../shared/words.ts';
import type { Attachment } from './attachment.ts';

/** A table on its way in, with what the GM has made of it. */
export class Candidate {
  wanted: boolean;
  name: string;
  dice: string;
  rows: ReadTable['rows'];
  attachment = $state.raw<Attachment>({ scope: null, chance: '' });
  readonly read: ReadTable;
  readonly #usualName: string;

  /** `earlier` is the same table as it was read before its text was changed. */
  constructor(read: ReadTable, usualName: string, earlier?: Candidate) {
    this.read = read;
    this.#usualName = usualName;
    this.wanted = $state(earlier?.wanted ?? !read.doubtful);
    this.name = $state(earlier && earlier.name !== earlier.#usualName ? earlier.name : usualName);
    this.dice = $state(earlier && earlier.dice !== earlier.read.dice ? earlier.dice : read.dice);
    this.rows = $state.raw(read.rows);
    if (earlier) this.attachment = earlier.attachment;
  }

  get corrected(): boolean {
    return this.dice !== this.read.dice || this.rows !== this.read.rows;
  }
}

export function candidatesOf(tables: ReadTable[], taken: string[], earlier: Candidate[]): Candidate[] {
  // With another number of tables, there is no telling which of them a correction was meant for.
  const alike = earlier.length === tables.length;
  const likeliestFirst = tables.toSorted((a, b) => Number(a.doubtful) - Number(b.doubtful));
  return likeliestFirst.map((read, at) => {
    // A lone table is wanted, however it looks.
    const table = tables.length === 1 ? { ...read, doubtful: false } : read;
    return new Candidate(
      table,
      read.knownAs ?? (read.name || freeName('Pasted table', taken)),
      alike ? earlier[at] : undefined,
    );
  });
}

/** `kept` are the names of the campaign's tables that must not be replaced. */
export function importInput(candidates: Candidate[], kept: string[]): InputOf<'table.importCorrected'> {
  const clashing = kept.map(folded);
  const taken = [...kept, ...candidates.map(({ name }) => name)];
  return {
    tables: candidates.map(({ name: typed, dice, rows, read }) => {
      const name = clashing.includes(folded(typed)) ? freeName(typed.trim(), taken) : typed;
      taken.push(name);
      const { description, columns, replacement } = read;
      return { name, readAs: read.name, dice, description, columns, replacement, rows };
    }),
  };
}
