<script lang="ts">
  import { columnName } from '../../shared/tables.ts';
  import NumberInput from '../ui/NumberInput.svelte';

  type Props = { columns: string[]; modifier: number; column: number | 'each' | null };
  let { columns, modifier = $bindable(), column = $bindable() }: Props = $props();
</script>

<label class="row">
  <span class="caption">Modifier</span>
  <NumberInput label="Modifier" value={modifier} oncommit={(typed) => (modifier = typed)} />
</label>
{#if columns.length > 1}
  <select aria-label="Columns to roll" bind:value={column}>
    <option value={null}>One roll, read across</option>
    <option value="each">A roll for each column</option>
    {#each columns.keys() as at (at)}<option value={at}>Only {columnName({ columns }, at)}</option>{/each}
  </select>
{/if}

<style>
  select {
    max-width: 13rem;
  }
</style>
