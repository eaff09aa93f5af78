<script lang="ts">
  import { MARKS } from './marks.ts';

  /** `placed` is how many marks are down. */
  let { placed }: { placed: number } = $props();

  const [COLS, ROWS] = [7, 4];
  const centre = (col: number, row: number): [number, number] => [col * 15, (row + (col % 2) / 2) * 17.32];
  const CELLS = Array.from({ length: COLS * ROWS }, (_, at) => centre(at % COLS, Math.floor(at / COLS)));
  const MARKED = [centre(0, 0), centre(COLS - 1, 0), centre(0, ROWS - 1)];
</script>

<h3>Click three cell centres</h3>
<svg viewBox="-12 -11 114 83" aria-hidden="true">
  {#each CELLS as [x, y], index (index)}<path d="M{x - 10} {y}l5-8.66h10l5 8.66l-5 8.66h-10z" />{/each}
  {#each MARKED as [x, y], index (index)}
    <circle cx={x} cy={y} r="6" class={{ now: index === placed }} /><text {x} y={y + 2.8}>{index + 1}</text>
  {/each}
</svg>
<ol>
  {#each MARKS as where, index (where)}
    <li aria-current={index === placed ? 'step' : undefined}>{where}</li>
  {/each}
</ol>
<p class="aside">
  If a corner has no cell, take any three that make such a corner: the further apart, the better the fit. Scroll to
  zoom, and drag to move the picture.
</p>

<style>
  svg {
    flex: none;
    height: 8rem;
  }

  path {
    fill: var(--raised);
    stroke: var(--rule-strong);
    stroke-width: 0.6;
  }

  circle {
    fill: var(--ink-faint);
  }

  .now {
    fill: #d6127e;
  }

  text {
    fill: #fff;
    font-size: 8px;
    font-weight: 700;
    text-anchor: middle;
  }

  ol {
    padding-left: 1.2em;
    color: var(--ink-faint);
    line-height: 1.6;
    list-style: decimal;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 650;
  }
</style>
