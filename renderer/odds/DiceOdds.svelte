<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { live } from '../backend/live.svelte.ts';
  import { MOST_SERIES } from '../charts/series.ts';
  import Swatch from '../charts/Swatch.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import ListAndDetail from '../ui/ListAndDetail.svelte';
  import { atPauses } from '../ui/pause.svelte.ts';
  import Problem from '../ui/Problem.svelte';
  import { useBench } from './bench.svelte.ts';
  import DiceFigures from './DiceFigures.svelte';

  const MOST_AS_BARS = 2;
  const bench = useBench();
  let form = $state<HTMLFormElement>();

  const settled = atPauses(() => [...bench.expressions]);

  const queries = Array.from({ length: MOST_SERIES }, (_, index) =>
    live('dice.odds', () => {
      const dice = settled.value[index];
      return dice?.trim() ? { dice } : null;
    }),
  );
  const rolls = $derived(
    queries.flatMap(({ value, failure }, look) => {
      const label = settled.value[look]?.trim();
      return label && value && !failure ? [{ label, look, odds: value }] : [];
    }),
  );
  const shape = $derived(bench.measure === 'exactly' && rolls.length <= MOST_AS_BARS ? 'bar' : 'curve');

  async function add(): Promise<void> {
    if (bench.expressions.length < MOST_SERIES && bench.expressions.at(-1) !== '') bench.expressions.push('');
    await tick();
    [...(form?.querySelectorAll('input') ?? [])].at(-1)?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void add();
  }

  function remove(index: number): void {
    bench.expressions.splice(index, 1);
    settled.value = [...bench.expressions];
  }
</script>

<ListAndDetail label="Dice to compare">
  {#snippet list()}
    <form class="stack" bind:this={form} onsubmit={submit}>
      {#each bench.expressions, index (index)}
        {const query = $derived(queries[index])}
        <div class="expression single" role="group" aria-label="Roll {index + 1}">
          <div class="row">
            <span class="key"><Swatch look={index} {shape} /></span>
            <input
              class="grow"
              aria-label="Dice {index + 1}"
              aria-invalid={Boolean(query?.failure)}
              placeholder="2d6+1, 2d20kh1"
              autocomplete="off"
              spellcheck="false"
              bind:value={bench.expressions[index]}
            />
            <Button look="quiet" small icon={X} label="Remove dice {index + 1}" onclick={() => remove(index)} />
          </div>
          {#if query?.failure}
            <Problem text={query.failure.message} />
          {:else if query?.value}
            {#if query.value.reading !== settled.value[index]?.trim()}<p class="aside">{query.value.reading}</p>{/if}
            {#each query.value.hints as hint (hint)}<Problem mild text={hint} />{/each}
          {/if}
        </div>
      {/each}
      {#if bench.expressions.length < MOST_SERIES}
        <Button type="submit" icon={Plus}>Add dice</Button>
      {:else}
        <p class="aside">One chart holds {MOST_SERIES} at most.</p>
      {/if}
    </form>
  {/snippet}
  {#if rolls.length > 0}
    <DiceFigures {rolls} {shape} />
  {:else if queries.every(({ failure }, index) => failure !== null || !settled.value[index]?.trim())}
    <Empty
      icon={Dices}
      title="Weigh some dice"
      text="Write dice at the left, such as 2d6+1 or 4d6kh3, to see how they fall."
    />
  {/if}
</ListAndDetail>

<style>
  form {
    padding-inline: var(--gap-xs);
  }

  .expression {
    gap: var(--gap-xs);
  }

  .key {
    display: flex;
    justify-content: center;
    width: 2rem;
  }

  input {
    font-weight: 600;
  }

  .expression .aside {
    padding-left: 2.5rem;
  }
</style>
