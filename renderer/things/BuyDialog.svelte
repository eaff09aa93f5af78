<script lang="ts">
  import { untrack } from 'svelte';
  import { asCoins, wordCoins, type Coins, type Holder } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Labelled from '../ui/Labelled.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import CoinsInput from './CoinsInput.svelte';
  import DealDialog from './DealDialog.svelte';
  import HolderPicker from './HolderPicker.svelte';

  let { holding, onclose }: { holding: HoldingView; onclose: () => void } = $props();
  const backend = useBackend();
  const wares = live('things.wares', () => ({}));

  let name = $state('');
  let count = $state<number | null>(1);
  let payer = $state.raw<Holder>(untrack(() => holding.holder));
  const purse = live('things.view', () => ({ holder: payer }));
  const ware = $derived(wares.value?.find(({ item }) => folded(item.name) === folded(name)));
  const matches = $derived((wares.value ?? []).filter(({ item }) => ware ?? folded(item.name).includes(folded(name))));
  const listPrice = $derived((ware?.price ?? 0) * (count ?? 0));
  let price = $derived<Coins>(asCoins(holding.currencies, listPrice));

  function wordPrice(worth: number | null): string {
    return worth === null ? '' : wordCoins(holding.currencies, asCoins(holding.currencies, worth)) || 'free';
  }
</script>

<DealDialog
  title="{holding.name} buys"
  verb="Buy"
  attempt={() => backend.attempt('things.buy', { buyer: holding.holder, payer, name, count: count ?? 1, price })}
  {onclose}
>
  <div class="row">
    <div class="grow">
      <Labelled label="Item">
        <input data-first required maxlength="200" placeholder="Find an item, or name your own" bind:value={name} />
      </Labelled>
    </div>
    <Labelled label="How many"><input type="number" min="1" required bind:value={count} /></Labelled>
  </div>
  {#if wares.value?.length}
    <ul class="scroll" aria-label="For sale">
      {#each matches as offer (offer)}
        <ListItem
          name={offer.item.name}
          figure={wordPrice(offer.price)}
          chosen={offer === ware}
          onclick={() => ([name, count] = [offer.item.name, Math.max(1, offer.item.count)])}
        />
      {:else}
        <li class="aside">The game lists nothing of that name. Set a price, and buy it as a plain thing.</li>
      {/each}
    </ul>
  {/if}
  <div class="row">
    <span class="caption">In all</span>
    <CoinsInput label="Price" value={price} onchange={(coins) => (price = coins)} />
  </div>
  <div class="row">
    <span class="caption">Paid by</span>
    <HolderPicker
      label="Paid by"
      value={payer}
      kinds={['character', 'party']}
      onchange={(to) => (payer = to ?? payer)}
    />
    <span class="aside">has {wordCoins(holding.currencies, purse.value?.coins ?? {}) || 'no money'}</span>
  </div>
</DealDialog>

<style>
  ul {
    height: 13rem;
    padding: var(--gap-xs);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  .caption {
    flex: none;
    width: 4rem;
  }
</style>
