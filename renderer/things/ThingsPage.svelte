<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import { isSameHolder, type Holder } from '../../shared/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import ListItem from '../ui/ListItem.svelte';
  import Problem from '../ui/Problem.svelte';
  import CurrenciesDialog from './CurrenciesDialog.svelte';
  import Holding from './Holding.svelte';

  const backend = useBackend();
  const { books } = useScreens();
  const holders = live('things.holders', () => ({}));

  let picked = $state.raw<Holder | null>(null);
  const sought = $derived(holders.value?.find(({ holdingId }) => holdingId !== null && holdingId === books.chosen));
  const chosen = $derived(sought?.holder ?? picked ?? holders.value?.[0]?.holder ?? null);
  const holding = live('things.view', () => chosen && { holder: chosen });
  let typed = $state('');
  let problem = $state<string | null>(null);
  let editsCurrencies = $state(false);

  // The one that was picked has been deleted.
  $effect(() => {
    if (holding.value === null) picked = null;
  });

  function pick(holder: Holder): void {
    [picked, books.chosen, problem, typed] = [holder, null, null, ''];
  }

  async function find(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!typed.trim()) return;
    const outcome = await backend.read('things.held', { holder: typed });
    if (outcome.kind === 'done') pick(outcome.result.holder);
    else if (outcome.kind === 'failed') problem = outcome.failure.message;
  }
</script>

<ListAndDetail label="Holders">
  {#snippet header()}
    <form class="row" onsubmit={find}>
      <input class="grow" aria-label="Open a cell or a character" placeholder="A cell or a name" bind:value={typed} />
      <Button icon={Coins} onclick={() => (editsCurrencies = true)}>Currencies</Button>
    </form>
    {#if problem}<Problem text={problem} />{/if}
  {/snippet}
  {#snippet list()}
    {#each Map.groupBy(holders.value ?? [], ({ group }) => group) as [group, members] (group)}
      <div>
        <h3 class="caption clip">{group}</h3>
        <ul>
          {#each members as { holder, name, summary } (`${holder.kind} ${holder.id}`)}
            <ListItem
              name={holder.kind === 'party' ? 'Held in common' : name}
              detail={summary || 'Nothing'}
              chosen={isSameHolder(holder, chosen)}
              onclick={() => pick(holder)}
            />
          {/each}
        </ul>
      </div>
    {/each}
  {/snippet}
  {#if holding.value}
    {#key `${holding.value.holder.kind} ${holding.value.holder.id}`}<Holding holding={holding.value} />{/key}
  {/if}
</ListAndDetail>

{#if editsCurrencies && holding.value}
  <CurrenciesDialog currencies={holding.value.currencies} onclose={() => (editsCurrencies = false)} />
{/if}

<style>
  h3 {
    padding-inline: var(--gap-s);
    font-family: var(--sans);
  }

  input {
    width: 0;
  }
</style>
