<script lang="ts">
  import { untrack } from 'svelte';
  import { dearestFirst, wordCoins } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Labelled from '../ui/Labelled.svelte';
  import DealDialog from './DealDialog.svelte';

  let { holding, onclose }: { holding: HoldingView; onclose: () => void } = $props();
  const backend = useBackend();
  const { holder, coins, currencies } = untrack(() => holding);
  const least = dearestFirst(currencies).findLast(({ id }) => coins[id]) ?? currencies[0];

  let of = $state(least?.short ?? '');
  let into = $state(currencies.find((other) => other !== least)?.short ?? '');
  let count = $state<number | null>(coins[least?.id ?? ''] ?? 1);
</script>

{#snippet options()}
  {#each dearestFirst(currencies) as { id, name, short } (id)}<option value={short}>{name}</option>{/each}
{/snippet}

<DealDialog
  title="{holding.name} changes coins"
  verb="Change"
  attempt={() => backend.attempt('things.exchange', { holder, count: count ?? 1, of, into })}
  {onclose}
>
  <div class="row wrap">
    <Labelled label="How many"><input data-first type="number" min="1" required bind:value={count} /></Labelled>
    <Labelled label="Of"><select bind:value={of}>{@render options()}</select></Labelled>
    <Labelled label="Into"><select bind:value={into}>{@render options()}</select></Labelled>
  </div>
  <p class="aside">The purse holds {wordCoins(currencies, coins) || 'nothing'}. Coins too few to change stay in it.</p>
</DealDialog>
