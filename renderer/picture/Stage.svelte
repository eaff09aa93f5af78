<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { Point } from '../../shared/map.ts';
  import { ZOOM_STEP } from '../map/hand.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Laying } from './laying.svelte.ts';
  import Mark from './Mark.svelte';
  import { ARROWS } from './marks.ts';
  import { draw, type View } from './overlay.ts';

  type Props = { bitmap: ImageBitmap; laying: Laying; tint: number };
  let { bitmap, laying, tint }: Props = $props();

  const MARGIN_PX = 20;
  /** A press that moves less than this is a click. */
  const DRAG_PX = 5;
  const LENS = { px: 150, power: 3 };

  let width = $state(0);
  let height = $state(0);
  let toolsWidth = $state(0);
  let moved = $state.raw<View | null>(null);
  /** The pixel of the picture that the lens shows. */
  let aim = $state.raw<Point | null>(null);
  let press: { at: Point; view: View; dragged: boolean } | null = null;

  const whole = $derived.by((): View => {
    const room = (pixels: number): number => Math.max(1, pixels - 2 * MARGIN_PX);
    const scale = Math.min(room(width - 2 * toolsWidth) / bitmap.width, room(height) / bitmap.height);
    return { x: (width - bitmap.width * scale) / 2, y: (height - bitmap.height * scale) / 2, scale };
  });
  const view = $derived(moved ?? whole);
  const middle = $derived({ x: width / 2, y: height / 2 });
  const placing = $derived(laying.marks.length < 3);

  const onPicture = ({ x, y }: Point): Point => ({ x: (x - view.x) / view.scale, y: (y - view.y) / view.scale });

  function placeOf(event: MouseEvent & { currentTarget: Element }): Point {
    const { x, y } = event.currentTarget.getBoundingClientRect();
    return { x: event.clientX - x, y: event.clientY - y };
  }

  /** Some of the picture always stays under the middle. */
  function go({ x, y, scale }: View): void {
    const held = (value: number, most: number, size: number): number => Math.min(most, Math.max(most - size, value));
    moved = { x: held(x, middle.x, bitmap.width * scale), y: held(y, middle.y, bitmap.height * scale), scale };
  }

  function zoom(factor: number, anchor = middle): void {
    const scale = Math.max(whole.scale * 0.6, Math.min(Math.max(8, whole.scale), view.scale * factor));
    const { x, y } = onPicture(anchor);
    go({ x: anchor.x - x * scale, y: anchor.y - y * scale, scale });
  }

  function wheel(event: WheelEvent & { currentTarget: Element }): void {
    event.preventDefault();
    // A pinch on a trackpad comes as a wheel with Ctrl held, in much smaller steps.
    const power = event.deltaY * (event.deltaMode ? 16 : 1) * (event.ctrlKey ? 0.01 : 0.002);
    zoom(Math.exp(-Math.max(-0.4, Math.min(0.4, power))), placeOf(event));
  }

  function down(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    press = { at: placeOf(event), view, dragged: false };
  }

  function move(event: PointerEvent & { currentTarget: Element }): void {
    const at = placeOf(event);
    if (press) {
      const [right, lower] = [at.x - press.at.x, at.y - press.at.y];
      press.dragged ||= Math.hypot(right, lower) >= DRAG_PX;
      if (press.dragged) go({ x: press.view.x + right, y: press.view.y + lower, scale: view.scale });
    }
    aim = placing ? onPicture(at) : null;
  }

  function up(): void {
    if (press && !press.dragged) laying.place(onPicture(press.at));
    press = null;
  }

  function key(event: KeyboardEvent): void {
    const [arrow, stride] = [ARROWS[event.key], event.shiftKey ? 50 : 5];
    if (event.ctrlKey || event.metaKey) return;
    if (arrow) go({ ...view, x: view.x - arrow.x * stride, y: view.y - arrow.y * stride });
    else if (event.key === '+' || event.key === '=') zoom(ZOOM_STEP);
    else if (event.key === '-') zoom(1 / ZOOM_STEP);
    else if (event.key === 'Enter') laying.place(onPicture(middle));
    else return;
    event.preventDefault();
  }

  function paint(canvas: HTMLCanvasElement): void {
    draw(canvas, bitmap, view, laying, tint);
    void [width, height];
  }

  function magnify(canvas: HTMLCanvasElement): void {
    const [scale, half] = [view.scale * LENS.power, LENS.px / 2];
    if (aim) draw(canvas, bitmap, { x: half - aim.x * scale, y: half - aim.y * scale, scale }, laying);
  }

  const lensIsInTheWay = $derived(
    aim !== null && aim.x * view.scale + view.x > middle.x && aim.y * view.scale + view.y > middle.y,
  );
</script>

<div class="stage" bind:clientWidth={width} bind:clientHeight={height} onwheel={wheel}>
  <div
    class="sheet"
    data-sheet
    style:left="{view.x}px"
    style:top="{view.y}px"
    style:width="{bitmap.width * view.scale}px"
    style:height="{bitmap.height * view.scale}px"
  ></div>
  <canvas
    class={['picture', { placing }]}
    tabindex="0"
    aria-label="The picture. Arrows move it, plus and minus zoom, and Enter puts a mark in the middle."
    onpointerdown={down}
    onpointermove={move}
    onpointerup={up}
    onpointercancel={() => (press = null)}
    onpointerleave={() => (aim = null)}
    onkeydown={key}
    {@attach paint}
  ></canvas>
  {#if placing}<span class="sight keyed"></span>{/if}
  {#each laying.marks as point, index (index)}
    <Mark {index} {point} {view} {laying} onaim={(at) => (aim = at)} />
  {/each}
  {#if aim}
    <div class={['lens', { aside: lensIsInTheWay }]} style:width="{LENS.px}px" style:height="{LENS.px}px">
      <canvas {@attach magnify}></canvas><span class="sight"></span>
    </div>
  {/if}
  <div class="tools" data-repeats bind:offsetWidth={toolsWidth}>
    <Button small look="quiet" icon={Plus} label="Zoom in" onclick={() => zoom(ZOOM_STEP)} />
    <Button small look="quiet" icon={Minus} label="Zoom out" onclick={() => zoom(1 / ZOOM_STEP)} />
    <Button small look="quiet" icon={Maximize} label="Show the whole picture" onclick={() => (moved = null)} />
  </div>
</div>

<style>
  .stage {
    position: relative;
    height: 100%;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--ground);
    touch-action: none;
    user-select: none;
  }

  .stage > *,
  canvas,
  .sight {
    position: absolute;
  }

  .sheet {
    outline: 1px solid var(--rule-strong);
  }

  canvas {
    width: 100%;
    height: 100%;
    outline-offset: -2px;
    cursor: grab;
  }

  .placing {
    cursor: crosshair;
  }

  .sight {
    inset: calc(50% - 10.5px);
    background:
      linear-gradient(#d6127e 0 0) center / 1px 100% no-repeat,
      linear-gradient(#d6127e 0 0) center / 100% 1px no-repeat;
    pointer-events: none;
  }

  .picture:not(:focus-visible) + .keyed {
    display: none;
  }

  .lens {
    right: var(--gap-s);
    bottom: var(--gap-s);
    overflow: clip;
    border-radius: 50%;
    outline: 2px solid var(--rule-strong);
    background: var(--ground);
    box-shadow: var(--shadow);
    pointer-events: none;
  }

  .lens.aside {
    right: auto;
    left: var(--gap-s);
  }

  .tools {
    top: calc(50% - 2.25rem);
    right: var(--gap-xs);
    display: grid;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
