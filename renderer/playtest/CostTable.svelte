<script lang="ts">
  import type { Cost, SideReport } from '../../shared/views/lab.ts';
  import { average } from './words.ts';

  /** What one fight takes from each fighter of a side, on average. */
  let { side }: { side: SideReport } = $props();

  function figure(spent: Cost[], label: string): string {
    const cost = spent.find((other) => other.label === label);
    return cost ? average(cost.mean) : '–';
  }
</script>

<table aria-label="What each of {side.name} loses">
  <thead>
    <tr>
      <td></td>
      {#each side.spent as { label }, at (at)}<th scope="col">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each side.fighters as { name, spent }, at (at)}
      <tr>
        <th scope="row">{name}</th>
        {#each side.spent as { label }, column (column)}<td>{figure(spent, label)}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    font-size: var(--text-s);
  }

  th,
  td {
    padding: 0.1rem var(--gap-xs);
    border-bottom: 1px solid var(--rule);
    font-weight: 400;
    text-align: right;
  }

  thead th {
    color: var(--ink-faint);
  }

  tbody th {
    text-align: left;
  }
</style>
