<svelte:options namespace="svg" />

<script lang="ts">
  import type { Glyph } from './glyphs.ts';

  let { glyph }: { glyph: Glyph } = $props();
</script>

{#each glyph as stamp (stamp)}<path d={stamp.outline} transform={stamp.transform} />{/each}
