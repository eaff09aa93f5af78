<script lang="ts">
  import MousePointerClick from '@lucide/svelte/icons/mouse-pointer-click';
  import { cellName, parseCellName, sameCell } from '../../shared/grid.ts';
  import type { Cell } from '../../shared/map.ts';
  import type { MapView } from '../../shared/views/world.ts';
  import { folded } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import Empty from '../ui/Empty.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Problem from '../ui/Problem.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CellPanel from './CellPanel.svelte';
  import EncountersPanel from './EncountersPanel.svelte';
  import MapCanvas from './MapCanvas.svelte';

  /** `party` is null where it is on another map. */
  type Props = { map: MapView; party: Cell | null };
  let { map, party }: Props = $props();

  const PANELS = [
    { id: 'cell' as const, label: 'Cell' },
    { id: 'encounters' as const, label: 'Encounters' },
  ];
  let panel = $state<'cell' | 'encounters'>('cell');
  let picked = $state.raw<Cell | null>(null);
  let sought = $state('');
  let unfound = $state('');

  const selected = $derived(picked ?? party);
  const cell = live('map.cell', () => selected && { mapId: map.id, col: selected.col, row: selected.row });
  const rules = live('map.rules', () => ({ mapId: map.id }));
  const tables = live('table.list', () => ({}));

  function pick(at: Cell): void {
    picked = at;
    panel = 'cell';
    sought = unfound = '';
  }

  function find(event: SubmitEvent): void {
    event.preventDefault();
    if (!sought.trim()) return;
    const named = parseCellName(map.naming, sought);
    const match =
      map.cells.find((other) => named && sameCell(other, named)) ??
      map.cells.find(({ label }) => label && folded(label).includes(folded(sought)));
    if (match) pick(match);
    else unfound = sought;
  }
</script>

<div class="drawing">
  <MapCanvas {map} {party} selected={panel === 'cell' ? selected : null} onpick={pick} />
</div>

<aside aria-label="Details">
  <form class="row" onsubmit={find}>
    <Segmented label="Panel" value={panel} options={PANELS} onchange={(id: typeof panel) => (panel = id)} />
    <input
      class="grow"
      aria-label="Find a cell"
      placeholder="Find {map.cells[0] && cellName(map.naming, map.cells[0])}, or a label"
      bind:value={sought}
    />
  </form>
  <div class="panel stack scroll">
    {#if unfound && unfound === sought}<Problem text="No cell on this map has the name or label “{unfound}”." />{/if}
    <Loaded query={rules}>
      {#snippet children(view)}
        {#if panel === 'encounters'}
          <EncountersPanel {map} rules={view} tables={tables.value ?? []} onpick={pick} />
        {:else if !selected}
          <Empty
            icon={MousePointerClick}
            title="Click a cell"
            text="Name it, write what is there, set what is met in it, or put the party on it."
          />
        {:else if cell.value && sameCell(cell.value, selected)}
          {#key cell.value.name}
            <CellPanel
              cell={cell.value}
              hasParty={!!party && sameCell(party, selected)}
              rules={view}
              tables={tables.value ?? []}
            />
          {/key}
        {:else if cell.failure}
          <Problem text={cell.failure.message} />
        {/if}
      {/snippet}
    </Loaded>
  </div>
</aside>

<style>
  .drawing {
    grid-area: drawing;
  }

  aside {
    display: flex;
    flex-direction: column;
    grid-area: side;
    border-left: 1px solid var(--rule);
  }

  form {
    flex: none;
    gap: var(--gap-m);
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
