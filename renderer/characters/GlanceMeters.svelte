<script lang="ts">
  import type { CharacterView } from '../../shared/views/characters.ts';
  import { tracksAtAGlance } from './sheet.ts';
  import TrackMeter from './TrackMeter.svelte';

  let { character }: { character: CharacterView } = $props();
</script>

<div>
  {#each tracksAtAGlance(character) as track (track.id)}<TrackMeter {character} {track} />{/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    justify-items: end;
    gap: 1px;
  }
</style>
