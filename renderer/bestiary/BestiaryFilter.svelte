<script module lang="ts">
  export type Filter = {
    text: string;
    source: string | null;
    figures: { id: string; min: number | null; max: number | null }[];
  };

  export const noFilter = (): Filter => ({ text: '', source: null, figures: [] });
</script>

<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { BestiaryView } from '../../shared/views/creatures.ts';
  import Button from '../ui/Button.svelte';

  type Props = Omit<Filter, 'text'> & { view: BestiaryView };
  let { source: chosen = $bindable(), figures = $bindable(), view }: Props = $props();

  const unused = $derived(view.figures.filter(({ id }) => !figures.some((other) => other.id === id)));
  // A source that was just undone stays on offer while it is the one chosen.
  const sources = $derived([...new Set([...view.sources, ...(chosen ? [chosen] : [])])]);
  const bound = (value: number | undefined): string => (value === undefined ? '' : String(Number(value.toFixed(2))));

  function addFigure({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    figures.push({ id: currentTarget.value, min: null, max: null });
    currentTarget.value = '';
  }
</script>

<div class="row">
  {#if sources.length > 0}
    <select class="grow" aria-label="Source" bind:value={chosen}>
      <option value={null}>Any source</option>
      {#each sources as source (source)}<option value={source}>{source}</option>{/each}
      <option value="">Not imported</option>
    </select>
  {/if}
  {#if unused.length > 0}
    <select class="grow" aria-label="Filter by a figure" value="" onchange={addFigure}>
      <option value="" disabled>By a figure…</option>
      {#each unused as { id, label } (id)}<option value={id}>{label}</option>{/each}
    </select>
  {/if}
</div>
{#each figures as figure, at (figure.id)}
  {const { label, min, max } = $derived({ label: figure.id, ...view.figures.find(({ id }) => id === figure.id) })}
  <div class="figure row">
    <span class="grow clip">{label}</span>
    <input type="number" step="any" aria-label="{label} from" placeholder={bound(min)} bind:value={figure.min} />
    to
    <input type="number" step="any" aria-label="{label} up to" placeholder={bound(max)} bind:value={figure.max} />
    <Button look="quiet" small icon={X} label="Any {label}" onclick={() => figures.splice(at, 1)} />
  </div>
{/each}

<style>
  div {
    --control: 1.6rem;
    font-size: var(--text-s);
  }

  .figure {
    gap: var(--gap-xs);
  }

  input {
    width: 3rem;
    appearance: textfield;
    text-align: center;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }
</style>
