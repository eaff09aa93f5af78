import { cellName, parseCellName } from '../../shared/cell-names.ts';
import { MOST_PICTURE_CELLS } from '../../shared/picture-files.ts';
import { cellAt, centreOf } from '../../shared/grid.ts';
import { extentOf } from '../../shared/map-blocks.ts';
import type { Cell, Extent, Grid, Naming, Point } from '../../shared/map.ts';
import type { PictureLay } from '../../shared/views/pictures.ts';
import { withCellNamed } from '../atlas/numbering.ts';
import { countCells, type Sampler } from './count.ts';
import { applied, faultOf, fit, frameOf, gridWith, inverted, markedCells, markedCentres } from './fit.ts';
import type { Affine, Span, Three } from './fit.ts';

export type Side = 'left' | 'top' | 'right' | 'bottom';
export type Paper = { width: number; height: number; sample: Sampler };

const NO_MARGINS: Record<Side, number> = { left: 0, top: 0, right: 0, bottom: 0 };
const FIRST: Cell = { col: 1, row: 1 };
/** Where the cells cannot be counted, the GM starts from so many across. */
const GUESSED_COLS = 10;

/**
 * A grid being laid on a picture. Cells keep their columns and rows through a refit, and so all that is written in
 * them. What must be found is which of them mark 1 is on: on the same picture, the one that lay there; on a revised
 * one, the one whose number the GM gives.
 */
export class Laying {
  marks = $state.raw<Point[]>([]);
  span = $state.raw<Span>({ grid: gridWith('hex-flat', FIRST, true), cols: 2, rows: 2 });
  first = $state.raw(FIRST);
  naming = $state.raw<Naming>({ style: 'digits' });
  /** How many more cells lie beyond the marks and the map's old edges. Fewer than none trims. */
  margins = $state({ ...NO_MARGINS });
  /** Whether the picture told its grid, when last asked. */
  counted = $state<boolean | null>(null);
  revised = $state(false);

  readonly before: PictureLay | undefined;
  #paper: Paper;
  #countedAt: Point[] = [];

  constructor(paper: Paper, before?: PictureLay) {
    this.#paper = paper;
    this.before = before;
    if (!before) return;
    this.naming = before.naming;
    if (!before.extent) return;
    const { from, to } = before.extent;
    const [cols, rows] = [to.col - from.col + 1, to.row - from.row + 1];
    this.first = from;
    this.span = { grid: before.grid, cols: Math.max(2, cols), rows: Math.max(2, rows) };
    this.margins = { ...NO_MARGINS, right: cols - this.span.cols, bottom: rows - this.span.rows };
    const toPixels = inverted(before.picture.toMap);
    this.marks = this.#countedAt = markedCentres(this.span, from).map((centre) => applied(toPixels, centre));
  }

  get cells(): Three<Cell> {
    return markedCells(this.span, this.first);
  }

  get extent(): Extent {
    const [{ from, to }, { left, top, right, bottom }] = [this.#untrimmed, this.margins];
    return {
      from: { col: from.col - left, row: from.row - top },
      to: { col: to.col + right, row: to.row + bottom },
    };
  }

  /** Marks may widen a map, but never narrow it: only a trim removes cells. */
  get #untrimmed(): Extent {
    const old = this.before?.extent;
    return extentOf([...this.cells, ...(old ? [old.from, old.to] : [])])!;
  }

  get size(): { cols: number; rows: number } {
    const { from, to } = this.extent;
    return { cols: to.col - from.col + 1, rows: to.row - from.row + 1 };
  }

  get fault(): string | null {
    const { cols, rows } = this.size;
    if (cols < 1 || rows < 1) return 'The edges are trimmed so far that no cell is left.';
    if (cols * rows > MOST_PICTURE_CELLS) return `A picture may have ${MOST_PICTURE_CELLS} cells, not ${cols * rows}.`;
    return this.#three && faultOf(this.#three);
  }

  /** Null until three marks make a grid. */
  get toMap(): Affine | null {
    return this.#three && !this.fault ? fit(this.#three, this.span, this.first) : null;
  }

