<script lang="ts">
  import { asCoins, wordCoins, type Coins } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Labelled from '../ui/Labelled.svelte';
  import CoinsInput from './CoinsInput.svelte';
  import DealDialog from './DealDialog.svelte';

  type Props = { holding: HoldingView; stack: HoldingView['stacks'][number]; onclose: () => void };
  let { holding, stack, onclose }: Props = $props();
  const backend = useBackend();
  const { currencies, holder } = $derived(holding);

  let count = $state<number | null>(1);
  const offer = $derived(Math.floor(((stack.price ?? 0) * (count ?? 0)) / 2));
  let price = $derived<Coins>(asCoins(currencies, offer));
</script>

<DealDialog
  title="{holding.name} sells {stack.item.name}"
  verb="Sell"
  attempt={() => backend.attempt('things.sell', { seller: holder, item: { ...stack.item, count: count ?? 1 }, price })}
  {onclose}
>
  <Labelled label="How many, of {stack.item.count}">
    <input data-first type="number" min="1" required bind:value={count} />
  </Labelled>
  <div class="row">
    <span class="caption">In all</span>
    <CoinsInput label="Price" value={price} onchange={(coins) => (price = coins)} />
  </div>
  {#if stack.price}
    <p class="aside">
      A new one costs {wordCoins(currencies, asCoins(currencies, stack.price))}. The offer starts at half.
    </p>
  {/if}
</DealDialog>
