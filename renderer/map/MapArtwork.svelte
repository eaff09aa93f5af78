<svelte:options namespace="svg" />

<script lang="ts">
  import { cellKey, cellName, centreOf } from '../../shared/grid.ts';
  import type { MapCell, MapDrawing } from '../../shared/map.ts';
  import { drawnFeature, featureGlyphs, terrainGlyphs } from './glyphs.ts';
  import GlyphShapes from './GlyphShapes.svelte';
  import type { Network } from './lines.ts';
  import PathStrokes from './PathStrokes.svelte';
  import { tintOf } from './tints.ts';

  /** What is printed on the cells in view, in the grid's units. Detail too small to read is left out. */
  type Props = { map: MapDrawing; cells: MapCell[]; networks: Network[]; scale: number };
  let { map, cells, networks, scale }: Props = $props();
  const id = $props.id();

  /** Browsers set very small type badly, so it is set large and scaled down. */
  const TYPE_SCALE = 40;

  const showsTerrain = $derived(scale >= 15);
  const showsNames = $derived(scale >= 22);
  const nameSize = $derived(Math.round(Math.min(10.5, (11.5 * TYPE_SCALE) / scale)));

  const idOf = (name: string): string => `${id}-${name.replace(' ', '-')}`;

  function isCrossed(cell: MapCell): boolean {
    return networks.some(({ pieces }) => pieces.has(cellKey(cell)));
  }

  function outlineIn({ pieces }: Network): string {
    return cells.flatMap((cell) => [...(pieces.get(cellKey(cell)) ?? [])]).join('');
  }
</script>

<defs>
  {#each [...terrainGlyphs, ...featureGlyphs] as [name, glyph] (name)}
    <g id={idOf(name)}><GlyphShapes {glyph} /></g>
  {/each}
</defs>

{#if showsTerrain}
  {#each cells.filter((cell) => !cell.feature && terrainGlyphs.has(cell.terrain)) as cell (cellKey(cell))}
    {const { x, y } = $derived(centreOf(map.grid, cell))}
    <use
      href="#{idOf(cell.terrain)}"
      {x}
      y={y + 0.04}
      style:fill={tintOf(cell.terrain).ink}
      fill-opacity={isCrossed(cell) ? 0.5 : undefined}
    />
  {/each}
{/if}

{#each networks as network (network.kind)}<PathStrokes {network} outline={outlineIn(network)} />{/each}

{#each cells.filter((cell) => cell.feature) as cell (cellKey(cell))}
  {const { x, y } = $derived(centreOf(map.grid, cell))}
  <use class="feature" href="#{idOf(drawnFeature(cell.feature))}" {x} {y} style:stroke={tintOf(cell.terrain).ground} />
{/each}

{#if showsNames}
  <g class="names" transform="scale({1 / TYPE_SCALE})" font-size={nameSize}>
    {#each cells as cell (cellKey(cell))}
      {const { x, y } = $derived(centreOf(map.grid, cell))}
      {const halo = $derived(isCrossed(cell) ? tintOf(cell.terrain).ground : undefined)}
      <text x={x * TYPE_SCALE} y={(y - 0.56) * TYPE_SCALE} style:stroke={halo}>{cellName(map.naming, cell)}</text>
      {#if !cell.feature && !terrainGlyphs.has(cell.terrain)}
        <text class="word" x={x * TYPE_SCALE} y={(y + 0.1) * TYPE_SCALE} style:stroke={halo}>
          {cell.terrain.length > 13 ? `${cell.terrain.slice(0, 12)}…` : cell.terrain}
        </text>
      {/if}
    {/each}
  </g>
{/if}

<style>
  .feature {
    fill: var(--ink);
    stroke-width: 70;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  .names {
    fill: light-dark(#2a2118b0, #ece2cfa0);
    stroke-width: 3.5;
    paint-order: stroke;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }

  .word {
    font: italic 12px var(--serif);
  }
</style>