  get #three(): Three<Point> | null {
    return this.marks.length === 3 ? (this.marks as Three<Point>) : null;
  }

  /** The marks keep their places on the sheet, which is often right for a revised picture. */
  changePaper(paper: Paper): void {
    const [across, down] = [paper.width / this.#paper.width, paper.height / this.#paper.height];
    this.#paper = paper;
    this.revised = this.before !== undefined;
    if (this.revised) this.marks = this.#countedAt = this.marks.map(({ x, y }) => ({ x: x * across, y: y * down }));
    else this.clear();
  }

  clear(): void {
    this.marks = this.#countedAt = [];
    this.margins = { ...NO_MARGINS };
    this.counted = null;
  }

  place(point: Point): void {
    if (this.#three) return;
    this.marks = [...this.marks, point];
    this.settle();
  }

  move(index: number, point: Point): void {
    this.marks = this.marks.with(index, point);
  }

  /** After a move. A mark that has left its cell calls for a new count, and a nudge does not. */
  settle(): void {
    const { toMap, before } = this;
    const [corner] = this.marks;
    if (!toMap || !corner) return;
    const hasLeft = this.marks.some((mark, index) => {
      const old = this.#countedAt[index];
      const [from, to] = [applied(toMap, old ?? mark), applied(toMap, mark)];
      return !old || Math.hypot(to.x - from.x, to.y - from.y) > (this.counted === false ? 0.2 : 0.8);
    });
    if (!hasLeft) return;
    if (before && !this.revised) this.first = cellAt(before.grid, applied(before.picture.toMap, corner));
    this.count();
  }

  count(): void {
    const marks = this.#three;
    if (!marks || faultOf(marks)) return;
    const span = countCells(this.#paper.sample, marks, this.first, this.before?.grid);
    if (span) this.span = span;
    else if (this.counted === null && !this.before) this.span = this.#guess(marks, this.span.grid);
    this.counted = span !== null;
    this.#countedAt = marks;
  }

  /** Reaches to the last cells whose centres are on the picture. */
  fill(): void {
    const { toMap, first, span } = this;
    if (!toMap) return;
    const toPixels = inverted(toMap);
    const middle = { col: first.col + (span.cols >> 1), row: first.row + (span.rows >> 1) };
    const reach = (start: Cell, right: number, down: number): number => {
      for (let steps = 1; ; steps++) {
        const cell = { col: start.col + right * steps, row: start.row + down * steps };
        const { x, y } = applied(toPixels, centreOf(span.grid, cell));
        if (x < 0 || y < 0 || x > this.#paper.width || y > this.#paper.height) return steps - 1;
      }
    };
    const last = { col: first.col + span.cols - 1, row: first.row + span.rows - 1 };
    const { from, to } = this.#untrimmed;
    this.margins = {
      left: reach({ ...middle, col: first.col }, -1, 0) - (first.col - from.col),
      top: reach({ ...middle, row: first.row }, 0, -1) - (first.row - from.row),
      right: reach({ ...middle, col: last.col }, 1, 0) - (to.col - last.col),
      bottom: reach({ ...middle, row: last.row }, 0, 1) - (to.row - last.row),
    };
  }

  /** Takes the number that is printed at mark 1, and its style. False if it is no number of a cell. */
  number(text: string, way: Pick<Naming, 'swapped' | 'rowsUp'> = this.naming): boolean {
    if (this.revised) {
      const cell = parseCellName(this.naming, text);
      if (!cell) return false;
      this.first = cell;
      this.count();
      return true;
    }
    const style = /^\s*[a-z]/i.test(text) ? 'letter-number' : /[a-z]/i.test(text) ? 'number-letter' : 'digits';
    const { swapped = false, rowsUp = false } = way;
    const naming = withCellNamed({ style, swapped, rowsUp }, this.first, text);
    if (naming) this.naming = naming;
    return naming !== null;
  }

  nameOf(cell: Cell): string {
    return cellName(this.naming, cell);
  }

  #guess(marks: Three<Point>, grid: Grid): Span {
    const [a, b, c, d] = frameOf(marks);
    return {
      grid,
      cols: GUESSED_COLS,
      rows: Math.max(2, Math.round((GUESSED_COLS * Math.hypot(c, d)) / Math.hypot(a, b))),
    };
  }
}
