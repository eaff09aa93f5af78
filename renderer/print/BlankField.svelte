<script lang="ts">
  import type { Field } from '../../shared/ruleset.ts';
  import Boxes from './Boxes.svelte';

  /** A field, with room to fill it in by hand. With `isTerse`, its picks are written and not ticked. */
  let { field, lines, isTerse }: { field: Field; lines: number; isTerse: boolean } = $props();

  const MOST_OPTIONS = 24;
</script>

{#if field.kind === 'list'}
  {const columns = $derived(field.columns.filter(({ shown }) => shown !== 'never'))}
  <table>
    <tbody>
      <tr>
        {#each columns as { id, label, kind } (id)}<th class={['small', kind]}>{label}</th>{/each}
      </tr>
      {#each { length: field.rowLabels?.length ?? lines }, at}
        <tr>
          {#each columns as { id }, index (id)}<td>{index === 0 ? (field.rowLabels?.[at] ?? '') : ''}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{:else if field.kind === 'flag'}
  <span class="pair"><Boxes count={1} size={12} />{field.label}</span>
{:else if field.kind === 'picks' && isTerse}
  <span class="line whole"></span>
{:else if field.kind === 'picks' && field.options.length <= MOST_OPTIONS}
  {#each field.options as { id, label } (id)}<span class="pair"><Boxes count={1} size={12} />{label}</span>{/each}
{:else if field.kind === 'picks'}
  {#each { length: lines }}<span class="line whole"></span>{/each}
{:else}
  <span class={['pair', field.kind]}>{field.label}<span class="line"></span></span>
{/if}

<style>
  .pair {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .pair.text,
  .pair.choice {
    flex: 1 0 170px;
  }

  .line {
    flex: 1 0 auto;
    width: 36px;
    height: 20px;
    border-bottom: 1px solid #888;
  }

  .whole,
  table {
    width: 100%;
  }

  th {
    padding-inline: 3px;
    text-align: left;
  }

  th.text:first-child {
    width: 30%;
  }

  td {
    height: 20px;
    border: 1px solid #aaa;
  }
</style>
