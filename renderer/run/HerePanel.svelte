<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Swords from '@lucide/svelte/icons/swords';
  import type { HereView } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import LeftHere from '../company/LeftHere.svelte';
  import Lingering from '../encounters/Lingering.svelte';
  import CellMarks from '../hearsay/CellMarks.svelte';
  import { askWhoJoins } from '../keys/joining.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import LootHere from '../loot/LootHere.svelte';
  import PreparedButton from '../prepared/PreparedButton.svelte';
  import { scrollable } from '../ui/scrollable.ts';
  import PreparedHere from '../prepared/PreparedHere.svelte';
  import PinnedResults from '../results/PinnedResults.svelte';
  import { useScreens } from '../shell/screens.svelte.ts';
  import OddsTable from '../tables/OddsTable.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import CellLinks from './CellLinks.svelte';
  import CellNotes from './CellNotes.svelte';
  import CheckLine from './CheckLine.svelte';
  import EncounterCard from './EncounterCard.svelte';

  let { here, onmuster, onsheet }: { here: HereView; onmuster: () => void; onsheet: (id: number) => void } = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { cell, checked, checking, encounter, table } = $derived(here);
  const isMet = $derived(encounter?.status === 'open');

  // An encounter's own keys stand in for these.
  offerCommands(() => [
    ...(isMet && encounter?.foes.length
      ? []
      : [{ group: 'Fight', label: 'Start a fight, by name…', key: 'F', run: () => askWhoJoins(backend, 'Fight') }]),
    ...(isMet ? [] : [{ group: 'Fight', label: 'Start a fight, with sides…', key: 'Shift+F', run: onmuster }]),
  ]);
</script>

<section aria-label="Here" data-landing>
  {#if cell}
    <div class={['notes stack scroll', { brief: isMet }]}>
      <CellNotes {cell}>
        <PreparedButton />
        <Button look="quiet" icon={Swords} label="Start a fight" onclick={onmuster} />
      </CellNotes>
      {#if cell.links.length > 0}<CellLinks links={cell.links} {onsheet} />{/if}
    </div>
    <CellMarks mapId={cell.mapId} col={cell.col} row={cell.row} />
    <LeftHere {cell} />
    <PinnedResults {cell} />
    <PreparedHere />
    <CheckLine check={cell.check} {checked} />
  {:else if table}
    <div class="row">
      <h2 class="grow">Off the map</h2>
      <PreparedButton />
      <Button icon={Swords} onclick={onmuster}>Start a fight</Button>
    </div>
  {/if}
  <LootHere />
  {#if encounter}<EncounterCard {encounter} {checking} onadjust={onmuster} />{/if}
  <Lingering isChecked={Boolean(cell?.check.chance?.in)} {isMet} />
  {#if table}
    <div class="row">
      <h3 class="clip">
        {table.name}
      </h3>
      {#if cell?.check.table?.id === table.id}<span
          class="aside clip grow"
          title="This table is set for {cell.check.table.from}"
        >
          ({cell.check.table.from})
        </span>{:else}<span class="grow"></span>{/if}
      {#if table.rows.some(({ drawn }) => drawn)}
        <Button
          look="quiet"
          small
          onclick={() => backend.run('table.setMemory', { id: table.id, used: false, only: 'drawn' })}
        >
          Put back
        </Button>
      {/if}
      <Button
        small
        icon={Dices}
        onclick={() => backend.run('table.roll', { name: table.name })}
        {@attach keyed('Dice and tables', 'Roll the table of this place', 'Shift+T')}
      >
        Roll the table
      </Button>
    </div>
    <div class="table scroll" {@attach scrollable}><OddsTable {table} rolled={encounter?.rolled} /></div>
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
      <PreparedButton />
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

  .brief {
    max-height: 26%;
  }

  .table {
    outline-offset: -2px;
    flex: 1;
  }
</style>
