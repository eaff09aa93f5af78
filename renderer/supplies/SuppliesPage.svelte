<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import FindFromText from '../loot/FindFromText.svelte';
  import LootHere from '../loot/LootHere.svelte';
  import Button from '../ui/Button.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import NameAdder from '../ui/NameAdder.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import Lights from './Lights.svelte';
  import StockCard from './StockCard.svelte';

  const backend = useBackend();
  const supplies = live('supply.view', () => ({}));
  let found = $state<string | null>(null);

  const USUAL = [
    { name: 'Rations', amount: 1, per: 'head', every: 1, unit: 'day' },
    { name: 'Fodder', amount: 1, per: 'mount', every: 1, unit: 'day' },
    { name: 'Fuel', amount: 1, per: 'party', every: 20, unit: 'mile' },
  ] as const;
</script>

<div class="page panes">
  <section class="stack scroll" aria-label="Loot">
    <h2>Loot</h2>
    <LootHere tall />
    <h3>A find</h3>
    <NameAdder label="What is found" verb="Read it" onadd={(text) => (found = text)} />
    {#if found === null}
      <p class="aside">Write it as you would say it: “3d6 coins, two torches and a rope”.</p>
    {:else}
      {#key found}<FindFromText name="A find" text={found} ondone={() => (found = null)} />{/key}
    {/if}
  </section>
  <Loaded query={supplies}>
    {#snippet children({ party, stocks, lights, scale, names })}
      <section class="stack scroll" aria-label="Supplies">
        <h2>Supplies</h2>
        <p class="aside">
          {stocks.length > 0
            ? `${party}: used from the stores first, and then from the packs of those present.`
            : 'Nothing runs down yet. Add what the party uses up as time or the road goes by.'}
        </p>
        {#each stocks as stock (stock.id)}<div class="card"><StockCard {stock} /></div>{/each}
        {#if scale && stocks.some(({ unit }) => unit === 'mile')}
          <div class="row">
            <span class="grow">Miles across a cell of {scale.name}</span>
            <NumberInput
              label="Miles across a cell"
              value={scale.miles}
              oncommit={(miles) => backend.run('supply.setMiles', { mapId: scale.mapId, miles })}
            />
          </div>
        {/if}
        <div class="row wrap">
          {#each USUAL.filter(({ name }) => !stocks.some((stock) => stock.name === name)) as usual (usual.name)}
            <Button small onclick={() => backend.run('supply.save', usual)}>Add {usual.name.toLowerCase()}</Button>
          {/each}
        </div>
        <NameAdder
          label="Another supply"
          verb="Add a supply"
          {names}
          onadd={(name) => backend.run('supply.save', { name })}
        />
      </section>
      <section class="stack scroll" aria-label="Lights">
        <h2>Lights</h2>
        <p class="aside">Lighting one uses it up, and starts its timer.</p>
        <Lights {lights} {names} />
      </section>
    {/snippet}
  </Loaded>
</div>

<style>
  .page {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    height: 100%;
    min-height: 0;
  }

  section {
    padding: var(--gap-l);
  }

  section:not(:first-child) {
    border-left: 1px solid var(--rule);
  }

  .card {
    padding-bottom: var(--gap-s);
    border-bottom: 1px solid var(--rule);
  }
</style>
