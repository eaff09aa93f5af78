<script lang="ts">
  import { columnName, rangeWords, wordPart } from '../../shared/tables.ts';
  import type { RowView, TableView } from '../../shared/views/tables.ts';
  import { listed } from '../../shared/words.ts';
  import { percent } from '../ui/format.ts';
  import Boxes from './Boxes.svelte';
  import PrintedEntry from './PrintedEntry.svelte';

  /** Some of a table's rows. What the table remembers has a box, struck out once it is used. */
  let { table, rows }: { table: TableView; rows: RowView[] } = $props();

  /** More would be too narrow to read, so they are set one under another. */
  const MOST_COLUMNS = 5;

  const width = $derived(table.rows.reduce((most, { more }) => Math.max(most, more.length + 1), 1));
  const across = $derived(width <= MOST_COLUMNS ? width : 1);
  const hasChances = $derived(new Set(table.rows.map(({ fullP }) => percent(fullP))).size > 1);
</script>

{#snippet box(label: string, used: boolean)}
  <span class="remark label"><Boxes count={1} lost={[0, used ? 1 : 0]} size={11} />{label}</span>
{/snippet}

<table>
  <thead>
    <tr>
      <th class="roll">{table.dice.length <= 8 ? table.dice : 'Roll'}</th>
      {#each { length: across }, at}<th class="label">{across === width ? (table.columns[at] ?? '') : ''}</th>{/each}
      {#if hasChances}<th class="chance label">Chance</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.id)}
      <tr>
        <th class="roll" scope="row">{rangeWords(row)}</th>
        <td>
          {#if row.first}<p>{@render box('First time', row.firstUsed)}<PrintedEntry entry={row.first} /></p>{/if}
          <p>
            {#if row.once || !table.replacement}{@render box(table.replacement ? 'Once' : '', row.drawn)}{/if}
            {#if row.first}<span class="remark label">Afterwards</span>{/if}
            {#if row.parts.length > 0}<span class="remark label">{listed(row.parts.map(wordPart), 'or')}</span>{/if}
            {#if across < width}<b>{columnName(table, 0)}:</b>{/if}
            <span class="entry"><PrintedEntry entry={row.entry} /></span>
          </p>
          {#each across < width ? row.more : [] as entry, at (at)}
            {#if entry.text}<p>
                <b>{columnName(table, at + 1)}:</b> <span class="entry"><PrintedEntry {entry} /></span>
              </p>{/if}
          {/each}
        </td>
        {#each { length: across - 1 }, at}<td class="entry"><PrintedEntry entry={row.more[at]} /></td>{/each}
        {#if hasChances}<td class="chance small">{percent(row.fullP)}</td>{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: separate;
    border-spacing: 0;
  }

  tr {
    break-inside: avoid;
  }

  th,
  td {
    padding: 2px 8px 2px 0;
    border-bottom: 1px solid #bbb;
    text-align: left;
    vertical-align: baseline;
  }

  thead th {
    padding-top: 6px;
    border-color: #000;
  }

  td:not(.chance) {
    min-width: 88px;
  }

  .entry {
    white-space: pre-line;
  }

  .roll,
  .chance {
    width: 0;
    white-space: nowrap;
  }

  .roll {
    padding-right: 12px;
    text-align: center;
  }

  .chance {
    padding-right: 0;
    text-align: right;
  }

  .remark {
    margin-right: 5px;
  }

  .remark :global(svg) {
    margin-right: 4px;
    vertical-align: -2px;
  }
</style>
