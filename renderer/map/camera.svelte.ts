import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from '../../shared/grid.ts';
import type { Box } from './layout.ts';

/** The point of the map that is in the middle, and how many pixels one of the grid's units takes. */
type View = Point & { scale: number };

/** In pixels. */
type Frame = { width: number; height: number };

const CELL_AREA = 2.6;
/** Zooming out stops at so many cells, as the cost of a redraw grows with them. */
const MOST_CELLS_IN_VIEW = 1600;
const SCALES = { legible: 13, comfortable: 32, largestFit: 64, largest: 120 };
const MARGIN_PX = 12;
const GLIDE_MS = 350;

function between(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** What a frame shows, in the grid's units. */
export function boxOf({ x, y, scale }: View, { width, height }: Frame): Box {
  const [across, down] = [width / 2 / scale, height / 2 / scale];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

/** Which part of one map is in its frame. */
export class Camera {
  readonly #frame: Frame;
  readonly #bounds: Box;
  readonly #focus: Point;
  /** Null until the first move. Till then the opening view follows the frame's size. */
  #moved = $state.raw<Tween<View> | null>(null);

  /** It opens on the whole map, or around `focus` where the whole would be too small to read. */
  constructor(frame: Frame, bounds: Box, focus: Point) {
    this.#frame = frame;
    this.#bounds = bounds;
    this.#focus = focus;
  }

  get view(): View {
    return this.#held(this.#moved?.current ?? this.#opening());
  }

  fit(): void {
    this.#go({ ...this.#target(), scale: this.#smallestScale() }, true);
  }

  /** Moves no further than it takes to show a cell and its neighbours. */
  reveal(point: Point): void {
    const { x, y, scale } = this.#target();
    const near = (value: number, wanted: number, pixels: number): number => {
      const slack = Math.max(0, pixels / 2 / scale - 3);
      return between(wanted - slack, value, wanted + slack);
    };
    const next = this.#held({ x: near(x, point.x, this.#frame.width), y: near(y, point.y, this.#frame.height), scale });
    if (Math.hypot(next.x - x, next.y - y) * scale >= 1) this.#go(next, true);
  }

  pan(pixels: Point): void {
    const { x, y, scale } = this.view;
    this.#go({ x: x - pixels.x / scale, y: y - pixels.y / scale, scale }, false);
  }

  /** Keeps still what lies under `anchor`, in pixels from the frame's middle. Without one, it glides. */
  zoom(factor: number, anchor?: Point): void {
    const { x, y, scale } = this.#target();
    const next = between(this.#smallestScale(), scale * factor, SCALES.largest);
    const shift = 1 / scale - 1 / next;
    this.#go({ x: x + (anchor?.x ?? 0) * shift, y: y + (anchor?.y ?? 0) * shift, scale: next }, !anchor);
  }

  #opening(): View {
    const fitting = this.#fittingScale();
    const whole = fitting >= Math.max(SCALES.legible, this.#smallestScale());
    return { ...this.#focus, scale: whole ? fitting : SCALES.comfortable };
  }

  #target(): View {
    return this.#held(this.#moved?.target ?? this.#opening());
  }

  #fittingScale(): number {
    const { left, right, top, bottom } = this.#bounds;
    const { width, height } = this.#frame;
    const fitting = (pixels: number, units: number): number => Math.max(1, pixels - 2 * MARGIN_PX) / units;
    return Math.min(fitting(width, right - left), fitting(height, bottom - top), SCALES.largestFit);
  }

  #smallestScale(): number {
    const { width, height } = this.#frame;
    return Math.max(this.#fittingScale(), Math.sqrt((width * height) / (MOST_CELLS_IN_VIEW * CELL_AREA)));
  }

  /** The map cannot be pushed out of its frame, and lies in the middle where there is room to spare. */
  #held(view: View): View {
    const { left, right, top, bottom } = this.#bounds;
    const scale = Math.max(this.#smallestScale(), view.scale);
    const held = (value: number, low: number, high: number, pixels: number): number => {
      const play = Math.max(0, (high - low) / 2 - (pixels / 2 - MARGIN_PX) / scale);
      return between((low + high) / 2 - play, value, (low + high) / 2 + play);
    };
    return { x: held(view.x, left, right, this.#frame.width), y: held(view.y, top, bottom, this.#frame.height), scale };
  }

  #go(view: View, glide: boolean): void {
    this.#moved ??= new Tween(this.view, { easing: cubicOut });
    void this.#moved.set(this.#held(view), { duration: glide && !prefersReducedMotion.current ? GLIDE_MS : 0 });
  }
}
