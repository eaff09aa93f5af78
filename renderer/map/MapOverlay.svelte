<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import { cellKey, centreOf } from '../../shared/grid.ts';
  import type { Cell, Grid, Naming } from '../../shared/map.ts';
  import type { Hand } from './hand.svelte.ts';
  import { outlineOf, pointData, type Box } from './layout.ts';
  import PartyTokens from './PartyTokens.svelte';

  /** What changes more often than the map does, and so lies over its drawing. */
  type Props = {
    grid: Grid;
    naming: Naming;
    box: Box;
    scale: number;
    hand: Hand;
    joined: boolean;
    hovered: Cell | null;
    party: Cell | null;
    /** The map whose other parties are shown too. */
    mapId: number | null;
    reachable: Cell[];
    selected: Cell | null;
    route: Cell[];
    onpick?: (cell: Cell) => void;
    onreach: (cell: Cell) => void;
  };
  let {
    grid,
    naming,
    box,
    scale,
    hand,
    joined,
    hovered,
    party,
    mapId,
    reachable,
    selected,
    route,
    onpick,
    onreach,
  }: Props = $props();

  /** The least radius of a cell that is picked out, so that it can be found from afar. */
  const SMALLEST_PX = 7;
  const size = $derived(Math.max(1, SMALLEST_PX / scale));
  const outlines = (cells: Cell[]): string => cells.map((cell) => outlineOf(grid, cell)).join('');
  const through = (cells: Cell[]): string => `M${cells.map((cell) => pointData(centreOf(grid, cell))).join(' ')}`;
  const course = $derived(route.length > 0 ? through([...(party ? [party] : []), ...route]) : '');
  const goal = $derived(route.at(-1));

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    // The button goes as the party steps onto it, and the keyboard must not lose its place.
    (event.currentTarget as Element).closest<HTMLElement>('[role=application]')?.focus();
    onpick?.({ col: cell.col, row: cell.row });
  }
</script>

<!-- The rim shows it on a picture that is the colour of the ink. -->
{#snippet chosen(d: string, cursor = false)}
  <path class="rim" {d} />
  <path class={['chosen', { cursor }]} {d} />
{/snippet}

<svg role="presentation">
  <g transform="translate({-box.left * scale} {-box.top * scale}) scale({scale})">
    {#if hovered}<path class="hovered" d={outlineOf(grid, hovered)} />{/if}
    {#each reachable as cell (cellKey(cell))}
      <path
        class="reachable"
        d={outlineOf(grid, cell, 0.92)}
        role="button"
        tabindex="0"
        aria-label="Move to {cellName(naming, cell)}"
        onclick={() => onpick?.({ col: cell.col, row: cell.row })}
        onkeydown={(event) => press(event, cell)}
        onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && onreach(cell)}
      />
    {/each}
    {#if goal}
      {const { x, y } = $derived(centreOf(grid, goal))}
      <g role="img" aria-label="The route to {cellName(naming, goal)}">
        <path class="route casing" d={course} />
        <path class="route" d={course} />
        <circle class="goal" cx={x} cy={y} r={Math.max(0.16, 4 / scale)} />
      </g>
    {/if}
    {#if hand.painted.length > 0}
      <path class="painted" d={outlines(hand.painted)} />
      {#if joined}<path class="route" d={through(hand.painted)} />{/if}
    {/if}
    <path class="brush" d={outlines(hand.underBrush)} />
    {#if selected}{@render chosen(outlineOf(grid, selected, size))}{/if}
    <PartyTokens {grid} {naming} {scale} {party} {mapId} />
    {#if hand.cursor}{@render chosen(outlineOf(grid, hand.cursor, size * 1.06), true)}{/if}
  </g>
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linejoin: round;
    pointer-events: none;
  }

  path,
  circle {
    outline: none;
    vector-effect: non-scaling-stroke;
  }

  .reachable {
    fill: light-dark(#fffaf030, #dfab4814);
    stroke: var(--accent);
    stroke-width: 1.75;
    pointer-events: fill;
  }

  .hovered {
    fill: light-dark(#fffaf050, #ece2cf1c);
  }

  .chosen,
  .reachable:focus-visible {
    fill: none;
    stroke: var(--ink);
    stroke-width: 3;
  }

  .rim {
    fill: none;
    stroke: var(--page);
    stroke-width: 6.5;
  }

  .cursor {
    stroke-dasharray: 7 4;
  }

  .route {
    fill: none;
    stroke: var(--accent);
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-dasharray: 5 7;
  }

  .casing {
    stroke: var(--page);
    stroke-width: 7;
    stroke-dasharray: none;
    opacity: 0.85;
  }

  .goal {
    fill: var(--accent);
    stroke: var(--page);
    stroke-width: 2;
  }

  .painted {
    fill: var(--accent);
    opacity: 0.35;
  }

  .brush {
    fill: var(--accent-wash);
    stroke: var(--accent);
    stroke-width: 1.5;
  }
</style>
