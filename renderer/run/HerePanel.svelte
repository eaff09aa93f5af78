<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Swords from '@lucide/svelte/icons/swords';
  import type { HereView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import OddsTable from '../tables/OddsTable.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import CellNotes from './CellNotes.svelte';
  import CheckLine from './CheckLine.svelte';
  import EncounterCard from './EncounterCard.svelte';

  let { here, onmuster }: { here: HereView; onmuster: () => void } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { cell, checked, encounter, table } = $derived(here);
</script>

<section aria-label="Here">
  {#if cell}
    <div class="notes stack scroll">
      <CellNotes {cell}>
        <Button look="quiet" icon={Swords} label="Start a fight" onclick={onmuster} />
      </CellNotes>
    </div>
    <CheckLine check={cell.check} {checked} />
  {:else if table}
    <div class="row">
      <h2 class="grow">Off the map</h2>
      <Button icon={Swords} onclick={onmuster}>Start a fight</Button>
    </div>
  {/if}
  {#if encounter}<EncounterCard {encounter} onadjust={onmuster} />{/if}
  {#if table}
    <div class="row">
      <h3 class="grow clip">{table.name}</h3>
      <Button small icon={Dices} onclick={() => backend.run('table.roll', { name: table.name })}>Roll the table</Button>
    </div>
    <div class="table scroll"><OddsTable {table} rolled={encounter?.rolled} /></div>
  {:else if cell}
    <Empty
      title="No encounter table here"
      text="Attach a table to this terrain, or to the whole map, and each step onto it will be checked."
    >
      <Button onclick={() => screens.go('Tables')}>Go to Tables</Button>
    </Empty>
  {:else}
    <Empty
      icon={Swords}
      title="Nowhere yet"
      text="The notes and the encounter table of the party’s cell show here. A fight needs no map."
    >
      <Button onclick={onmuster}>Start a fight</Button>
    </Empty>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--gap-s);
    padding: var(--gap-m) var(--gap-l) var(--gap-s);
  }

  .notes {
    flex: none;
    gap: 0.35rem;
    max-height: 36%;
  }

  .table {
    flex: 1;
  }
</style>
