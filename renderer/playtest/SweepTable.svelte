<script lang="ts">
  import { percent } from '../ui/format.ts';
  import type { Swept } from './findings.ts';
  import { average, inSentence, interval } from './words.ts';

  let { swept, facer }: { swept: Swept; facer: string } = $props();
</script>

<table aria-label="The sweep’s figures">
  <thead>
    <tr>
      {#each [swept.name, `Won by ${inSentence(facer)}`, 'Drawn', 'Fallen', 'Rounds'] as head, at (at)}
        <th scope="col" class="caption">{head}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each swept.points as { count, report } (count)}
      {const side = $derived(report.sides[swept.facing.side])}
      {#if side}
        <tr>
          <th scope="row">{count}</th>
          <td>{percent(side.wins.value)} <span class="aside">{interval(side.wins)}</span></td>
          <td>{percent(report.draws.value)}</td>
          <td>{average(side.fallen)}</td>
          <td>{average(report.length.mean.value)}</td>
        </tr>
      {/if}
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0.15rem var(--gap-s) 0.15rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }

  .aside {
    margin-left: var(--gap-xs);
  }
</style>
