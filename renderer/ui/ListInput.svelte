<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import {
    newRowOf,
    rowsOf,
    type FieldValue,
    type ListField,
    type PlainValue,
    type Row,
  } from '../../shared/ruleset.ts';
  import { addAndFocus } from './adding.ts';
  import Button from './Button.svelte';
  import PlainInput from './PlainInput.svelte';

  type Props = { field: ListField; value: FieldValue | undefined; oncommit: (rows: Row[]) => unknown };
  let { field, value, oncommit }: Props = $props();
  const columns = $derived(field.columns.filter(({ shown }) => shown !== 'never'));
  const saved = $derived(rowsOf(value ?? field.default));
  // The list is sent whole, so an edit must build on the one before it, even if that is still on its way.
  let rows = $derived(saved);

  async function commit(next: Row[]): Promise<unknown> {
    rows = next;
    const outcome = await oncommit(next);
    if (outcome === undefined) rows = saved;
    return outcome;
  }

  const edit = (at: number, id: string, cell: PlainValue): Promise<unknown> =>
    commit(rows.map((row, index) => (index === at ? { ...row, [id]: cell } : row)));
  const add = (): Promise<unknown> => commit([...rows, newRowOf(field)]);

  /** The up and down arrows belong to the menus in the cells. */
  function toNextRow(event: KeyboardEvent & { currentTarget: HTMLTableSectionElement }): void {
    const by = { PageDown: 1, PageUp: -1 }[event.key];
    const cell = event.target instanceof Element ? event.target.closest('td') : null;
    const row = cell?.closest('tr');
    if (!by || !cell || !row) return;
    event.preventDefault();
    const next = event.currentTarget.rows[row.sectionRowIndex + by]?.cells[cell.cellIndex];
    next?.querySelector<HTMLElement>('input, select, textarea, button')?.focus();
  }
</script>

<div class="list" role="group" aria-label={field.label}>
  {#if rows.length > 0}
    <table>
      <thead>
        <tr>
          {#if field.rowLabels}<td></td>{/if}
          {#each columns as { id, label, hint } (id)}<th class="caption" title={hint}>{label}</th>{/each}
          {#if !field.rowLabels}<td></td>{/if}
        </tr>
      </thead>
      <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
      <tbody onkeydown={toNextRow}>
        {#each rows as row, at (at)}
          <tr>
            {#if field.rowLabels}<th class="name" scope="row">{field.rowLabels[at]}</th>{/if}
            {#each columns as column (column.id)}
              <td class={column.kind}>
                <PlainInput
                  field={column}
                  value={row[column.id]}
                  label="{column.label} of {field.rowLabels?.[at] ?? `${field.noun} ${at + 1}`}"
                  oncommit={(cell) => edit(at, column.id, cell)}
                />
              </td>
            {/each}
            {#if !field.rowLabels}<td class="flag">
                <Button
                  look="quiet"
                  small
                  icon={X}
                  label="Remove {field.noun} {at + 1}"
                  onclick={() => commit(rows.toSpliced(at, 1))}
                />
              </td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if !field.rowLabels}<Button look="quiet" small icon={Plus} onclick={() => addAndFocus(add)}>
      Add {field.noun}
    </Button>{/if}
</div>

<style>
  .list {
    position: relative;
    overflow-x: auto;
  }

  table {
    --control: 1.625rem;
    width: 100%;
    margin-bottom: var(--gap-xs);
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 2px var(--gap-xs) 2px 2px;
    text-align: left;
  }

  td :global(:is(input, select):not([type='checkbox'])) {
    padding-block: 0;
    border-color: var(--rule);
  }

  .text :global(input) {
    width: 100%;
    min-width: 7rem;
  }

  .choice :global(select) {
    width: 100%;
    min-width: 5.5rem;
  }

  .number,
  .flag {
    width: 1%;
  }
</style>
