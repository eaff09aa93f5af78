<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point } from '../../shared/map.ts';
  import { PARTY_GLYPH } from './glyphs.ts';
  import GlyphShapes from './GlyphShapes.svelte';

  /** One of several parties has a `name`. An `idle` one is not in hand, and `rank` others share its cell before it. */
  type Props = { at: Point; place: string; scale: number; name?: string; rank?: number; idle?: boolean };
  let { at, place, scale, name, rank = 0, idle = false }: Props = $props();
  const SMALLEST_PX = 24;
  const LONGEST_NAME = 20;
  const size = $derived(Math.max(0.78, SMALLEST_PX / scale));
</script>

<g
  class={['token', { idle }]}
  role="img"
  aria-label="{name ?? 'The party'}, at {place}"
  style:translate="{at.x}px {at.y}px"
>
  <g transform="scale({size}) translate({rank * 0.6} 0) scale({idle ? 0.82 : 1})">
    <circle class="shadow" r="0.58" cy="0.05" />
    <circle class="disc" r="0.5" />
    <GlyphShapes glyph={PARTY_GLYPH} />
  </g>
  {#if name}
    <text transform="translate(0 {size / 2}) scale({1 / scale})" y={13 * (rank + 1)}>
      {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
    </text>
  {/if}
</g>

<style>
  .token {
    fill: var(--on-accent);
    transition: translate 350ms ease-out;
  }

  .shadow {
    fill: light-dark(#2a211850, #00000080);
  }

  .disc {
    fill: var(--accent);
    stroke: var(--on-accent);
    stroke-width: 0.07;
  }

  .idle {
    fill: var(--ink);
  }

  .idle .disc {
    fill: var(--page);
    stroke: var(--ink);
  }

  text {
    fill: var(--ink);
    stroke: var(--page);
    stroke-width: 4;
    paint-order: stroke;
    font: 650 12px var(--sans);
    text-anchor: middle;
  }
</style>
