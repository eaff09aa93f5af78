<script lang="ts">
  import Hatch from './Hatch.svelte';
  import Plot from './Plot.svelte';
  import type { Frame } from './scale.ts';
  import { lookOf, type PlotProps, type Point } from './series.ts';

  /** A column for each whole `x`. Several series stand side by side. */
  let plot: PlotProps = $props();
  const id = $props.id();
  const WIDEST = 56;

  function columns(points: Point[], place: number, { x, y, step }: Frame): string {
    const group = Math.min(step * 0.8, WIDEST * plot.series.length);
    const each = group / plot.series.length;
    const width = each > 6 ? each - 2 : Math.max(each, 1);
    return points
      .filter((point) => point.y !== 0)
      .map(
        (point) =>
          `M${x(point.x) - group / 2 + (place + 0.5) * each - width / 2} ${y(0)}V${y(point.y)}h${width}V${y(0)}`,
      )
      .join('');
  }
</script>

<Plot {...plot} shape="bar">
  {#snippet children(frame)}
    {#each plot.series as { points, look }, index (index)}
      <Hatch id="{id}-{index}" look={look ?? index} />
      <path d={columns(points, index, frame)} fill="url(#{id}-{index})" style:stroke={lookOf(look ?? index).colour} />
    {/each}
  {/snippet}
</Plot>
