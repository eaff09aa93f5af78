<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { tracksAtAGlance } from './sheet.ts';
  import TrackMeter from './TrackMeter.svelte';

  let { character, children }: { character: CharacterView; children?: Snippet } = $props();
</script>

<div>
  {#each tracksAtAGlance(character) as track (track.id)}<TrackMeter {character} {track} />{/each}
  {@render children?.()}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: max-content max-content minmax(1.7rem, max-content) minmax(var(--bar-width, 3.25rem), 1fr);
    gap: 1px 0.2rem;
  }

  /* Stacked meters line up. */
  div > :global(.meter) {
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    min-width: var(--bar-width, 9.5rem);
  }

  div :global(.gauge) {
    display: var(--bar-display, flex);
  }

  div :global(.caption) {
    text-align: right;
  }
</style>
