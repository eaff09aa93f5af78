import { cellAt, centreOf, sameCell } from '../../shared/grid.ts';
import { grown, isWithin } from '../../shared/map-blocks.ts';
import type { Cell, Extent, Grid, Point } from '../../shared/map.ts';
import type { Camera } from './camera.svelte.ts';
import { cellsAround, Stroke, type Brush } from './stroke.ts';

/** `home` is where the keyboard's cursor starts. */
type Setting = { grid: Grid; extent: Extent; brush?: Brush; home: Cell | null; pick: (cell: Cell) => void };

export const ZOOM_STEP = 1.5;
const PAN_PX = 120;
const ARROWS: Partial<Record<string, Cell>> = {
  ArrowLeft: { col: -1, row: 0 },
  ArrowRight: { col: 1, row: 0 },
  ArrowUp: { col: 0, row: -1 },
  ArrowDown: { col: 0, row: 1 },
};

/** What the pointer and the keyboard are doing to the cells. */
export class Hand {
  hovered = $state.raw<Cell | null>(null);
  cursor = $state.raw<Cell | null>(null);
  /** The stroke so far. */
  painted = $state.raw<Cell[]>([]);
  readonly #camera: Camera;
  readonly #setting: () => Setting;
  #stroke: Stroke | null = null;

  constructor(camera: Camera, setting: () => Setting) {
    this.#camera = camera;
    this.#setting = setting;
  }

  get hasBrush(): boolean {
    return this.#setting().brush !== undefined;
  }

  /** What a press would touch. */
  get underBrush(): Cell[] {
    const { grid, brush } = this.#setting();
    const cell = this.cursor ?? this.hovered;
    if (!brush || !cell) return [];
    return cellsAround(grid, cell, brush.joined ? 0 : brush.radius).filter((near) => isWithin(this.#reach(), near));
  }

  hover(point: Point | null): void {
    const cell = point && cellAt(this.#setting().grid, point);
    if (!cell || !this.hovered || !sameCell(cell, this.hovered)) this.hovered = cell;
  }

  click(point: Point): void {
    const { grid, pick } = this.#setting();
    pick(cellAt(grid, point));
  }

  beginStroke(point: Point): void {
    const { grid, brush } = this.#setting();
    if (brush) this.#stroke = new Stroke(grid, brush, this.#reach());
    this.extendStroke(point);
  }

  extendStroke(point: Point): void {
    this.#stroke?.moveTo(point);
    this.painted = this.#stroke?.cells ?? [];
  }

  endStroke(): void {
    const { painted } = this;
    this.dropStroke();
    if (painted.length > 0) this.#setting().brush?.onstroke(painted);
  }

  dropStroke(): void {
    this.#stroke = null;
    this.painted = [];
  }

  /** The pointer takes over from the keyboard. */
  putAway(): void {
    this.cursor = null;
  }

  showCursor(): void {
    const { grid, home } = this.#setting();
    this.#moveCursor(home ?? cellAt(grid, this.#camera.view));
  }

  /** Tells whether the key meant anything here. */
  press({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    if (ctrlKey || metaKey || altKey) return false;
    const [arrow, camera, { cursor }] = [ARROWS[key], this.#camera, this];
    const steering = cursor && centreOf(this.#setting().grid, cursor);
    if (arrow && shiftKey) camera.pan({ x: -arrow.col * PAN_PX, y: -arrow.row * PAN_PX }, true);
    else if (arrow && cursor) this.#moveCursor({ col: cursor.col + arrow.col, row: cursor.row + arrow.row });
    else if (arrow || key === 'Home') this.showCursor();
    else if (key === '+' || key === '=') {
      camera.zoom(ZOOM_STEP);
      if (steering) camera.reveal(steering);
    } else if (key === '-') camera.zoom(1 / ZOOM_STEP);
    else if (key === '0') camera.fit();
    else if (key === 'Escape' && this.#stroke) this.dropStroke();
    else if ((key === 'Enter' || key === ' ') && cursor) this.#act(cursor);
    else return false;
    return true;
  }

  /** With a joined brush, one press begins the line and the next ends it. */
  #act(cell: Cell): void {
    const { grid, brush, pick } = this.#setting();
    if (!brush) return pick(cell);
    if (this.#stroke) return this.endStroke();
    this.beginStroke(centreOf(grid, cell));
    if (!brush.joined) this.endStroke();
  }

  #moveCursor({ col, row }: Cell): void {
    const { from, to } = this.#reach();
    const cell = { col: Math.max(from.col, Math.min(to.col, col)), row: Math.max(from.row, Math.min(to.row, row)) };
    const centre = centreOf(this.#setting().grid, cell);
    this.cursor = cell;
    this.extendStroke(centre);
    this.#camera.reveal(centre);
  }

  #reach(): Extent {
    return grown(this.#setting().extent, this.hasBrush ? 1 : 0);
  }
}
