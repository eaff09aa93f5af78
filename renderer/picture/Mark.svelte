<script lang="ts">
  import type { Point } from '../../shared/map.ts';
  import type { Laying } from './laying.svelte.ts';
  import { ARROWS } from './marks.ts';
  import type { View } from './overlay.ts';

  type Props = { index: number; point: Point; view: View; laying: Laying; onaim: (at: Point | null) => void };
  let { index, point, view, laying, onaim }: Props = $props();
  let held: { pointer: Point; from: Point } | null = null;

  function moveTo(next: Point): void {
    laying.move(index, next);
    onaim(next);
  }

  function down(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    event.currentTarget.focus();
    held = { pointer: { x: event.clientX, y: event.clientY }, from: point };
    onaim(point);
  }

  function drag({ clientX, clientY }: PointerEvent): void {
    if (!held) return;
    const { pointer, from } = held;
    moveTo({ x: from.x + (clientX - pointer.x) / view.scale, y: from.y + (clientY - pointer.y) / view.scale });
  }

  function drop(): void {
    held = null;
    onaim(null);
    laying.settle();
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // On the screen, so that it is finer the closer the GM looks.
    const stride = (event.shiftKey ? 5 : 0.5) / view.scale;
    moveTo({ x: point.x + arrow.x * stride, y: point.y + arrow.y * stride });
  }
</script>

<button
  type="button"
  aria-label="Mark {index + 1}"
  title="Drag it, or nudge it with the arrow keys"
  style:left="{view.x + point.x * view.scale}px"
  style:top="{view.y + point.y * view.scale}px"
  onpointerdown={down}
  onpointermove={drag}
  onlostpointercapture={drop}
  onkeydown={nudge}
  onkeyup={() => laying.settle()}
  onblur={() => onaim(null)}
>
  <span>{index + 1}</span>
</button>

<style>
  button {
    position: absolute;
    width: 23px;
    height: 23px;
    border: 2px solid #d6127e;
    border-radius: 50%;
    background: radial-gradient(#d6127e 1.5px, #fff 2px, #fff0 3.5px);
    box-shadow: 0 0 0 1px #fff;
    cursor: move;
    translate: -50% -50%;
  }

  span {
    position: absolute;
    right: 85%;
    bottom: 85%;
    width: 1rem;
    border-radius: 50%;
    background: #d6127e;
    color: #fff;
    font: 700 var(--text-xs) / 1rem var(--sans);
  }
</style>
