<script lang="ts">
  import type { CharacterView, TrackView } from '../../shared/views/characters.ts';
  import TrackGauge from './TrackGauge.svelte';
  import TrackInput from './TrackInput.svelte';

  type Props = { character: CharacterView; track: TrackView; oncommit?: (value: number) => unknown };
  let { character, track, oncommit }: Props = $props();
</script>

<div class="meter" title="{track.label}: type a number, or a change such as -3">
  <span class="caption">{track.short}</span>
  <TrackInput {character} {track} {oncommit} />
  {#if track.max !== null}
    <span class="max aside">/ {track.max}</span>
    <TrackGauge value={track.value} max={track.max} rising={track.rising} />
  {/if}
</div>

<style>
  .meter {
    --control: 1.5rem;
    --number-width: auto;
    display: grid;
    flex: none;
    grid-template-columns: max-content max-content minmax(1.7rem, max-content) minmax(2.5rem, 1fr);
    align-items: center;
    gap: 0.2rem;
    min-width: 9.5rem;
  }

  .meter :global(input) {
    min-width: 2.25rem;
    padding-block: 0;
    border-color: var(--rule);
    font-weight: 650;
    field-sizing: content;
  }

  .max {
    white-space: nowrap;
  }
</style>
