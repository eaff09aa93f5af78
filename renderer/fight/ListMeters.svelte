<script lang="ts">
  import { rowsOf, type Row } from '../../shared/ruleset.ts';
  import type { CharacterView, TrackView } from '../../shared/views/characters.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { editingWhole } from '../backend/whole.ts';
  import TrackMeter from '../characters/TrackMeter.svelte';
  import { useCampaign } from '../shell/campaign.ts';

  /** The tracks that one fighter has as rows of a list. They may go below 0, but not past their maximum. */
  let { fighter }: { fighter: CharacterView } = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const lists = $derived(campaign().ruleset.fields.filter((field) => field.kind === 'list' && field.meters));

  function tracksIn(list: string): TrackView[] {
    return rowsOf(fighter.sheet[list]).map(({ name, value, max }) => {
      const label = String(name);
      return {
        id: label,
        label,
        short: label,
        value: Number(value),
        max: Number(max) || null,
        rising: false,
        glance: true,
      };
    });
  }

  /** Of the sheet, only the lists that have been edited. */
  const editLists = editingWhole(
    (): Record<string, Row[]> => ({}),
    (sheet) => backend.run('character.edit', { id: fighter.id, sheet }),
  );

  function commit(list: string, at: number, track: TrackView, typed: number): unknown {
    const value = Math.min(typed, track.max ?? typed);
    if (value === track.value) return undefined;
    return editLists((old) => ({
      ...old,
      [list]: rowsOf(old[list] ?? fighter.sheet[list]).map((row, index) => (index === at ? { ...row, value } : row)),
    }));
  }
</script>

{#each lists as { id } (id)}
  {#each tracksIn(id) as track, at (at)}
    <TrackMeter character={fighter} {track} oncommit={(typed) => commit(id, at, track, typed)} />
  {/each}
{/each}
