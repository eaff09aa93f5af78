<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import Plus from '@lucide/svelte/icons/plus';
  import type { MapView } from '../../shared/views/map-views.ts';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import ImportButton from '../import/ImportButton.svelte';
  import { useImporting } from '../import/importing.svelte.ts';
  import MapExport from '../map/MapExport.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DraftInput from '../ui/DraftInput.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { refusalOf } from '../ui/refusal.ts';
  import { useAtlas } from './atlas.svelte.ts';
  import MapEditor from './MapEditor.svelte';
  import NewMapDialog from './NewMapDialog.svelte';
  import { indented } from './words.ts';

  const backend = useBackend();
  const importing = useImporting();
  const atlas = useAtlas();
  const screens = useScreens();
  const maps = live('map.list', () => ({}));
  const party = live('party.where', () => ({}));

  let creating = $state(false);

  const chosen = $derived.by(() => {
    if (party.value === undefined) return undefined;
    const withId = (id?: number | null) => maps.value?.find((map) => map.id === id);
    return withId(atlas.mapId) ?? withId(party.value?.mapId) ?? maps.value?.[0];
  });
  const view = live('map.view', () => (chosen ? { mapId: chosen.id } : null));

  $effect(() => {
    if (importing.latest !== null && importing.latest !== atlas.imported) atlas.show(importing.latest);
    atlas.imported = importing.latest;
  });

  $effect(() => {
    if (!screens.place) return;
    const { mapId, cell } = screens.place;
    screens.place = null;
    if (cell) atlas.pick(mapId, cell);
    else atlas.show(mapId);
  });

  function rename(mapId: number, name: string): Promise<string | null> {
    atlas.mapId = mapId;
    return refusalOf(backend.attempt('map.rename', { mapId, name }));
  }
</script>

{#snippet newMap()}<Button icon={Plus} onclick={() => (creating = true)}>New map</Button>{/snippet}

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
          {#if all.length > 1}
            <select
              aria-label="Map shown"
              value={chosen.id}
              onchange={(event) => (atlas.mapId = Number(event.currentTarget.value))}
            >
              {#each all as map (map.id)}
                <option value={map.id}>{indented(map)}{map.id === party.value?.mapId ? ' (party)' : ''}</option>
              {/each}
            </select>
          {/if}
          {@render newMap()}
          <ImportButton />
          <MapExport mapId={chosen.id} />
        </header>
        <Loaded query={view}>
          {#snippet children(map: MapView)}
            {#if map.id === chosen.id}
              {#key map.id}
                <MapEditor {map} maps={all} party={party.value?.mapId === map.id ? party.value : null} />
              {/key}
            {/if}
          {/snippet}
        </Loaded>
      </div>
    {:else if all.length === 0}
      <Empty
        icon={MapIcon}
        title="No map yet"
        text="Bring a map file or a picture of your own map, or drop one here. Or paint a new one."
      >
        <ImportButton look="primary" />
        {@render newMap()}
      </Empty>
    {/if}
  {/snippet}
</Loaded>

{#if creating}<NewMapDialog onclose={() => (creating = false)} />{/if}

<style>
  .screen {
    --bar-height: 3rem;
    display: grid;
    grid-template:
      'bar side' auto
      'where side' auto
      'drawing side' minmax(0, 1fr)
      / minmax(0, 1fr) 26rem;
  }

  header {
    min-height: var(--bar-height);
    padding: var(--gap-xs) var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }

  header :global(.title) {
    flex: 1 1 8rem;
    padding-block: 0;
    font: 600 var(--text-xl) var(--serif);
    text-overflow: ellipsis;
  }

  select {
    max-width: 13rem;
    text-overflow: ellipsis;
  }

  :global([data-narrow]) .screen {
    grid-template: 'bar' auto 'where' auto 'drawing' 20rem 'side' auto / minmax(0, 1fr);
  }
</style>
