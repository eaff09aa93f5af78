<svelte:options namespace="svg" />

<script lang="ts">
  import { cellKey, centreOf, type Point } from '../../shared/grid.ts';
  import type { Cell, MapCell, MapDrawing } from '../../shared/map.ts';
  import { LINE_HEIGHT, placeLabels } from './labels.ts';
  import type { Box, Layout } from './layout.ts';

  /** Set in pixels, so that labels stay legible at any zoom. */
  type Props = { map: MapDrawing; layout: Layout; cells: MapCell[]; party: Cell | null; scale: number };
  let { map, layout, cells, party, scale }: Props = $props();

  const OVERHANG_PX = 10;
  const fontSize = $derived(Math.max(11.5, Math.min(18, scale * 0.36)));

  /** A path is named at the middle of what the map holds of it. */
  const pathLabels = $derived(
    map.paths.flatMap(({ label, cells: route }) => {
      const onMap = label ? route.filter((cell) => layout.cells.get(cellKey(cell))?.label === '') : [];
      const middle = onMap[Math.floor(onMap.length / 2)];
      return middle ? [{ ...middle, label }] : [];
    }),
  );

  function pixelsOf(cell: Cell): Point {
    const { x, y } = centreOf(map.grid, cell);
    return { x: x * scale, y: y * scale };
  }

  function middleOf(cell: Cell): Box {
    const { x, y } = pixelsOf(cell);
    const reach = scale * 0.4;
    return { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach };
  }

  const placed = $derived.by(() => {
    const { left, right, top, bottom } = layout.bounds;
    const named = cells.filter((cell) => cell.label).toSorted((a, b) => Number(!a.feature) - Number(!b.feature));
    const labels = [
      ...named.map((cell) => ({ text: cell.label, at: pixelsOf(cell), ofPath: false })),
      ...pathLabels.map((path) => ({ text: path.label, at: pixelsOf(path), ofPath: true })),
    ];
    return placeLabels(labels, {
      cellRadius: scale,
      fontSize,
      within: {
        left: left * scale - OVERHANG_PX,
        right: right * scale + OVERHANG_PX,
        top: top * scale - OVERHANG_PX,
        bottom: bottom * scale + OVERHANG_PX,
      },
      keepClear: [...cells.filter((cell) => cell.feature), ...(party ? [party] : [])].map(middleOf),
    });
  });
</script>

<g font-size={fontSize}>
  {#each placed as { lines, x, top, ofPath }, index (index)}
    <text class={{ path: ofPath }}>
      {#each lines as line, number (number)}
        <tspan {x} y={top + (number + 0.78) * fontSize * LINE_HEIGHT}>{`${line} `}</tspan>
      {/each}
    </text>
  {/each}
</g>

<style>
  text {
    fill: var(--ink);
    stroke: light-dark(#f7f1e3e6, #17130fe0);
    stroke-width: 3.2px;
    stroke-linejoin: round;
    paint-order: stroke;
    font-family: var(--serif);
    font-weight: 650;
    text-anchor: middle;
  }

  .path {
    font-style: italic;
    font-weight: 500;
  }
</style>
