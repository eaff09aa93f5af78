<script lang="ts">
  import Swatch from '../charts/Swatch.svelte';

  type Heading = { label: string; hint?: string; look?: number };
  type Props = {
    label: string;
    corner: string;
    columns: Heading[];
    rows: (Heading & { cells: string[] })[];
    shape?: 'curve' | 'bar';
    /** Takes the room that is left, and scrolls in it. */
    long?: boolean;
  };
  let { label, corner, columns, rows, shape, long = false }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class={['scroll', { long }]} role="group" aria-label={label} tabindex={long ? 0 : undefined}>
  <table aria-label={label}>
    <thead>
      <tr>
        <th scope="col" class="caption">{corner}</th>
        {#each columns as column, index (index)}
          <th
            scope="col"
            style:width="{80 / columns.length}%"
            class={{ caption: !long }}
            title={column.hint ?? column.label}
          >
            <span class="clip">{column.label}</span>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          <th scope="row" title={row.hint}>
            {#if row.look !== undefined}<Swatch look={row.look} {shape} />{/if}
            <span class="clip">{row.label}</span>
          </th>
          {#each row.cells as cell, column (column)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    flex: none;
    border-block: 1px solid var(--rule-strong);
  }

  .long {
    flex: 1 1 0;
    min-height: 8rem;
  }

  table {
    width: 100%;
    border-collapse: separate;
    border-spacing: 0;
  }

  th,
  td {
    padding: 0.2rem var(--gap-m);
    text-align: right;
    white-space: nowrap;
  }

  th {
    font-weight: 600;
  }

  th:first-child {
    text-align: left;
  }

  thead th {
    position: sticky;
    top: 0;
    border-bottom: 1px solid var(--rule);
    background: var(--page);
  }

  tbody tr:nth-child(even) {
    background: var(--hover);
  }

  span {
    display: inline-block;
    max-width: 11rem;
    vertical-align: middle;
  }

  th :global(svg) {
    margin-right: var(--gap-xs);
  }
</style>
