<script lang="ts">
  import type { TableListing } from '../../shared/views/tables.ts';
  import { live } from '../backend/live.svelte.ts';
  import Problem from '../ui/Problem.svelte';
  import TableEditor from './TableEditor.svelte';

  let { id, tables }: { id: number; tables: TableListing[] } = $props();
  let modifier = $state(0);
  const view = live('table.view', () => ({ id, modifier }));
  const table = $derived(view.value);
</script>

{#if table}
  <TableEditor {table} {tables} bind:modifier />
{:else if view.failure}
  <Problem text={view.failure.message} />
{/if}
