<script lang="ts">
  import { drawnFeature, featureGlyphs, terrainGlyphs } from './glyphs.ts';
  import GlyphShapes from './GlyphShapes.svelte';
  import { tintOf } from './tints.ts';

  /** A sample of the map's ground, to stand beside its name. */
  type Props = { terrain: string; feature?: string };
  let { terrain, feature = '' }: Props = $props();
  const tint = $derived(tintOf(terrain));
  const glyph = $derived(feature ? featureGlyphs.get(drawnFeature(feature)) : terrainGlyphs.get(terrain));
</script>

<svg viewBox="-0.6 -0.6 1.2 1.2" aria-hidden="true" style:background={tint.ground} style:--terrain-ink={tint.ink}>
  {#if glyph}<GlyphShapes {glyph} />{:else}<path class="plain" d="M.34 0 .17.3h-.34L-.34 0l.17-.3h.34z" />{/if}
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    border-radius: 0.25em;
    fill: color-mix(in oklab, var(--terrain-ink), var(--ink));
    vertical-align: middle;
  }

  .plain {
    fill: none;
    stroke: var(--terrain-ink);
    stroke-width: 0.06;
  }
</style>
