<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { cellKey, centreOf } from '../../shared/grid.ts';
  import { grown, overlapOf } from '../../shared/map-blocks.ts';
  import type { Cell } from '../../shared/map.ts';
  import Problem from '../ui/Problem.svelte';
  import { Camera } from './camera.svelte.ts';
  import { describeCell } from './describe.ts';
  import { drawMap } from './draw/index.ts';
  import { followFonts } from './fonts.ts';
  import { steering } from './gestures.ts';
  import { Hand } from './hand.svelte.ts';
  import { boundsOf, boxOf, spanOf } from './layout.ts';
  import type MapCanvas from './MapCanvas.svelte';
  import MapMargin from './MapMargin.svelte';
  import MapOverlay from './MapOverlay.svelte';
  import { blocksOver, stepAt } from './patch.ts';
  import { stageOf } from './stage.svelte.ts';

  let {
    map,
    party = null,
    reachable = [],
    selected = null,
    route = [],
    ...rest
  }: ComponentProps<typeof MapCanvas> = $props();
  const { compact = false, brush, onpick } = $derived(rest);
  const hint = $props.id();

  const STRIP_SCALE = 28;
  /** So many cells beyond the frame are fetched before they are panned to. */
  const AHEAD = 4;

  const stage = stageOf(() => map, untrack(() => rest.audience) ?? 'gm');
  const { scene, extent } = $derived(stage);
  const { grid, naming } = $derived(scene);
  const frame = $state({ width: 0, height: 0 });
  let canvas = $state<HTMLCanvasElement>();

  const focus = $derived(centreOf(grid, party ?? selected ?? extent.from));
  const bounds = $derived(brush ? boundsOf(grid, grown(extent, 1), scene.picture) : scene.bounds);
  const camera = new Camera(
    frame,
    () => bounds,
    untrack(() => (selected ? centreOf(grid, selected) : party ? focus : null)),
  );
  const hand = new Hand(camera, () => ({ grid, extent, brush, home: selected ?? party, pick }));
  const view = $derived(compact ? { ...focus, scale: STRIP_SCALE } : camera.view);
  const box = $derived(boxOf(view, frame));
  const hovered = $derived(hand.hovered && scene.patch.at(hand.hovered) ? hand.hovered : null);

  // Text, unlike an object, is equal after a reload that changed nothing, so nothing is redone for it.
  const partyKey = $derived(party && cellKey(party));
  const selectedKey = $derived(selected && cellKey(selected));

  function reveal(cell: Cell | null): void {
    if (cell && frame.width > 0) camera.reveal(centreOf(grid, cell));
  }

  function pick(cell: Cell): void {
    const { patch } = scene;
    if (patch.step > 1 || !patch.covers(cell)) void stage.feed.find(cell).then((found) => found && onpick?.(cell));
    else if (patch.at(cell)) onpick?.(cell);
  }

  function press(event: KeyboardEvent): void {
    if (!hand.press(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  $effect(() => void (partyKey && untrack(() => reveal(party))));
  $effect(() => void (selectedKey && untrack(() => reveal(selected))));

  $effect(() => {
    const step = stepAt(view.scale);
    if (frame.width > 0) stage.feed.want(blocksOver(overlapOf(grown(spanOf(grid, box), AHEAD * step), extent), step));
  });

  $effect(() => {
    followFonts();
    void partyKey;
    const density = devicePixelRatio.current ?? 1;
    if (!canvas || frame.width === 0 || frame.height === 0) return;
    drawMap(canvas, { ...scene, party: untrack(() => party) }, { view, frame, density });
  });
</script>

<div class="canvas">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div
    class={['frame', { picking: onpick && hovered, painting: brush }]}
    role={compact ? 'group' : 'application'}
    aria-label="Map"
    aria-describedby={compact ? undefined : hint}
    aria-busy={stage.busy || camera.isGliding}
    tabindex={compact ? undefined : 0}
    title={hovered && !brush ? describeCell(scene, hovered) : undefined}
    data-map={'id' in map ? map.id : undefined}
    data-grid={JSON.stringify({ grid, naming })}
    data-view="{view.x} {view.y} {view.scale}"
    bind:clientWidth={frame.width}
    bind:clientHeight={frame.height}
    onkeydown={press}
    onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && hand.showCursor()}
    onblur={() => hand.putAway()}
    onpointerdown={() => hand.putAway()}
    {@attach !compact && steering(camera, hand)}
  >
    <canvas bind:this={canvas} aria-hidden="true"></canvas>
    {#if frame.width > 0}
      <MapOverlay
        {...{ grid, naming, box, hand, party, selected, route, onpick }}
        mapId={'id' in map && rest.audience === 'gm' ? map.id : null}
        scale={view.scale}
        joined={brush?.joined ?? false}
        hovered={onpick && !brush ? hovered : null}
        reachable={onpick && !brush ? reachable : []}
        onreach={reveal}
      />
    {/if}
  </div>
  {#if stage.trouble}<Problem text={stage.trouble} />{/if}
  {#if !compact}
    <MapMargin {scene} {camera} />
    <p id={hint} hidden>
      Arrows move from cell to cell, and Enter {brush ? 'paints' : 'picks one'}. Shift and an arrow pans. Plus and minus
      zoom, and 0 fits the map.
    </p>
    <p class="spoken" aria-live="polite">{hand.cursor ? describeCell(scene, hand.cursor) : ''}</p>
  {/if}
</div>

<style>
  .canvas {
    position: relative;
    display: flex;
    flex-direction: column;
    width: 100%;
    height: 100%;
    background: var(--ground);
    user-select: none;
  }

  .frame {
    position: relative;
    flex: 1;
    outline: none;
    touch-action: none;
  }

  .picking {
    cursor: pointer;
  }

  .painting {
    cursor: crosshair;
  }

  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  .spoken {
    position: absolute;
    top: var(--gap-s);
    left: var(--gap-s);
    max-width: calc(100% - var(--gap-l));
    font-family: var(--serif);
    pointer-events: none;
  }

  .spoken:not(:empty) {
    padding: 0.1rem var(--gap-s);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: var(--page);
  }

  /* Over the canvas, which would hide the frame's own outline. */
  .frame:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    pointer-events: none;
  }
</style>
