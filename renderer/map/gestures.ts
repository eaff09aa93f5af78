import type { Attachment } from 'svelte/attachments';
import type { Point } from '../../shared/grid.ts';
import type { Camera } from './camera.svelte.ts';

/** A press that moves less than this is a click. */
const DRAG_PX = 5;
const LINE_PX = 16;

/** Pans by dragging, and zooms by the wheel or a pinch. */
export function steering(camera: Camera): Attachment<SVGSVGElement> {
  return (frame) => {
    const pointers = new Map<number, Point>();
    let dragged = false;

    function placeOf(event: MouseEvent): Point {
      const { x, y, width, height } = frame.getBoundingClientRect();
      return { x: event.clientX - x - width / 2, y: event.clientY - y - height / 2 };
    }

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      if (event.isPrimary) pointers.clear();
      dragged = pointers.size > 0;
      pointers.set(event.pointerId, placeOf(event));
    }

    function move(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      if (!from || event.buttons === 0) return;
      const to = placeOf(event);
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
    }

    function swallowClickOfDrag(event: MouseEvent): void {
      if (dragged && event.detail > 0) event.stopPropagation();
    }

    function turn(event: WheelEvent): void {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PX);
      // A pinch on a trackpad comes as a wheel with Ctrl held, in much smaller steps.
      const power = pixels * (event.ctrlKey ? 0.01 : 0.002);
      camera.zoom(Math.exp(-Math.max(-0.4, Math.min(0.4, power))), placeOf(event));
    }

    const listening = new AbortController();
    const { signal } = listening;
    frame.addEventListener('pointerdown', press, { signal });
    frame.addEventListener('pointermove', move, { signal });
    frame.addEventListener('pointerup', release, { signal });
    frame.addEventListener('pointercancel', release, { signal });
    frame.addEventListener('click', swallowClickOfDrag, { signal, capture: true });
    frame.addEventListener('wheel', turn, { signal, passive: false });
    return () => listening.abort();
  };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
