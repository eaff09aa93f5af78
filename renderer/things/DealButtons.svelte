<script lang="ts">
  import Forward from '@lucide/svelte/icons/forward';
  import ShoppingBasket from '@lucide/svelte/icons/shopping-basket';
  import type { HoldingView } from '../../shared/views/things.ts';
  import Button from '../ui/Button.svelte';
  import BuyDialog from './BuyDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';

  let { holding, quiet = false }: { holding: HoldingView; quiet?: boolean } = $props();
  const look = $derived(quiet ? 'quiet' : 'plain');
  let open = $state<'move' | 'buy' | null>(null);
</script>

<Button {look} small={quiet} icon={Forward} onclick={() => (open = 'move')}>Hand over</Button>
{#if holding.holder.kind === 'character' || holding.holder.kind === 'party'}
  <Button {look} small={quiet} icon={ShoppingBasket} onclick={() => (open = 'buy')}>Buy</Button>
{/if}
{#if open === 'move'}<MoveDialog {holding} onclose={() => (open = null)} />{/if}
{#if open === 'buy'}<BuyDialog {holding} onclose={() => (open = null)} />{/if}
