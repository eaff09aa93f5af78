<script lang="ts">
  import type { TableListing } from '../../shared/views/tables.ts';
  import CellInput from './CellInput.svelte';
  import { offersFor } from './completion.ts';
  import type { Cursor } from './cursor.svelte.ts';
  import type { Editing } from './editing.svelte.ts';
  import GridHeads from './GridHeads.svelte';
  import GridRow from './GridRow.svelte';
  import NearView from './NearView.svelte';
  import { fieldName } from './sheet.ts';

  type Props = { editing: Editing; cursor: Cursor; tables: TableListing[]; creatures: { name: string }[] };
  let { editing, cursor, tables, creatures }: Props = $props();

  const BATCH = 25;
  let scroller = $state<HTMLElement>();
  let dragging = false;

  const sheet = $derived(editing.sheet);
  const lines = $derived(sheet.rows.length + 1);
  const starts = $derived(Array.from({ length: Math.ceil(lines / BATCH) }, (_, n) => n * BATCH));
  const across = $derived(cursor.fields.length - 1);

  /** Null for what is no cell, and for the inside of an open one. */
  function cellOf({ target }: MouseEvent): [number, number] | null {
    if (!(target instanceof Element) || target.closest('textarea, [role=listbox]')) return null;
    const cell = target.closest<HTMLElement>('[data-column]');
    return cell && [Number(cell.dataset.row), Number(cell.dataset.column)];
  }

  function onmousedown(event: MouseEvent): void {
    const cell = cellOf(event);
    if (!cell) return;
    event.preventDefault();
    // A box under the grid commits to the cursor's row, so it is left before the cursor moves.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    dragging = event.button === 0;
    if (event.shiftKey) cursor.go(cursor.row, cursor.column);
    cursor[event.shiftKey ? 'extend' : 'go'](...cell);
    if (event.detail > 1) cursor.open();
  }

  function onmousemove(event: MouseEvent): void {
    dragging &&= event.buttons === 1 && cursor.typed === null;
    const cell = dragging && cellOf(event);
    if (cell && (cell[0] !== cursor.corner.row || cell[1] !== cursor.corner.column)) cursor.extend(...cell);
  }

  // The moving end of a selection made with the keys.
  $effect(() => {
    const { row, column } = cursor.corner;
    if (row === cursor.row && column === cursor.column) return;
    scroller?.querySelector(`[data-row="${row}"][data-column="${column}"]`)?.scrollIntoView({ block: 'nearest' });
  });
</script>

{#snippet input()}
  <CellInput
    {cursor}
    label={fieldName(sheet, cursor.field)}
    offer={(typed: string) => offersFor(typed, tables, creatures)}
  />
{/snippet}

<div class="scroller scroll" bind:this={scroller}>
  <div
    role="grid"
    tabindex="-1"
    aria-label="Rows"
    aria-rowcount={lines + 1}
    aria-multiselectable="true"
    aria-busy={editing.busy}
    style:--grid-columns="4.75rem repeat({across}, minmax(0, 1fr)) 4.25rem"
    style:min-width="{9 + across * 8}rem"
    {onmousedown}
    {onmousemove}
  >
    <GridHeads {editing} fields={cursor.fields} />
    {#each starts as start (start)}
      <NearView
        {scroller}
        rows={Math.min(BATCH, lines - start)}
        needed={[cursor.row, cursor.corner.row].some((row) => row >= start && row < start + BATCH)}
      >
        {#each { length: Math.min(BATCH, lines - start) }, n (n)}
          <GridRow
            row={sheet.rows[start + n]}
            at={start + n}
            {cursor}
            weighted={sheet.weighted}
            exact={editing.saved.exact}
            {input}
          />
        {/each}
      </NearView>
    {/each}
  </div>
</div>

<style>
  .scroller {
    flex: 1;
    overflow-x: auto;
  }

  [role='grid'] {
    padding: 0 0 var(--gap-s) 2px;
    outline: none;
  }

  /* Unbounded, it would draw every row at once. */
  :global([data-narrow]) .scroller {
    flex: none;
    max-height: 90vh;
  }
</style>
