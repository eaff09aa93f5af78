<script lang="ts">
  import MapIcon from '@lucide/svelte/icons/map';
  import { cellName, sameCell } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { HereView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import MapCanvas from '../map/MapCanvas.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import FarCell from './FarCell.svelte';

  let { here, compact = false }: { here: HereView; compact?: boolean } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const map = live('map.view', () => (here.cell ? { mapId: here.cell.mapId } : null));
  let lookingAt = $state<Cell | null>(null);

  let moving = false;

  async function pick(cell: Cell): Promise<void> {
    if (moving) return;
    const isNeighbour = here.neighbours.some((other) => sameCell(other, cell));
    lookingAt = isNeighbour || (here.cell && sameCell(here.cell, cell)) ? null : cell;
    if (!isNeighbour || !map.value) return;
    moving = true;
    await backend.run('travel.move', { to: cellName(map.value.naming, cell) });
    moving = false;
  }
</script>

<section class={{ compact }} aria-label="Map">
  {#if !here.cell}
    <Empty
      icon={MapIcon}
      title="The party is on no map"
      text="Import a Text Mapper map, and they can set out across it."
    >
      <Button look="primary" onclick={() => screens.go('Map')}>Go to Map</Button>
    </Empty>
  {:else if map.value && compact}
    <MapCanvas map={map.value} party={here.cell} compact />
  {:else if map.value}
    <MapCanvas map={map.value} party={here.cell} reachable={here.neighbours} selected={lookingAt} onpick={pick} />
    {#if lookingAt}
      <FarCell
        place={{ mapId: map.value.id, col: lookingAt.col, row: lookingAt.row }}
        onclose={() => (lookingAt = null)}
      />
    {/if}
  {/if}
</section>

<style>
  section {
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
</style>
