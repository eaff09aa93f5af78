<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Scan from '@lucide/svelte/icons/scan';
  import { untrack } from 'svelte';
  import { cellKey, cellName, centreOf } from '../../shared/grid.ts';
  import type { Cell, MapCell, MapDrawing } from '../../shared/map.ts';
  import Button from '../ui/Button.svelte';
  import { Camera } from './camera.svelte.ts';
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

  const layout = $derived(layOut(map));
  const networks = $derived(networksOf(map));
  const camera = new Camera(() => layout.bounds);
  const { box, scale } = $derived(camera);

  // Taken apart into numbers and text, so that nothing is redone for an equal value in a new object.
  const span = $derived(spanOf(map.grid, box));
  const { col: firstCol, row: firstRow } = $derived(span.from);
  const { col: lastCol, row: lastRow } = $derived(span.to);
  const extent = $derived(JSON.stringify(layout.bounds));
  const partyKey = $derived(party && cellKey(party));
  const selectedKey = $derived(selected && cellKey(selected));

  const cells = $derived(cellsBetween(layout, { col: firstCol, row: firstRow }, { col: lastCol, row: lastRow }));
  const reachableKeys = $derived(new Set(reachable.map(cellKey)));
  let hovered = $state.raw<Cell | null>(null);
  let focused = $state.raw<Cell | null>(null);

  function open(): void {
    const focus = centreOf(map.grid, party ?? map.cells[0] ?? { col: 0, row: 0 });
    if (compact) camera.centre(focus, STRIP_SCALE, false);
    else if (!camera.steered) camera.open(focus);
  }

  function follow(cell: Cell | null): void {
    if (!cell || camera.width === 0) return;
    if (compact) camera.centre(centreOf(map.grid, cell), STRIP_SCALE, true);
    else camera.reveal(centreOf(map.grid, cell));
  }

  $effect(() => {
    void [extent, compact];
    camera.steered = false;
  });

  $effect(() => {
    void [extent, compact, camera.width, camera.height];
    untrack(open);
  });

  $effect(() => {
    if (partyKey) untrack(() => follow(party));
  });

  $effect(() => {
    if (selectedKey) untrack(() => follow(selected));
  });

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
        follow(cell);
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
  <div class="frame" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
    <svg role="group" aria-label="Map" class={{ picking: onpick }} {@attach !compact && steering(camera)}>
      {#if camera.width > 0}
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
      <Button look="quiet" small icon={Minus} label="Zoom out" onclick={() => camera.zoom(1 / ZOOM_STEP)} />
      <Button look="quiet" small icon={Plus} label="Zoom in" onclick={() => camera.zoom(ZOOM_STEP)} />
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
