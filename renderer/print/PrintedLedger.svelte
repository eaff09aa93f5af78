<script lang="ts">
  import { pageFor, type LedgerPage } from '../../shared/views/ledger.ts';
  import Leaf from './Leaf.svelte';
  import Masthead from './Masthead.svelte';
  import PlainTable from './PlainTable.svelte';

  let { page, ownPage, withNotes }: { page: LedgerPage; ownPage: boolean; withNotes: boolean } = $props();
  const { title, sections } = $derived(pageFor(withNotes ? 'gm' : 'players', page));
</script>

<Leaf name={title} {ownPage}>
  <Masthead name={title} kind="" />
  {#each sections as section, index (index)}
    {#if section.title}
      <h3>
        {section.title}{#if section.secret}&ensp;<span class="label">for the GM</span>{/if}
      </h3>
    {/if}
    {#if section.text}<p>{section.text}</p>{/if}
    {#if section.table?.rows.length}<PlainTable head={section.table.head} rows={section.table.rows} />{/if}
  {/each}
</Leaf>

<style>
  h3 {
    margin-top: 14px;
    font-size: 17px;
    font-weight: 700;
    line-height: 21px;
    break-after: avoid;
  }

  p {
    margin-top: 5px;
    white-space: pre-line;
  }
</style>
