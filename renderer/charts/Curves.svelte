<script lang="ts">
  import Plot from './Plot.svelte';
  import type { Frame } from './scale.ts';
  import { lookOf, type PlotProps, type Point } from './series.ts';

  /** A line for each series, in a band where its points have intervals. */
  let plot: PlotProps = $props();
  const BETWEEN_MARKS = 14;

  function line(points: Point[], { x, y }: Frame): string {
    return points.map((point) => `${x(point.x)},${y(point.y)}`).join(' ');
  }

  function band(points: Point[], frame: Frame): string {
    const upper = points.map(({ x, y, high }) => ({ x, y: high ?? y }));
    const lower = points.map(({ x, y, low }) => ({ x, y: low ?? y }));
    return line([...upper, ...lower.reverse()], frame);
  }

  /** Where points crowd, only some get a mark, so that the dashes still show. */
  function marked(points: Point[], { x, step }: Frame): Point[] {
    const apart = step < BETWEEN_MARKS ? BETWEEN_MARKS * 3 : 0;
    let previous = -Infinity;
    return points.filter((point) => {
      if (x(point.x) - previous < apart) return false;
      previous = x(point.x);
      return true;
    });
  }
</script>

<Plot {...plot} shape="curve">
  {#snippet children(frame)}
    {#each plot.series as { points, look }, index (index)}
      {const { colour, dash, mark } = $derived(lookOf(look ?? index))}
      <g style:color={colour} fill="currentColor">
        {#if points.some(({ low }) => low !== undefined)}<polygon points={band(points, frame)} opacity="0.18" />{/if}
        <polyline
          points={line(points, frame)}
          fill="none"
          stroke="currentColor"
          stroke-width="2"
          stroke-linejoin="round"
          stroke-dasharray={dash}
        />
        {#each marked(points, frame) as point (point.x)}
          <path d={mark} transform="translate({frame.x(point.x)} {frame.y(point.y)})" />
        {/each}
      </g>
    {/each}
  {/snippet}
</Plot>
