<svelte:options namespace="svg" />

<script lang="ts">
  import type { Glyph } from './glyphs.ts';

  let { glyph }: { glyph: Glyph } = $props();
</script>

{#each glyph as stamp (stamp)}<path
    d={stamp.outline}
    transform="translate({stamp.left} {stamp.top}) scale({stamp.scale})"
  />{/each}
