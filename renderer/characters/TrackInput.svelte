<script lang="ts">
  import type { CharacterView, TrackView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  /** `oncommit` is for a track that is kept somewhere other than among the character's tracks. */
  type Props = { character: CharacterView; track: TrackView; oncommit?: (value: number) => unknown };
  let { character, track, oncommit }: Props = $props();
  const backend = useBackend();

  /** A track stops at 0. Where that leaves it as it was, giving undefined clears the "-3" that was typed. */
  function commit(typed: number): unknown {
    const value = Math.max(0, typed);
    if (value === track.value) return undefined;
    return backend.run('character.edit', { id: character.id, tracks: { [track.id]: value } });
  }
</script>

<NumberInput relative label="{track.short} of {character.name}" value={track.value} oncommit={oncommit ?? commit} />
