import type { Attachment } from 'svelte/attachments';
import type { Point } from '../../shared/map.ts';
import type { Camera } from './camera.svelte.ts';
import type { Hand } from './hand.svelte.ts';
import { wheelReader } from './wheel.ts';

/** A press that moves less than this is a click. */
const DRAG_PX = 5;

/** Dragging pans, or paints if the hand has a brush. Then the other buttons, Shift and two fingers still pan. */
export function steering(camera: Camera, hand: Hand): Attachment<HTMLElement> {
  return (frame) => {
    const pointers = new Map<number, Point>();
    const readWheel = wheelReader();
    let dragged = false;
    let painting = false;

    function placeOf(event: MouseEvent): Point {
      const { x, y, width, height } = frame.getBoundingClientRect();
      return { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 };
    }

    const pointOf = (event: MouseEvent): Point => camera.pointAt(placeOf(event));

    function press(event: PointerEvent): void {
      if (event.isPrimary) pointers.clear();
      dragged = pointers.size > 0;
      pointers.set(event.pointerId, placeOf(event));
      hand.dropStroke();
      painting = hand.hasBrush && !dragged && event.button === 0 && !event.shiftKey;
      if (!painting) return;
      frame.setPointerCapture(event.pointerId);
      hand.beginStroke(pointOf(event));
    }

    function move(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      hand.hover(pointOf(event));
      if (!from || event.buttons === 0) return;
      const to = placeOf(event);
      if (painting) {
        pointers.set(event.pointerId, to);
        return hand.extendStroke(pointOf(event));
      }
      if (!dragged && distance(from, to) < DRAG_PX) return;
      dragged = true;
      frame.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, to);
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) camera.zoom(distance(to, other) / Math.max(1, distance(from, other)), to);
      camera.pan({ x: (to.x - from.x) / pointers.size, y: (to.y - from.y) / pointers.size });
    }

    function release(event: PointerEvent): void {
      pointers.delete(event.pointerId);
      if (painting && event.type === 'pointerup') hand.endStroke();
      else hand.dropStroke();
      painting = false;
    }

    /** A cell that is a button takes its own clicks, but not the one that ends a drag. */
    function click(event: MouseEvent): void {
      if (event.detail === 0) return;
      if (dragged || hand.hasBrush) event.stopPropagation();
      else if (!(event.target as Element).matches('[role=button]')) hand.click(pointOf(event));
    }

    function turn(event: WheelEvent): void {
      event.preventDefault();
      const wanted = readWheel(event);
      if ('zoom' in wanted) camera.zoom(wanted.zoom, placeOf(event));
      else camera.pan(wanted.pan);
      hand.hover(pointOf(event));
    }

    const listening = new AbortController();
    const { signal } = listening;
    frame.addEventListener('pointerdown', press, { signal });
    frame.addEventListener('pointermove', move, { signal });
    frame.addEventListener('pointerup', release, { signal });
    frame.addEventListener('pointercancel', release, { signal });
    frame.addEventListener('pointerleave', () => hand.hover(null), { signal });
    frame.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    frame.addEventListener('click', click, { signal, capture: true });
    frame.addEventListener('wheel', turn, { signal, passive: false });
    return () => listening.abort();
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
