<script lang="ts">
  import type { RowView, TableView } from '../../shared/views/tables.ts';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import { chunked } from './paper.ts';
  import PrintedProse from './PrintedProse.svelte';
  import PrintedRows from './PrintedRows.svelte';

  let { table, ownPage, withNotes }: { table: TableView; ownPage: boolean; withNotes: boolean } = $props();

  const ABREAST = 3;
  const FEWEST_ABREAST = 20;
  /** As many brief rows as the shorter paper holds under a heading. */
  const MOST_DOWN = 34;

  const isBrief = ({ entry, more, first, parts }: RowView): boolean =>
    entry.text.length <= 24 && more.length === 0 && !first && parts.length === 0;

  /** A long list of names or the like is set in columns, which are read down. */
  const bands = $derived(
    table.rows.length >= FEWEST_ABREAST && table.rows.every(isBrief) ? chunked(table.rows, ABREAST * MOST_DOWN) : null,
  );
</script>

<Leaf name={table.name} {ownPage}>
  <div class={{ together: table.rows.length < FEWEST_ABREAST }}>
    <Masthead name={table.name} title={table.dice} kind={table.replacement ? 'Table' : 'Table: each row once'} />
    {#if table.description.trim()}<PrintedProse text={table.description} {withNotes} />{/if}
    {#each bands ?? [] as band, index (index)}
      <div class="band together">
        {#each chunked(band, Math.ceil(band.length / ABREAST)) as rows, at (at)}<PrintedRows {table} {rows} />{/each}
      </div>
    {:else}
      <PrintedRows {table} rows={table.rows} />
    {/each}
  </div>
</Leaf>

<style>
  .together {
    break-inside: avoid;
  }

  .band {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    align-items: start;
    gap: 16px;
  }
</style>
