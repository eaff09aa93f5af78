<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import { untrack } from 'svelte';
  import { cellKey, cellName, centreOf } from '../../shared/grid.ts';
  import type { Cell, MapCell, MapDrawing } from '../../shared/map.ts';
  import Button from '../ui/Button.svelte';
  import { boxOf, Camera } from './camera.svelte.ts';
  import { steering } from './gestures.ts';
  import { cellsBetween, layOut, outlineOf, spanOf } from './layout.ts';
  import { networksOf } from './lines.ts';
  import MapArtwork from './MapArtwork.svelte';
  import MapLabels from './MapLabels.svelte';
  import PartyToken from './PartyToken.svelte';
  import PathIcon from './PathIcon.svelte';
  import { tintOf } from './tints.ts';

  type Props = {
    map: MapDrawing;
    party?: Cell | null;
    reachable?: Cell[];
    selected?: Cell | null;
    /** A low strip that follows the party, with no controls. */
    compact?: boolean;
    onpick?: (cell: Cell) => void;
  };
  let { map, party = null, reachable = [], selected = null, compact = false, onpick }: Props = $props();

  const STRIP_SCALE = 28;
  const ZOOM_STEP = 1.5;

  const frame = $state({ width: 0, height: 0 });
  const layout = $derived(layOut(map));
  const networks = $derived(networksOf(map));
  const focus = $derived(centreOf(map.grid, party ?? map.cells[0] ?? { col: 0, row: 0 }));

  // Text and numbers, unlike objects, are equal after a reload that changed nothing, so nothing is redone for it.
  const extent = $derived(JSON.stringify(layout.bounds));
  const partyKey = $derived(party && cellKey(party));
  const selectedKey = $derived(selected && cellKey(selected));

  const camera = $derived.by(() => {
    void extent;
    return untrack(() => new Camera(frame, layout.bounds, focus));
  });
  const view = $derived(compact ? { ...focus, scale: STRIP_SCALE } : camera.view);
  const { scale } = $derived(view);
  const box = $derived(boxOf(view, frame));
  const span = $derived(spanOf(map.grid, box));
  const { col: firstCol, row: firstRow } = $derived(span.from);
  const { col: lastCol, row: lastRow } = $derived(span.to);

  const cells = $derived(cellsBetween(layout, { col: firstCol, row: firstRow }, { col: lastCol, row: lastRow }));
  const reachableKeys = $derived(new Set(reachable.map(cellKey)));
  let hovered = $state.raw<Cell | null>(null);
  let focused = $state.raw<Cell | null>(null);

  /** In the next frame: Svelte loses track of a keyed list that changes again within the update that draws it. */
  function revealSoon(cell: () => Cell | null): () => void {
    const request = requestAnimationFrame(() => {
      const wanted = cell();
      if (wanted && frame.width > 0) camera.reveal(centreOf(map.grid, wanted));
    });
    return () => cancelAnimationFrame(request);
  }

  $effect(() => (partyKey ? revealSoon(() => party) : undefined));
  $effect(() => (selectedKey ? revealSoon(() => selected) : undefined));

  function describe(cell: MapCell): string {
    return [cellName(map.naming, cell), cell.label, cell.feature, cell.terrain].filter(Boolean).join(' · ');
  }

  /** The same element stays when the party steps onto it, so that the keyboard keeps its place. */
  function behaviourOf(cell: MapCell): Record<string, unknown> {
    if (!onpick) return {};
    const pick = (): void => onpick({ col: cell.col, row: cell.row });
    const pointing = { onclick: pick, onpointerenter: () => (hovered = cell), onpointerleave: () => (hovered = null) };
    if (!reachableKeys.has(cellKey(cell))) return { ...pointing, tabindex: -1 };
    return {
      ...pointing,
      role: 'button',
      tabindex: 0,
      'aria-label': `Move to ${cellName(map.naming, cell)}`,
      onfocus: ({ currentTarget }: { currentTarget: Element }) => {
        if (!currentTarget.matches(':focus-visible')) return;
        focused = cell;
        camera.reveal(centreOf(map.grid, cell));
      },
      onblur: () => (focused = null),
      onkeydown: (event: KeyboardEvent) => {
        if (event.key !== 'Enter' && event.key !== ' ') return;
        event.preventDefault();
        focused = null;
        pick();
      },
    };
  }
</script>

<div class="canvas">
  <div class="frame" bind:clientWidth={frame.width} bind:clientHeight={frame.height}>
    <svg role="group" aria-label="Map" class={{ picking: onpick }} {@attach !compact && steering(camera)}>
      {#if frame.width > 0}
        <g transform="translate({-box.left * scale} {-box.top * scale})">
          <g transform="scale({scale})">
            <g class="ground">
              {#each cells as cell (cellKey(cell))}
                <path
                  d={outlineOf(map.grid, cell)}
                  data-cell={cellName(map.naming, cell)}
                  style:fill={tintOf(cell.terrain).ground}
                  {...behaviourOf(cell)}
                >
                  <title>{describe(cell)}</title>
                </path>
              {/each}
            </g>
            <g class="over" aria-hidden="true">
              <MapArtwork {map} {cells} {networks} {scale} />
              {#each reachable as cell (cellKey(cell))}
                <path class="reachable" d={outlineOf(map.grid, cell, 0.92)} />
              {/each}
              {#if hovered}<path class="hovered" d={outlineOf(map.grid, hovered)} />{/if}
              {#each [selected, focused] as cell, index (index)}
                {#if cell}<path class="chosen" d={outlineOf(map.grid, cell)} />{/if}
              {/each}
            </g>
          </g>
          <g class="over">
            <MapLabels {map} {layout} {cells} {party} {scale} />
            {#if party}
              <g transform="scale({scale})">
                <PartyToken at={centreOf(map.grid, party)} place={cellName(map.naming, party)} {scale} />
              </g>
            {/if}
          </g>
        </g>
      {/if}
    </svg>
  </div>

  {#if !compact}<div class="margin">
      <ul class="key row wrap grow" aria-label="Key to the paths">
        {#each networks as network (network.kind)}<li class="row"><PathIcon {network} />{network.kind}</li>{/each}
      </ul>
      <Button
        look="quiet"
        small
        icon={Minus}
        label="Zoom out"
        data-repeats
        onclick={() => camera.zoom(1 / ZOOM_STEP)}
      />
      <Button look="quiet" small icon={Plus} label="Zoom in" data-repeats onclick={() => camera.zoom(ZOOM_STEP)} />
      <Button look="quiet" small icon={Scan} label="Fit the map" onclick={() => camera.fit()} />
    </div>
  {/if}
</div>

<style>
  .canvas {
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
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
    touch-action: none;
  }

  .ground {
    stroke: light-dark(#4a3a2450, #0e0b08a0);
  }

  path {
    outline: none;
    vector-effect: non-scaling-stroke;
  }

  .picking .ground {
    cursor: pointer;
  }

  .over {
    pointer-events: none;
  }

  .reachable {
    fill: light-dark(#fffaf030, #dfab4814);
    stroke: var(--accent);
    stroke-width: 1.75;
  }

  .hovered {
    fill: light-dark(#fffaf050, #ece2cf1c);
  }

  .chosen {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }

  .margin {
    display: flex;
    align-items: end;
    padding: 0.15rem var(--gap-s) 0.15rem var(--gap-m);
  }

  .key {
    gap: 0 var(--gap-m);
    max-height: 3rem;
    overflow: clip;
    color: var(--ink-soft);
    font-family: var(--serif);
    font-style: italic;
  }

  .key li {
    gap: 0.35em;
    min-height: 1.5rem;
  }
</style>
