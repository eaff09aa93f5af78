<script lang="ts">
  import { cellName } from '../../shared/cell-names.ts';
  import { sameCell } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { HereView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import TravelKeys from '../keys/TravelKeys.svelte';
  import MapCanvas from '../map/MapCanvas.svelte';
  import JourneyBar from '../travel/JourneyBar.svelte';
  import RoomList from '../travel/RoomList.svelte';
  import { liveRoute } from '../travel/route.svelte.ts';
  import WayStrip from '../travel/WayStrip.svelte';
  import FarCell from './FarCell.svelte';
  import OffTheMap from './OffTheMap.svelte';

  let { here, compact = false }: { here: HereView; compact?: boolean } = $props();
  const backend = useBackend();
  const view = live('map.view', () => (here.cell ? { mapId: here.cell.mapId } : null));
  const map = $derived(view.value?.id === here.cell?.mapId ? view.value : undefined);
  const marching = live('travel.march', () => (compact ? null : {}));
  const march = $derived(marching.value);

  const whereabouts = $derived(JSON.stringify([here.cell?.mapId, here.cell?.name]));
  /** Until the party moves. */
  let lookingAt = $derived.by((): Cell | null => {
    void whereabouts;
    return null;
  });
  const goal = $derived(lookingAt ?? march?.destination);
  const route = liveRoute(() => (here.cell && goal ? { from: here.cell, to: goal, head: march?.leg } : null));

  // Each map has a frame of its own, so one who steers by the arrows would lose the focus at a door.
  const FRAME = '[role=application]';
  const [partyMapId, shownMapId] = $derived([here.cell?.mapId, map?.id]);
  let ground: HTMLElement | undefined;
  let wasSteering = false;
  $effect.pre(() => {
    if (partyMapId !== undefined && document.activeElement?.matches(FRAME)) wasSteering = true;
  });
  $effect(() => {
    const frame = shownMapId === undefined ? null : ground?.querySelector<HTMLElement>(FRAME);
    if (!frame || !wasSteering) return;
    wasSteering = false;
    if (document.activeElement === document.body) frame.focus({ preventScroll: true });
  });

  let moving = false;

  async function walk(how: 'travel.move' | 'travel.journey', to?: string): Promise<void> {
    if (moving) return;
    moving = true;
    const walked = await (to === undefined ? backend.run('travel.journey', {}) : backend.run(how, { to }));
    if (walked) lookingAt = null;
    moving = false;
  }

  function pick(cell: Cell): void {
    if (!map || !here.cell) return;
    if (here.neighbours.some((other) => sameCell(other, cell))) void walk('travel.move', cellName(map.naming, cell));
    else lookingAt = sameCell(here.cell, cell) ? null : cell;
  }
</script>

{#if map && here.cell && !compact}<TravelKeys
    {map}
    party={here.cell}
    neighbours={here.neighbours}
    onlook={(cell) => (lookingAt = cell)}
  />{/if}

<section class={{ compact }} aria-label="Map">
  {#if march}<WayStrip {march} />{/if}
  <div class="ground" bind:this={ground}>
    {#if !here.cell}
      <OffTheMap />
    {:else if map?.naming.style === 'rooms' && compact}
      <div class="room">
        <p class="caption">{map.name}</p>
        <h3>{here.cell.name} {here.cell.label}</h3>
      </div>
    {:else if map?.naming.style === 'rooms'}
      <RoomList party={here.cell} onmove={(name) => walk('travel.move', name)} onlook={(cell) => (lookingAt = cell)} />
    {:else if map && compact}
      <MapCanvas {map} party={here.cell} compact />
    {:else if map}
      <MapCanvas
        {map}
        party={here.cell}
        reachable={here.neighbours}
        selected={lookingAt}
        route={route.value?.kind === 'found' ? [here.cell, ...route.value.cells] : undefined}
        onpick={pick}
      />
    {/if}
  </div>
  {#if map && march && lookingAt}
    <FarCell
      place={{ mapId: map.id, col: lookingAt.col, row: lookingAt.row }}
      {march}
      route={route.value}
      ongo={(name) => walk(march.isRooms ? 'travel.move' : 'travel.journey', name)}
      onclose={() => (lookingAt = null)}
    />
  {:else if march && (march.destination || march.stops.length > 0)}
    <JourneyBar {march} route={route.value} oncarry={() => walk('travel.journey')} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .ground {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }

  .compact {
    flex: none;
    height: 5.5rem;
    border-top: 1px solid var(--rule);
  }

  .room {
    place-self: center;
    text-align: center;
  }
</style>
