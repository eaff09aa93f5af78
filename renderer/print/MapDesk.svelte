<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { untrack, type Snippet } from 'svelte';
  import { cellName, parseCellName } from '../../shared/cell-names.ts';
  import { extentOf, isWithin } from '../../shared/map-blocks.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { Audience } from '../../shared/views/map-views.ts';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { livePlates } from './plates.svelte.ts';
  import Preview from './Preview.svelte';
  import PrintControls from './PrintControls.svelte';
  import PrintedKey from './PrintedKey.svelte';
  import PrintedMap from './PrintedMap.svelte';
  import { MOST_PAGES, type CellSize } from './tiling.ts';

  /** `subject` switches to the other things that can be printed. */
  type Props = { maps: MapListing[]; focus: number | null; subject: Snippet };
  let { maps, focus, subject }: Props = $props();
  const backend = useBackend();

  const CORNERS = ['from', 'to'] as const;

  let pickedId = $state(untrack(() => focus));
  let reader = $state<Audience>('gm');
  let size = $state<CellSize>('legible');
  let withKey = $state(true);
  let typed = $state({ from: '', to: '' });

  const listing = $derived(maps.find(({ id }) => id === pickedId) ?? maps[0]);
  const view = live('map.view', () => (listing ? { mapId: listing.id } : null));
  const map = $derived(view.value?.id === listing?.id ? view.value : undefined);
  const isRooms = $derived(listing?.isRooms ?? false);
  const audience = $derived(isRooms ? 'gm' : reader);
  const paper = $derived(backend.app?.settings.paper ?? 'A4');

  function cornerOf(corner: 'from' | 'to'): Cell | null {
    if (!map?.extent) return null;
    const cell = typed[corner].trim() ? parseCellName(map.naming, typed[corner]) : map.extent[corner];
    return cell && isWithin(map.extent, cell) ? cell : null;
  }

  const stray = $derived(map && CORNERS.find((corner) => typed[corner].trim() && !cornerOf(corner)));
  const area = $derived(stray ? null : extentOf(CORNERS.flatMap((corner) => cornerOf(corner) ?? [])));
  const plates = livePlates(() => {
    if (!map || !area || isRooms) return null;
    return { map, audience, paper, size, part: typed.from.trim() || typed.to.trim() ? area : undefined };
  });
  const { drawn, trouble } = $derived(plates);
  const keyed = $derived(audience === 'gm' && (withKey || isRooms));
  const key = live('map.key', () => (map && area && keyed ? { mapId: map.id, ...area } : null));
  const entries = $derived(keyed ? key.value : []);
  // Nothing of the GM's may linger on the pages while the players' are being drawn.
  const isReady = $derived(Boolean(area && entries && (isRooms || drawn?.audience === audience)));
  const problem = $derived(trouble ?? view.failure?.message ?? key.failure?.message);
  const title = $derived(isRooms ? 'The key' : audience === 'gm' ? 'The GM’s map' : 'The players’ map');

  function choose(id: number): void {
    pickedId = id;
    typed = { from: '', to: '' };
  }
</script>

<ListAndDetail label="What to print">
  {#snippet header()}
    {@render subject()}
    <PrintControls name="{listing?.name} ({audience === 'gm' ? 'GM' : 'players'})" disabled={!isReady} />
  {/snippet}
  {#snippet list()}
    <div class="choices stack">
      <Labelled label="Map">
        <select value={listing?.id} onchange={(event) => choose(Number(event.currentTarget.value))}>
          {#each maps as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </Labelled>
      {#if isRooms}
        <p class="aside">A list of rooms prints as its key, secrets and all.</p>
      {:else}
        <Segmented
          label="Whose map"
          value={reader}
          options={[
            { id: 'gm', label: 'For the GM' },
            { id: 'players', label: 'For the players' },
          ]}
          onchange={(picked) => (reader = picked)}
        />
        {#if audience === 'gm'}
          <label class="row"><input type="checkbox" bind:checked={withKey} /> With the key: notes and secrets</label>
        {:else}
          <p class="aside">Only the cells that the party has seen or visited, without what you have concealed.</p>
        {/if}
        <Segmented
          label="Size"
          value={size}
          options={[
            { id: 'legible', label: 'Legible' },
            { id: 'one page', label: 'One page' },
            { id: 'inch', label: 'Inch cells' },
          ]}
          onchange={(picked) => (size = picked)}
        />
        <div class="corners halves">
          {#each CORNERS as corner (corner)}
            <Labelled label={corner === 'from' ? 'From cell' : 'To cell'}>
              <input
                value={typed[corner]}
                placeholder={map?.extent ? cellName(map.naming, map.extent[corner]) : ''}
                aria-invalid={stray === corner}
                onchange={(event) => (typed[corner] = event.currentTarget.value)}
              />
            </Labelled>
          {/each}
        </div>
        {#if drawn?.tiling.tooMany}
          <p class="aside" role="status">
            That would take {drawn.tiling.tooMany} pages, and {MOST_PAGES} is the most, so it is shown small on one. Name
            two corners to print a part.
          </p>
        {/if}
      {/if}
    </div>
  {/snippet}

  {#if problem}
    <Problem text={problem} />
  {:else if map && stray}
    <Empty icon={MapIcon} title="No such cell" text="{map.name} has no cell “{typed[stray]}”." />
  {:else if map && !map.extent}
    <Empty icon={MapIcon} title="Nothing to print yet" text="{map.name} is empty. Add to it on the Map screen." />
  {:else if map && isReady}
    <Preview what={title}>
      {#if drawn}<PrintedMap name={map.name} {drawn} />{/if}
      {#if entries?.length}<PrintedKey title={isRooms ? map.name : 'Key'} naming={map.naming} {entries} />{/if}
    </Preview>
  {:else}
    <Empty icon={MapIcon} title="Drawing the map…" text="Its pages appear here as they will print." />
  {/if}
</ListAndDetail>

<style>
  .choices {
    padding-inline: var(--gap-xs);
  }

  .corners {
    gap: var(--gap-s);
  }

  .corners input,
  select {
    width: 100%;
  }
</style>
