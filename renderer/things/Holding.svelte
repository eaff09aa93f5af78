<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Plus from '@lucide/svelte/icons/plus';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { wordItem } from '../characters/sheet.ts';
  import { useCampaign } from '../shell/campaign.ts';
  import UseButton from '../supplies/UseButton.svelte';
  import Button from '../ui/Button.svelte';
  import DealButtons from './DealButtons.svelte';
  import ExchangeDialog from './ExchangeDialog.svelte';
  import GetDialog from './GetDialog.svelte';
  import MoveDialog from './MoveDialog.svelte';
  import Purse from './Purse.svelte';
  import SellDialog from './SellDialog.svelte';

  type Stack = HoldingView['stacks'][number];
  type Deal = { kind: 'get' | 'exchange' } | { kind: 'move'; at: number } | { kind: 'sell'; stack: Stack };

  let { holding }: { holding: HoldingView } = $props();
  const backend = useBackend();
  const campaign = useCampaign();
  const { holder, name, stacks, ground } = $derived(holding);
  const ruleset = $derived(campaign().ruleset);
  const isPlace = $derived(holder.kind === 'cell' || holder.kind === 'pile');
  let deal = $state.raw<Deal | null>(null);

  function onclose(): void {
    deal = null;
  }
</script>

<section class="stack" aria-label="Things of {name}">
  <header class="row">
    <div class="grow">
      <h2 class="clip">{name}</h2>
      {#if ground}<p class="aside clip">At {ground.name}</p>{/if}
    </div>
    <Button icon={Plus} onclick={() => (deal = { kind: 'get' })}>Add</Button>
    <DealButtons {holding} />
    {#if holding.currencies.length > 1 && !isPlace}
      <Button icon={ArrowLeftRight} onclick={() => (deal = { kind: 'exchange' })}>Change coins</Button>
    {/if}
  </header>
  <div class="purse"><Purse {holding} /></div>
  <ul>
    {#each stacks as stack, at (at)}
      {const item = $derived(stack.item)}
      {const inUse = $derived(ruleset.itemKinds.find(({ id }) => id === item.kind)?.equipped)}
      <li class="row" aria-label={item.name}>
        <span class="count">{item.count.toLocaleString('en')} ×</span>
        <span class="grow">
          <span class="name">{item.name}</span> <span class="aside">{wordItem(ruleset, item)}</span>
        </span>
        {#if inUse && holder.kind === 'character'}
          <label class="row aside">
            <input
              type="checkbox"
              aria-label="{item.name} {inUse}"
              checked={item.equipped}
              disabled={item.count === 0}
              onchange={(event) =>
                backend.run('things.equip', { id: holder.id, at, equipped: event.currentTarget.checked })}
            />
            {inUse}
          </label>
        {/if}
        <span class="tools row">
          {#if !stack.innate && item.count > 0}
            {#if !isPlace}<UseButton {holder} {item} />{/if}
            <Button look="quiet" small label="Hand over {item.name}" onclick={() => (deal = { kind: 'move', at })}>
              Hand over
            </Button>
            {#if !isPlace}
              <Button look="quiet" small label="Sell {item.name}" onclick={() => (deal = { kind: 'sell', stack })}>
                Sell
              </Button>
            {/if}
          {/if}
        </span>
      </li>
    {:else}
      <li class="none aside">No items. Add some, or pick another holder in the list and hand theirs over.</li>
    {/each}
  </ul>
</section>

{#if deal?.kind === 'get'}<GetDialog {holding} {onclose} />{/if}
{#if deal?.kind === 'exchange'}<ExchangeDialog {holding} {onclose} />{/if}
{#if deal?.kind === 'move'}<MoveDialog {holding} first={deal.at} {onclose} />{/if}
{#if deal?.kind === 'sell'}<SellDialog {holding} stack={deal.stack} {onclose} />{/if}

<style>
  section {
    padding: var(--gap-l) var(--gap-xl);
  }

  .purse {
    padding: var(--gap-s) var(--gap-m);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
  }

  li {
    padding-block: 0.3rem;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }

  .name {
    margin-right: var(--gap-xs);
  }

  .none {
    padding: var(--gap-xl);
    border: 0;
    text-align: center;
  }

  .count {
    min-width: 2.5rem;
    color: var(--ink-soft);
    text-align: right;
    white-space: nowrap;
  }

  label {
    min-width: 5rem;
    white-space: nowrap;
  }

  .tools {
    flex: none;
    justify-content: flex-end;
    gap: 0;
    width: 9.5rem;
  }
</style>
