<script lang="ts">
  import type { CharacterView, TrackView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  type Props = { character: CharacterView; track: TrackView };
  let { character, track }: Props = $props();
  const backend = useBackend();

  /** A track stops at 0. Where that leaves it as it was, giving undefined clears the "-3" that was typed. */
  function commit(typed: number): unknown {
    const value = Math.max(0, typed);
    if (value === track.value) return undefined;
    return backend.run('character.edit', { id: character.id, tracks: { [track.id]: value } });
  }
</script>

<NumberInput relative label="{track.short} of {character.name}" value={track.value} oncommit={commit} />
