import { blockText, pasting } from './blocks.ts';
import type { Editing } from './editing.svelte.ts';
import { deleting, inserting, moving, withLength } from './rows.ts';
import {
  changingRows,
  entryIn,
  fieldsOf,
  rollProblem,
  textIn,
  withEntry,
  withText,
  type Change,
  type Field,
} from './sheet.ts';

type Place = { row: number; column: number };

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

/** Where the GM is in the grid, what is selected, and what is being typed. The row after the last is a spare one. */
export class Cursor {
  /** The text in the open cell, or null while it is only selected. */
  typed = $state<string | null>(null);
  /** Opened by typing over it, so the side arrows leave it. Otherwise they move within its text. */
  overtyped = false;
  problem = $state<string | null>(null);
  wantsFirst = $state(false);
  /** Counts the requests that the cell take the keyboard. */
  calls = $state(0);
  readonly fields: Field[];

  readonly #editing: Editing;
  #at = $state.raw<Place>({ row: 0, column: 1 });
  #corner = $state.raw<Place | null>(null);
  /** Puts the table back as it was before any of the open cell's typing was saved. */
  #restore: Change | null = null;
  #answered = 0;

  constructor(editing: Editing) {
    this.#editing = editing;
    this.fields = $derived(fieldsOf(editing.sheet, this.wantsFirst || editing.sheet.rows.some(({ first }) => first)));
  }

  get length(): number {
    return this.#editing.sheet.rows.length;
  }

  get row(): number {
    return clamp(this.#at.row, this.length);
  }

  get column(): number {
    return clamp(this.#at.column, this.fields.length - 1);
  }

  get field(): Field {
    return this.fields[this.column] ?? 0;
  }

  get text(): string {
    const { rows, weighted } = this.#editing.sheet;
    return textIn(rows[this.row], this.field, weighted);
  }

  /** The end of the selection that moves. */
  get corner(): Place {
    return this.#corner ?? { row: this.row, column: this.column };
  }

  get block(): { top: number; bottom: number; left: number; right: number } {
    const { row, column } = this.corner;
    return {
      top: Math.min(this.row, row),
      bottom: Math.min(Math.max(this.row, row), this.length - 1),
      left: Math.min(this.column, column),
      right: Math.max(this.column, column),
    };
  }

  /** True once for each request, so that a cell which is only drawn anew does not take the keyboard. */
  isCalled(): boolean {
    const called = this.calls !== this.#answered;
    this.#answered = this.calls;
    return called;
  }

  /** Stays where it is if what was typed cannot be kept. */
  go(row: number, column: number): void {
    if (this.close()) [this.#at, this.#corner, this.problem] = [this.#within(row, column, this.length), null, null];
    this.calls += 1;
  }

  extend(row: number, column: number): void {
    if (this.close()) this.#corner = this.#within(row, column, this.length - 1);
  }

  open(text = this.text, { overtyped = false } = {}): void {
    if (this.typed === null) [this.#restore, this.overtyped] = [null, overtyped];
    [this.typed, this.#corner, this.problem] = [text, null, null];
  }

  /** Saves the typing so far, and leaves the cell open. */
  keep(): void {
    const text = this.typed;
    if (text === null || text === this.text) return;
    const { row, field } = this;
    const { weighted } = this.#editing.sheet;
    if (field === 'first') this.wantsFirst = true;
    this.#restore ??= this.#restoring();
    const write = changingRows(row, row, (old) => withText(old, field, text, weighted));
    this.#editing.apply((sheet) => write(withLength(sheet, row + 1)), text);
  }

  close(): boolean {
    if (this.typed === null) return true;
    const unsure = this.field === 'roll' && this.typed !== this.text;
    this.problem = unsure ? rollProblem(this.typed, this.#editing.sheet.weighted) : null;
    if (this.problem) return false;
    this.keep();
    this.typed = null;
    return true;
  }

  cancel(): void {
    if (this.typed !== null && this.#restore) this.#editing.apply(this.#restore);
    [this.typed, this.#corner, this.problem] = [null, null, null];
  }

  clear(): void {
    const { top, bottom, left, right } = this.block;
    const fields = this.fields.slice(left, right + 1).filter((field) => field !== 'roll');
    if (fields.length === 0 || top > bottom) return;
    this.#editing.apply(
      changingRows(top, bottom, (row) => fields.reduce((old, field) => withText(old, field, '', false), row)),
    );
  }

  copy(): string {
    const { top, bottom, left, right } = this.block;
    if (top >= bottom && left === right && !this.text.includes('\n')) return this.text;
    return blockText(this.#editing.sheet, top, bottom, this.fields.slice(left, right + 1));
  }

  paste(text: string): void {
    const { top, left } = this.block;
    const outcome = pasting(text, this.#editing.sheet, this.fields, top, left);
    this.problem = 'problem' in outcome ? outcome.problem : null;
    if ('problem' in outcome) return;
    this.typed = null;
    this.#editing.apply(outcome.change);
  }

  insertRow(side: 'above' | 'below'): void {
    if (!this.close()) return;
    const at = side === 'above' ? this.block.top : this.block.bottom + 1;
    this.#editing.apply(inserting(at));
    this.go(at, Math.max(1, this.column));
  }

  deleteRows(): void {
    if (!this.close()) return;
    const { top, bottom } = this.block;
    if (top <= bottom) this.#editing.apply(deleting(top, bottom));
    this.go(Math.min(top, this.length - 1), this.column);
  }

  moveRows(by: 1 | -1): void {
    if (!this.close()) return;
    const [{ top, bottom }, corner] = [this.block, this.corner];
    if (top > bottom || top + by < 0 || bottom + by >= this.length) return;
    this.#editing.apply(moving(top, bottom, by));
    this.go(this.row + by, this.column);
    this.extend(corner.row + by, corner.column);
  }

  /** The spare row goes again, and a cell gets back its creatures along with its text. */
  #restoring(): Change {
    const { row, field, text } = this;
    const { rows, dice, weighted } = this.#editing.sheet;
    const was = rows[row];
    if (!was) return (sheet) => ({ ...sheet, dice, rows: sheet.rows.slice(0, row) });
    return changingRows(row, row, (old) =>
      field === 'roll' ? withText(old, field, text, weighted) : withEntry(old, field, entryIn(was, field)),
    );
  }

  #within(row: number, column: number, lastRow: number): Place {
    return { row: clamp(row, lastRow), column: clamp(column, this.fields.length - 1) };
  }
}
