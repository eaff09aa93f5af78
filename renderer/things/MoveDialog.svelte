<script lang="ts">
  import { untrack } from 'svelte';
  import { dearestFirst, type Coins, type Holder } from '../../shared/things.ts';
  import type { HoldingView } from '../../shared/views/things.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import DealDialog from './DealDialog.svelte';
  import HolderPicker from './HolderPicker.svelte';

  type Way = 'Give' | 'Stash' | 'Drop' | 'Part with';

  /** `first` is the stack that it opens with. */
  type Props = { holding: HoldingView; first?: number; onclose: () => void };
  let { holding, first, onclose }: Props = $props();
  const backend = useBackend();
  const { holder, ground, stacks } = $derived(holding);
  const currencies = $derived(holding.currencies.filter(({ id }, at) => at === 0 || holding.coins[id]));
  const ways = $derived<{ id: Way; label: string }[]>([
    { id: 'Give', label: 'Give' },
    ...(ground ? [{ id: 'Stash' as const, label: 'Stash' }] : []),
    ...(holder.kind === 'character' || holder.kind === 'party' ? [{ id: 'Drop' as const, label: 'Drop' }] : []),
    { id: 'Part with', label: 'Spend or lose' },
  ]);

  let way = $state<Way>('Give');
  let taker = $state<Holder | null>(null);
  let coins = $state<Record<string, number | null>>({});
  let counts = $state<Record<number, number | null>>(untrack(() => (first === undefined ? {} : { [first]: 1 })));

  function takeAll(): void {
    coins = { ...holding.coins };
    counts = Object.fromEntries(stacks.flatMap(({ item, innate }, at) => (innate ? [] : [[at, item.count]])));
  }

  function attempt(): ReturnType<typeof backend.attempt> {
    const purse: Coins = Object.fromEntries(Object.entries(coins).map(([id, count]) => [id, count ?? 0]));
    const items = stacks.map(({ item }, at) => ({ ...item, count: counts[at] ?? 0 })).filter(({ count }) => count > 0);
    const to = {
      Give: $state.snapshot(taker),
      Stash: ground?.holder ?? null,
      Drop: 'dropped' as const,
      'Part with': null,
    }[way];
    return backend.attempt('things.move', { from: holder, to, goods: { coins: purse, items } });
  }
</script>

<DealDialog title="From {holding.name}" verb={way} ready={way !== 'Give' || taker !== null} {attempt} {onclose}>
  <Segmented label="What to do" value={way} options={ways} onchange={(picked) => (way = picked)} />
  <div class="where row">
    {#if way === 'Give'}
      <span class="caption">To</span>
      <HolderPicker label="To" value={taker} except={holder} onchange={(picked) => (taker = picked)} />
    {:else if way === 'Stash'}
      <span class="aside">Kept at {ground?.name} until somebody takes it.</span>
    {:else if way === 'Drop'}
      <span class="aside">Left in a pile{ground ? ` at ${ground.name}` : ''}, for anyone to pick up.</span>
    {:else}
      <span class="aside">Gone from the books: a toll, a bribe, a theft.</span>
    {/if}
    <span class="grow"></span>
    <Button small onclick={takeAll}>Everything</Button>
  </div>
  <div class="lines scroll">
    {#each dearestFirst(currencies) as { id, name } (id)}
      <label class="row">
        <span class="grow clip">{name}</span>
        <input type="number" min="0" placeholder="0" aria-label={name} bind:value={coins[id]} />
        <span class="aside">of {(holding.coins[id] ?? 0).toLocaleString('en')}</span>
      </label>
    {/each}
    {#each stacks as { item, innate }, at (at)}
      {#if !innate && item.count > 0}
        <label class="row">
          <span class="grow name clip">{item.name}</span>
          <input type="number" min="0" placeholder="0" aria-label={item.name} bind:value={counts[at]} />
          <span class="aside">of {item.count.toLocaleString('en')}</span>
        </label>
      {/if}
    {/each}
  </div>
</DealDialog>

<style>
  .where {
    min-height: var(--control);
  }

  .where :global(select) {
    max-width: 16rem;
  }

  .lines {
    max-height: 21rem;
  }

  label {
    padding-block: 0.15rem;
    border-top: 1px solid var(--rule);
  }

  label .aside {
    min-width: 3.5rem;
  }
</style>
