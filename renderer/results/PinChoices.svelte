<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import NotebookText from '@lucide/svelte/icons/notebook-text';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import type { ResultView } from '../../shared/views/tables.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  const MOST_OFFERED = 5;

  let { result, onclose }: { result: ResultView; onclose: () => void } = $props();
  const backend = useBackend();
  let search = $state('');
  let chosenMap = $state<number>();

  const here = live('travel.here', () => ({}));
  const maps = live('map.list', () => ({}));
  const notes = live('note.list', () => ({}));
  const partyCell = $derived(here.value?.cell);
  const mapId = $derived(chosenMap ?? partyCell?.mapId ?? maps.value?.[0]?.id);
  const text = $derived(search.trim());
  const found = live('map.find', () => (text && mapId !== undefined ? { mapId, text } : null));

  const cells = $derived.by(() => {
    if (!text) return partyCell ? [{ ...partyCell, label: 'where the party is' }] : [];
    return mapId === undefined ? [] : (found.value ?? []).slice(0, MOST_OFFERED).map((cell) => ({ ...cell, mapId }));
  });
  const pages = $derived(
    (notes.value ?? []).filter(({ name }) => folded(name).includes(folded(text))).slice(0, MOST_OFFERED),
  );

  async function toCell(place: PartyPlace | null): Promise<void> {
    const cell = place && { mapId: place.mapId, col: place.col, row: place.row };
    if ((await backend.run('result.pinToCell', { id: result.id, cell })) !== undefined) onclose();
  }

  async function toNote(noteId: number, name: string): Promise<void> {
    if ((await backend.run('result.pinToNote', { id: result.id, noteId })) === undefined) return;
    backend.notice = { tone: 'news', text: `Added to the note ${name}.` };
    onclose();
  }
</script>

<div class="choices stack" role="group" aria-label="Pin to">
  <div class="row">
    <input
      class="grow"
      aria-label="Find a cell or a note"
      placeholder="A cell, or a note"
      maxlength="200"
      bind:value={search}
      {@attach (input) => input.focus()}
    />
    {#if maps.value && maps.value.length > 1}
      <select aria-label="On the map" bind:value={() => mapId, (id) => (chosenMap = id)}>
        {#each maps.value as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {/if}
  </div>
  <div class="row wrap">
    {#each cells as cell (cell.name)}
      <Button small icon={MapPin} onclick={() => toCell(cell)}>
        {[cell.name, cell.label].filter(Boolean).join(', ')}
      </Button>
    {/each}
    {#each pages as { id, name } (id)}
      <Button small icon={NotebookText} onclick={() => toNote(id, name)}>{name}</Button>
    {/each}
    {#if result.cell}<Button look="quiet" small onclick={() => toCell(null)}>Unpin from {result.cell.name}</Button>{/if}
    {#if cells.length + pages.length === 0}
      <span class="aside">{text ? 'No cell or note is called that.' : 'Make a map or a note to pin it to.'}</span>
    {/if}
  </div>
</div>

<style>
  .choices {
    gap: var(--gap-xs);
    margin: var(--gap-xs) var(--gap-xs) 0 0;
  }

  .wrap {
    gap: var(--gap-xs);
  }

  select {
    max-width: 40%;
  }
</style>
