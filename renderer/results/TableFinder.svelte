<script lang="ts">
  import type { TableListing } from '../../shared/views/tables.ts';
  import { folded } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keepInView } from '../ui/in-view.ts';
  import LongList from '../ui/LongList.svelte';
  import { holdingWords } from '../ui/matching.ts';
  import ResultCard from './ResultCard.svelte';
  import RollChoices from './RollChoices.svelte';

  let { onfight }: { onfight: () => void } = $props();
  const backend = useBackend();
  const tables = live('table.list', () => ({}));
  const results = live('result.list', () => ({}));
  let search = $state('');
  let modifier = $state(0);

  const found = $derived.by(() => {
    const wanted = folded(search);
    const fits = holdingWords(search);
    const opens = ({ name }: TableListing): number => Number(folded(name).startsWith(wanted));
    return (tables.value ?? []).filter(({ name }) => fits(name)).sort((one, other) => opens(other) - opens(one));
  });
  let place = $derived.by(() => (void search, 0));
  const marked = $derived(found[place]);
  const markedId = $derived(marked?.id);
  let column = $derived.by((): number | 'each' | null => (void markedId, null));

  function roll(at: number): void {
    place = at;
    if (marked) void backend.run('table.draw', { id: marked.id, modifier, column: column ?? undefined });
  }

  function steer(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.isComposing) return;
    event.preventDefault();
    if (step === 0) roll(place);
    else place = Math.max(0, Math.min(found.length - 1, place + step));
  }
</script>

<div class="finder stack">
  <input aria-label="Find a table" placeholder="Find a table; Enter rolls it" bind:value={search} onkeydown={steer} />
  <ul class="scroll" aria-label="Tables">
    <LongList items={found} key={({ id }) => id} needed={place}>
      {#snippet row({ name, dice }, at)}
        <li {@attach at === place && keepInView}>
          <button
            type="button"
            class="row"
            tabindex="-1"
            aria-current={at === place || undefined}
            onclick={() => roll(at)}
          >
            <span class="title clip grow">{name}</span><span class="aside">{dice}</span>
          </button>
        </li>
      {/snippet}
    </LongList>
    {#if found.length === 0}
      <li class="aside">
        {search ? 'No table is called that.' : 'There are no tables yet. Paste one on the Tables screen.'}
      </li>
    {/if}
  </ul>
  <div class="row"><RollChoices columns={marked?.columns ?? []} bind:modifier bind:column /></div>
  <div class="results stack scroll" aria-live="polite">
    {#each results.value ?? [] as result, at (result.id)}
      <ResultCard {result} named latest={at === 0} {onfight} />
    {:else}
      <p class="aside">What comes up is kept here.</p>
    {/each}
  </div>
</div>

<style>
  /* Of a fixed size, so that nothing moves from under the pointer when a result comes. */
  .finder {
    gap: var(--gap-s);
    width: 22.25rem;
    max-width: 100%;
    height: min(31rem, 70vh);
  }

  ul {
    flex: none;
    height: 8.25rem;
  }

  button {
    width: 100%;
    padding: 0.1rem var(--gap-s);
    border-radius: var(--radius);
    text-align: left;
  }

  button:hover,
  button[aria-current] {
    background: var(--hover);
  }

  button[aria-current] {
    box-shadow: inset 2px 0 var(--accent);
  }

  .title {
    font-family: var(--serif);
    font-size: var(--text-l);
  }

  .results {
    flex: 1;
    gap: var(--gap-s);
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }
</style>
