<script lang="ts">
  import { parseCellName } from '../../shared/cell-names.ts';
  import Problem from '../ui/Problem.svelte';
  import TextInput from '../ui/TextInput.svelte';
  import type { Laying } from './laying.svelte.ts';

  let { laying }: { laying: Laying } = $props();
  let refused = $state<string | null>(null);

  const [first = '', second, third] = $derived(laying.cells.map((cell) => laying.nameOf(cell)));
  const { style, swapped = false, rowsUp = false } = $derived(laying.naming);

  function number(text: string): undefined {
    const like = laying.revised ? first : '0101, 1.1, A1 or 1A';
    refused = laying.number(text) ? null : `“${text}” is not a cell’s number, such as ${like}.`;
  }

  /** Mark 1 keeps its number, unless the rows below it would then fall under zero. */
  function turnRows(up: boolean): void {
    const row = parseCellName({ style, swapped }, first)?.row ?? 0;
    laying.number(up && row < laying.span.rows - 1 ? (third ?? first) : first, { swapped, rowsUp: up });
  }
</script>

<div class="row">
  <label class="row">
    <span class="aside">Mark 1 is</span>
    <TextInput value={first} label="Number at mark 1" oncommit={number} />
  </label>
  <span class="aside grow">2 is <b>{second}</b>, 3 is <b>{third}</b></span>
</div>
{#if refused}<Problem text={refused} />{/if}
{#if !laying.revised}
  <div class="row wrap aside">
    <label class="row">
      <input type="checkbox" checked={swapped} onchange={() => laying.number(first, { swapped: !swapped, rowsUp })} />
      {style === 'digits' ? 'Row comes first' : 'Letters are rows'}
    </label>
    <label class="row">
      <input type="checkbox" checked={rowsUp} onchange={() => turnRows(!rowsUp)} />
      Rows count up
    </label>
  </div>
{/if}

<style>
  label :global(input:not([type])) {
    width: 4.5rem;
    text-align: center;
  }

  .wrap {
    column-gap: var(--gap-l);
  }
</style>
