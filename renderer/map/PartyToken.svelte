<svelte:options namespace="svg" />

<script lang="ts">
  import type { Point } from '../../shared/map.ts';
  import { PARTY_GLYPH } from './glyphs.ts';
  import GlyphShapes from './GlyphShapes.svelte';

  type Props = { at: Point; place: string; scale: number };
  let { at, place, scale }: Props = $props();
  const SMALLEST_PX = 24;
</script>

<g class="token" role="img" aria-label="The party, at {place}" style:translate="{at.x}px {at.y}px">
  <g transform="scale({Math.max(0.78, SMALLEST_PX / scale)})">
    <circle class="shadow" r="0.58" cy="0.05" />
    <circle class="disc" r="0.5" />
    <GlyphShapes glyph={PARTY_GLYPH} />
  </g>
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
</style>
