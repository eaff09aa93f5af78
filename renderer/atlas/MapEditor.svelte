<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import { cellName } from '../../shared/cell-names.ts';
  import { sameCell } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { MapView } from '../../shared/views/map-views.ts';
  import type { MapListing } from '../../shared/views/maps.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import EncountersPanel from '../encounters/EncountersPanel.svelte';
  import MapCanvas from '../map/MapCanvas.svelte';
  import GoingPanel from '../travel/GoingPanel.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { useAtlas, type Tab } from './atlas.svelte.ts';
  import CellPanel from './CellPanel.svelte';
  import FindCell from './FindCell.svelte';
  import MapSettings from './MapSettings.svelte';
  import PaintPanel from './PaintPanel.svelte';
  import RoomList from './RoomList.svelte';
  import { usedWords } from './used-words.svelte.ts';
  import { trailTo } from './words.ts';

  /** `party` is null where it is on another map. */
  type Props = { map: MapView; maps: MapListing[]; party: Cell | null };
  let { map, maps, party }: Props = $props();
  const backend = useBackend();
  const atlas = useAtlas();

  const mapId = $derived(map.id);
  const isRooms = $derived(map.naming.style === 'rooms');
  const tabs: { id: Tab; label: string }[] = $derived([
    { id: 'cell', label: isRooms ? 'Room' : 'Cell' },
    ...(isRooms ? [] : [{ id: 'paint' as const, label: 'Paint' }]),
    { id: 'encounters', label: 'Encounters' },
    { id: 'travel', label: 'Travel' },
    { id: 'settings', label: 'Settings' },
  ]);
  const tab = $derived(isRooms && atlas.tab === 'paint' ? 'cell' : atlas.tab);
  const trail = $derived(trailTo(maps, mapId));
  const selected = $derived(atlas.picked?.mapId === mapId ? atlas.picked : party);

  const cell = live('map.cell', () =>
    tab === 'cell' && selected ? { mapId, col: selected.col, row: selected.row } : null,
  );
  const rules = live('map.rules', () => (tab === 'encounters' ? { mapId } : null));
  const bareRules = live('map.bareRules', () => ({ mapId }));
  const tables = live('table.list', () => ({}));

  const words = usedWords(
    () => mapId,
    () => `${tab} ${atlas.palette.layer}`,
    () => cell.value,
  );

  const brush = $derived(
    tab === 'paint'
      ? { ...atlas.palette.shape, onstroke: (cells: Cell[]) => void atlas.palette.stroke(backend, mapId, cells) }
      : undefined,
  );

  function pick(at: Cell): void {
    atlas.pick(mapId, at);
  }
</script>

<div class="where row">
  <div class="row grow aside">
    {#each trail as { id, parent }, index (id)}
      {#if parent}
        <button type="button" class="clip" onclick={() => atlas.pick(parent.mapId, parent)}>
          {trail[index - 1]?.name}, {parent.name}
        </button>
        <ChevronRight />
      {/if}
    {/each}
    <span class="count">{counted(trail.at(-1)?.cells ?? 0, isRooms ? 'room' : 'cell')}</span>
  </div>
  {#if map.extent}<FindCell {mapId} example={cellName(map.naming, map.extent.from)} onpick={pick} />{/if}
</div>

<div class="drawing">
  {#if isRooms}
    <RoomList {mapId} {party} {selected} onpick={pick} />
  {:else}
    <MapCanvas {map} {party} {brush} selected={tab === 'cell' ? selected : null} onpick={pick} />
  {/if}
</div>

<aside aria-label="Details">
  <div class="tabs">
    <Segmented label="Panel" value={tab} options={tabs} onchange={(id: Tab) => atlas.show(mapId, id)} />
  </div>
  {#key tab}
    <div class="panel stack scroll">
      {#if tab === 'paint'}
        <PaintPanel palette={atlas.palette} grid={map.grid} used={words.current} />
      {:else if tab === 'travel'}
        <GoingPanel {mapId} />
      {:else if tab === 'settings'}
        <MapSettings {map} />
      {:else}
        <Loaded query={tab === 'encounters' ? rules : bareRules}>
          {#snippet children(view)}
            {#if tab === 'encounters'}
              <EncountersPanel {map} rules={view} tables={tables.value ?? []} onpick={pick} />
            {:else if !selected || cell.failure?.code === 'not-found'}
              <Empty
                icon={MousePointerClick}
                title={isRooms ? (map.extent ? 'Click a room' : 'Add the first room') : 'Click a cell'}
                text="Name it, write what is there, set what is met in it, or put the party in it."
              />
            {:else if cell.value && sameCell(cell.value, selected)}
              {#key cell.value.name}
                <CellPanel
                  cell={cell.value}
                  isRoom={isRooms}
                  hasParty={!!party && sameCell(party, selected)}
                  {maps}
                  used={words.current}
                  rules={view}
                  tables={tables.value ?? []}
                />
              {/key}
            {:else if cell.failure}
              <Problem text={cell.failure.message} />
            {/if}
          {/snippet}
        </Loaded>
      {/if}
    </div>
  {/key}
</aside>

<style>
  .where {
    grid-area: where;
    min-height: 2.1rem;
    padding: 0 var(--gap-s) 0 var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }

  .where button {
    color: var(--accent);
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  .count {
    flex: none;
  }

  .drawing {
    grid-area: drawing;
    min-height: 0;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    min-height: 0;
    border-left: 1px solid var(--rule);
  }

  .tabs {
    display: grid;
    flex: none;
    align-items: center;
    height: var(--bar-height);
    padding: 0 var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }

  .panel {
    flex: 1;
    padding: var(--gap-m) var(--gap-l);
  }

  .panel > :global(*) {
    flex: none;
  }
</style>
