import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from '../../shared/grid.ts';
import type { Box } from './layout.ts';

/** The point of the map that is in the middle, and how many pixels one of the grid's units takes. */
type View = Point & { scale: number };

const CELL_AREA = 2.6;
/** Zooming out stops at so many cells, which a slow laptop still draws smoothly. */
const MOST_CELLS_IN_VIEW = 1600;
const SCALES = { legible: 13, comfortable: 32, largestFit: 64, largest: 120 };
const MARGIN_PX = 12;
const GLIDE_MS = 350;

function between(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Which part of a map is in its frame. */
export class Camera {
  width = $state(0);
  height = $state(0);
  /** Whether the GM has panned or zoomed, after which a new size of frame leaves the view alone. */
  steered = false;

  readonly #bounds: () => Box;
  readonly #view = new Tween<View>({ x: 0, y: 0, scale: SCALES.comfortable }, { easing: cubicOut });

  constructor(bounds: () => Box) {
    this.#bounds = bounds;
  }

  get scale(): number {
    return this.#view.current.scale;
  }

  /** What is in the frame, in the grid's units. */
  get box(): Box {
    const { x, y, scale } = this.#view.current;
    const [across, down] = [this.width / 2 / scale, this.height / 2 / scale];
    return { left: x - across, right: x + across, top: y - down, bottom: y + down };
  }

  /** Shows the whole map, or the ground around `focus` where the whole would be too small to read. */
  open(focus: Point): void {
    const whole = this.#fittingScale() >= Math.max(SCALES.legible, this.#smallestScale());
    this.#go({ ...focus, scale: whole ? this.#fittingScale() : SCALES.comfortable }, false);
  }

  fit(): void {
    this.#steer({ ...this.#view.target, scale: this.#smallestScale() }, true);
  }

  centre(point: Point, scale: number, glide: boolean): void {
    this.#show({ ...point, scale }, glide);
  }

  /** Moves no further than it takes to show a cell and its neighbours. */
  reveal(point: Point): void {
    const { x, y, scale } = this.#view.target;
    const slack = (pixels: number): number => Math.max(0, pixels / 2 / scale - 3);
    const [across, down] = [slack(this.width), slack(this.height)];
    this.#go(
      { x: between(point.x - across, x, point.x + across), y: between(point.y - down, y, point.y + down), scale },
      true,
    );
  }

  pan(pixels: Point): void {
    const { x, y, scale } = this.#view.target;
    this.#steer({ x: x - pixels.x / scale, y: y - pixels.y / scale, scale }, false);
  }

  /** Keeps still what lies under `anchor`, in pixels from the frame's middle. Without one, it glides. */
  zoom(factor: number, anchor?: Point): void {
    const { x, y, scale } = this.#view.target;
    const next = between(this.#smallestScale(), scale * factor, SCALES.largest);
    const shift = 1 / scale - 1 / next;
    this.#steer({ x: x + (anchor?.x ?? 0) * shift, y: y + (anchor?.y ?? 0) * shift, scale: next }, !anchor);
  }

  #fittingScale(): number {
    const { left, right, top, bottom } = this.#bounds();
    const fitting = (pixels: number, units: number): number => Math.max(1, pixels - 2 * MARGIN_PX) / units;
    return Math.min(fitting(this.width, right - left), fitting(this.height, bottom - top), SCALES.largestFit);
  }

  #smallestScale(): number {
    return Math.max(this.#fittingScale(), Math.sqrt((this.width * this.height) / (MOST_CELLS_IN_VIEW * CELL_AREA)));
  }

  #steer(view: View, glide: boolean): void {
    this.steered = true;
    this.#go(view, glide);
  }

  /** The map cannot be pushed out of its frame, and lies in the middle where there is room to spare. */
  #go({ x, y, scale }: View, glide: boolean): void {
    const { left, right, top, bottom } = this.#bounds();
    const held = (value: number, low: number, high: number, pixels: number): number => {
      const play = Math.max(0, (high - low) / 2 - (pixels / 2 - MARGIN_PX) / scale);
      return between((low + high) / 2 - play, value, (low + high) / 2 + play);
    };
    this.#show({ x: held(x, left, right, this.width), y: held(y, top, bottom, this.height), scale }, glide);
  }

  #show(view: View, glide: boolean): void {
    void this.#view.set(view, { duration: glide && !prefersReducedMotion.current ? GLIDE_MS : 0 });
  }
}
