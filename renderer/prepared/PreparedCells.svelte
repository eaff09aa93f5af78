<script lang="ts">
  import MapPin from '@lucide/svelte/icons/map-pin';
  import X from '@lucide/svelte/icons/x';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import type { PreparedView } from '../../shared/views/npcs.ts';
  import { useAtlas } from '../atlas/atlas.svelte.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import CellFinder from './CellFinder.svelte';
  import { wordCell } from './words.ts';

  let { encounter }: { encounter: PreparedView } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const atlas = useAtlas();

  function tie({ mapId, col, row }: PartyPlace, tied: boolean): void {
    void backend.run('prepared.tie', { id: encounter.id, cell: { mapId, col, row }, tied });
  }

  function show(cell: PartyPlace): void {
    atlas.pick(cell.mapId, cell);
    screens.go('Map');
  }
</script>

<SheetSection title="Where">
  {#snippet tools()}<CellFinder onpick={(cell) => tie(cell, true)} />{/snippet}
  <ul>
    {#each encounter.cells as cell (`${cell.mapId} ${cell.col} ${cell.row}`)}
      <li class="row">
        <button type="button" class="row grow" title="Show it on the map" onclick={() => show(cell)}>
          <MapPin /><span class="name clip">{wordCell(cell)}</span><span class="aside clip">{cell.mapName}</span>
        </button>
        <Button look="quiet" small icon={X} label="Untie from {cell.name}" onclick={() => tie(cell, false)} />
      </li>
    {:else}
      <li class="aside">Anywhere. Tie it to a cell, and Run offers it when the party is there.</li>
    {/each}
  </ul>
</SheetSection>

<style>
  li {
    min-height: 2.1rem;
  }

  button:hover {
    color: var(--accent);
  }
</style>
