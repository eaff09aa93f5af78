<script lang="ts">
  import type { Coins } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Labelled from '../ui/Labelled.svelte';
  import CoinsInput from './CoinsInput.svelte';
  import DealDialog from './DealDialog.svelte';

  let { holding, onclose }: { holding: HoldingView; onclose: () => void } = $props();
  const backend = useBackend();
  const wares = live('things.wares', () => ({}));
  const list = $props.id();

  let coins = $state.raw<Coins>({});
  let name = $state('');
  let count = $state<number | null>(1);
  const items = $derived(name.trim() ? [{ name, count: count ?? 1 }] : []);
  const byShortName = $derived(Object.fromEntries(holding.currencies.map(({ id, short }) => [short, coins[id] ?? 0])));
</script>

<DealDialog
  title="{holding.name} gets"
  verb="Add"
  attempt={() => backend.attempt('things.give', { to: holding.holder, coins: byShortName, items })}
  {onclose}
>
  <p class="aside">A find, a gift or a reward, from outside the books.</p>
  <div class="row">
    <div class="grow">
      <Labelled label="Item"><input data-first {list} maxlength="200" bind:value={name} /></Labelled>
      <datalist id={list}>
        {#each wares.value ?? [] as { item } (item)}<option value={item.name}></option>{/each}
      </datalist>
    </div>
    <Labelled label="How many"><input type="number" min="1" bind:value={count} /></Labelled>
  </div>
  <div class="row">
    <span class="caption">Coins</span>
    <CoinsInput label="Coins" value={coins} onchange={(typed) => (coins = typed)} />
  </div>
</DealDialog>
