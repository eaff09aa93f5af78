import { cubicOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from '../../shared/map.ts';
import { middleOf, type Box, type Frame, type View } from './layout.ts';

const SCALES = { legible: 13, comfortable: 32, largestFit: 64, largest: 120 };
const MARGIN_PX = 12;
const GLIDE_MS = 350;

function between(low: number, value: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Which part of one map is in its frame. */
export class Camera {
  readonly #frame: Frame;
  readonly #bounds: () => Box;
  readonly #focus: Point | null;
  /** Null until the first move. Till then the opening view follows the frame's size. */
  #moved = $state.raw<Tween<View> | null>(null);

  /** It opens on the whole map, or around any `focus` where the whole would be too small to read. */
  constructor(frame: Frame, bounds: () => Box, focus: Point | null) {
    this.#frame = frame;
    this.#bounds = bounds;
    this.#focus = focus;
  }

  get view(): View {
    return this.#held(this.#moved?.current ?? this.#opening());
  }

  get isGliding(): boolean {
    const { current, target } = this.#moved ?? {};
    if (!current || !target) return false;
    return Math.hypot(current.x - target.x, current.y - target.y, current.scale - target.scale) > 1e-9;
  }

  /** The point of the map that lies so many pixels from the frame's middle. */
  pointAt(pixels: Point): Point {
    const { x, y, scale } = this.view;
    return { x: x + pixels.x / scale, y: y + pixels.y / scale };
  }

  fit(): void {
    this.#go({ ...this.#target(), scale: this.#fittingScale() }, true);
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

  pan(pixels: Point, glide = false): void {
    const { x, y, scale } = glide ? this.#target() : this.view;
    this.#go({ x: x - pixels.x / scale, y: y - pixels.y / scale, scale }, glide);
  }

  /** Keeps still what lies under `anchor`, in pixels from the frame's middle. Without one, it glides. */
  zoom(factor: number, anchor?: Point): void {
    const { x, y, scale } = this.#target();
    const next = between(this.#fittingScale(), scale * factor, SCALES.largest);
    const shift = 1 / scale - 1 / next;
    this.#go({ x: x + (anchor?.x ?? 0) * shift, y: y + (anchor?.y ?? 0) * shift, scale: next }, !anchor);
  }

  #opening(): View {
    const fitting = this.#fittingScale();
    if (this.#focus && fitting < SCALES.legible) return { ...this.#focus, scale: SCALES.comfortable };
    return { ...middleOf(this.#bounds()), scale: fitting };
  }

  #target(): View {
    return this.#held(this.#moved?.target ?? this.#opening());
  }

  #fittingScale(): number {
    const { left, right, top, bottom } = this.#bounds();
    const { width, height } = this.#frame;
    const fitting = (pixels: number, units: number): number => Math.max(1, pixels - 2 * MARGIN_PX) / units;
    return Math.min(fitting(width, right - left), fitting(height, bottom - top), SCALES.largestFit);
  }

  /** The map cannot be pushed out of its frame, and lies in the middle where there is room to spare. */
  #held(view: View): View {
    const { left, right, top, bottom } = this.#bounds();
    const scale = Math.max(this.#fittingScale(), view.scale);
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
