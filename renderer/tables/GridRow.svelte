<script lang="ts">
  import type { Snippet } from 'svelte';
  import { wordPart } from '../../shared/tables.ts';
  import { listed } from '../../shared/words.ts';
  import { percent } from '../ui/format.ts';
  import CellText from './CellText.svelte';
  import type { Cursor } from './cursor.svelte.ts';
  import { entryIn, textIn, type Field, type SheetRow } from './sheet.ts';

  /** With no `row`, this is the spare one at the foot. */
  type Props = { row?: SheetRow; at: number; cursor: Cursor; weighted: boolean; exact: boolean; input: Snippet };
  let { row, at, cursor, weighted, exact, input }: Props = $props();

  const active = $derived(cursor.row === at ? cursor.column : -1);
  const span = $derived.by(() => {
    const { top, bottom, left, right } = cursor.block;
    return at >= top && at <= bottom && (top < bottom || left < right) ? { left, right } : null;
  });

  function marksOf(field: Field): string[] {
    if (!row || field === 'roll') return [];
    const { text, creatures } = entryIn(row, field);
    const brought = creatures
      .filter(({ name }) => !text.includes(`[[${name}`))
      .map(({ count, name }) => `${count} ${name}`);
    if (field === 'first') return row.first && row.firstUsed ? [...brought, 'used'] : brought;
    if (field !== 0) return brought;
    const memory = row.drawn ? 'drawn' : row.once ? 'once' : '';
    return [...brought, listed(row.parts.map(wordPart), 'or'), memory].filter(Boolean);
  }
</script>

<div
  class={['line', { out: row?.out }]}
  role="row"
  aria-rowindex={at + 2}
  aria-label={row ? `Row ${at + 1}` : 'New row'}
>
  {#each cursor.fields as field, column (field)}
    <div
      class={['cell', field === 'roll' ? 'roll' : 'text', { active: column === active }]}
      role="gridcell"
      aria-selected={span !== null && column >= span.left && column <= span.right}
      data-row={at}
      data-column={column}
    >
      {#if column === active && cursor.typed !== null}
        <span class="sizer">{cursor.typed}&ZeroWidthSpace;</span>
      {:else if row}
        <CellText text={textIn(row, field, weighted)} />{#each marksOf(field) as mark, n (n)}<small>
            {mark}
          </small>{/each}
      {:else if field === 0}
        <span class="hint">Type or paste to add rows</span>
      {/if}{#if column === active}{@render input()}{/if}
    </div>
  {/each}
  <div
    class="chance"
    role="gridcell"
    title={row?.fullP === undefined || row.fullP === row.p ? undefined : `${percent(row.fullP)} with every row in play`}
  >
    {row?.p === undefined ? '' : `${exact ? '' : '≈'}${percent(row.p)}`}
  </div>
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--grid-columns);
    min-height: 1.875rem;
    border-bottom: 1px solid var(--rule);
  }

  .cell,
  .chance {
    padding: 0.25rem var(--gap-s);
    line-height: 1.3125rem;
  }

  .cell {
    position: relative;
    scroll-margin: 2.25rem 4.5rem;
    cursor: cell;
  }

  .roll {
    padding-inline: 0;
    font-weight: 650;
    text-align: center;
  }

  .text {
    border-left: 1px solid var(--rule);
    font-family: var(--serif);
    font-size: 1rem;
    white-space: pre-wrap;
  }

  .out .cell:not(.active) {
    color: var(--ink-faint);
  }

  [aria-selected='true'] {
    background: var(--accent-wash);
  }

  .active {
    outline: 1px solid var(--rule-strong);
  }

  .active:focus-within {
    z-index: 1;
    outline: 2px solid var(--accent);
  }

  .sizer {
    visibility: hidden;
  }

  .hint {
    color: var(--ink-faint);
    font-style: italic;
  }

  small {
    display: inline-block;
    margin-left: 0.4rem;
    padding: 0 0.35rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--ground);
    color: var(--ink-soft);
    font: var(--text-xs) / 1.3 var(--sans);
  }

  .chance {
    position: sticky;
    right: 0;
    padding-left: 0;
    border-left: 1px solid var(--rule);
    background: var(--page);
    color: var(--ink-soft);
    text-align: right;
  }
</style>
