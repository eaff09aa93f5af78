<script lang="ts">
  import { percent } from '../ui/format.ts';
  import Hatch from './Hatch.svelte';
  import { lookOf, type Bar } from './series.ts';

  /** Named bars, each with its figure and any interval. Without `format`, values are chances from 0 to 1. */
  type Props = { label: string; bars: Bar[]; format?: (value: number) => string; top?: number };
  let { label, bars, format, top }: Props = $props();
  const id = $props.id();
  const word = $derived(format ?? percent);
  const full = $derived(top ?? (format ? Math.max(0, ...bars.map(({ value, high }) => high ?? value)) : 1));

  function along(value: number): string {
    return `${full > 0 ? Math.min(1, Math.max(0, value / full)) * 100 : 0}%`;
  }
</script>

<ul aria-label={label}>
  {#each bars as { label: name, value, low, high, text, look = 0 }, index (index)}
    <li>
      <span class="clip" title={name}>{name}</span>
      <svg height="16" aria-hidden="true">
        <Hatch id="{id}-{index}" {look} />
        <rect class="track" y="2" width="100%" height="12" rx="2" />
        <rect
          y="2"
          width={along(value)}
          height="12"
          rx="2"
          fill="url(#{id}-{index})"
          style:stroke={value > 0 ? lookOf(look).colour : null}
        />
        {#if low !== undefined && high !== undefined}
          <line x1={along(low)} x2={along(high)} y1="8" y2="8" />
          <line x1={along(low)} x2={along(low)} y1="0" y2="16" />
          <line x1={along(high)} x2={along(high)} y1="0" y2="16" />
        {/if}
      </svg>
      <strong>{text ?? word(value)}</strong>
      <span class="aside">
        {#if text === undefined && low !== undefined && high !== undefined}{word(low)} to {word(high)}{/if}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(38%) minmax(3rem, 1fr) auto auto;
    gap: 0.3rem var(--gap-s);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  svg {
    width: 100%;
    overflow: visible;
  }

  .track {
    fill: var(--hover);
  }

  line {
    stroke: var(--ink);
    stroke-width: 1.25;
  }

  strong,
  .aside {
    text-align: right;
    white-space: nowrap;
  }

  strong {
    font-weight: 600;
  }
</style>
