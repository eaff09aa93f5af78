<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import MapIcon from '@lucide/svelte/icons/map';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { MapListing, MapView } from '../../shared/views/world.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import ImportDialog from './ImportDialog.svelte';
  import MapEditor from './MapEditor.svelte';

  const backend = useBackend();
  const maps = live('map.list', () => ({}));
  const party = live('party.where', () => ({}));

  let pickedId = $state<number | null>(null);
  let files = $state.raw<File[]>([]);
  let dragging = $state(false);
  let chooser = $state<HTMLInputElement>();

  const chosen = $derived.by(() => {
    if (party.value === undefined) return undefined;
    const withId = (id?: number | null) => maps.value?.find((map) => map.id === id);
    return withId(pickedId) ?? withId(party.value?.mapId) ?? maps.value?.[0];
  });
  const view = live('map.view', () => (chosen ? { mapId: chosen.id } : null));

  function takeChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.files?.length) files = [...currentTarget.files];
    // So that the same file, once mended, can be chosen again.
    currentTarget.value = '';
  }

  function dragOver(event: DragEvent): void {
    dragging = event.dataTransfer?.types.includes('Files') ?? false;
    if (dragging) event.preventDefault();
  }

  function drop(event: DragEvent): void {
    dragging = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    files = [...event.dataTransfer.files];
  }

  function rename(mapId: number, name: string): Promise<string | null> {
    pickedId = mapId;
    return refusalOf(backend.attempt('map.rename', { mapId, name }));
  }
</script>

<svelte:window ondragover={dragOver} ondragleave={() => (dragging = false)} ondrop={drop} />

<input type="file" multiple hidden aria-label="Map files" bind:this={chooser} onchange={takeChosen} />

<Loaded query={maps}>
  {#snippet children(all: MapListing[])}
    {#if chosen}
      <div class="screen">
        <header class="row wrap">
          {#key chosen.id}
            <DraftInput
              class="quiet title"
              label="Map name"
              value={chosen.name}
              oncommit={(name: string) => rename(chosen.id, name)}
            />
          {/key}
          <span class="aside">{counted(chosen.cells, 'cell')}</span>
          {#if all.length > 1}
            <select
              aria-label="Map shown"
              value={chosen.id}
              onchange={(event) => (pickedId = Number(event.currentTarget.value))}
            >
              {#each all as map (map.id)}
                <option value={map.id}>{map.name}{map.id === party.value?.mapId ? ' (party)' : ''}</option>
              {/each}
            </select>
          {/if}
          <Button icon={FileUp} onclick={() => chooser?.click()}>Import a map</Button>
          <Button
            look="quiet"
            icon={Trash}
            label="Delete the map"
            onclick={() => backend.run('map.delete', { mapId: chosen.id })}
          />
        </header>
        <Loaded query={view}>
          {#snippet children(map: MapView)}
            {#if map.id === chosen.id}
              <MapEditor {map} party={party.value?.mapId === map.id ? party.value : null} />
            {/if}
          {/snippet}
        </Loaded>
      </div>
    {:else if all.length === 0}
      <Empty
        icon={MapIcon}
        title="No map yet"
        text="Choose a Text Mapper file, or drop one here, together with any files that it includes."
      >
        <Button look="primary" icon={FileUp} onclick={() => chooser?.click()}>Import a map</Button>
      </Empty>
    {/if}
  {/snippet}
</Loaded>

{#if dragging}<div class="dropping"><h2>Drop the map to preview it</h2></div>{/if}

{#if files.length > 0}
  <ImportDialog
    {files}
    onchoose={() => chooser?.click()}
    onclose={() => (files = [])}
    onimported={(mapId: number) => {
      pickedId = mapId;
      files = [];
    }}
  />
{/if}

<style>
  .screen {
    --bar-height: 3rem;
    display: grid;
    grid-template:
      'bar side' auto
      'drawing side' minmax(0, 1fr)
      / minmax(0, 1fr) 26rem;
  }

  header {
    min-height: var(--bar-height);
    padding: var(--gap-xs) var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  header :global(.title) {
    flex: 1;
    padding-block: 0;
    font: 600 var(--text-xl) var(--serif);
    text-overflow: ellipsis;
  }

  select {
    max-width: 13rem;
    text-overflow: ellipsis;
  }

  .dropping {
    position: fixed;
    inset: var(--gap-m);
    z-index: 5;
    display: grid;
    place-content: center;
    border: 2px dashed var(--accent);
    border-radius: calc(var(--radius) * 2);
    background: color-mix(in srgb, var(--page) 88%, transparent);
    pointer-events: none;
  }
</style>
