<script lang="ts">
  import type { CheckView } from '../../shared/views/encounters.ts';
  import { capitalised } from '../../shared/words.ts';
  import { chanceWords } from '../tables/typed.ts';

  let { check }: { check: CheckView } = $props();
  const firstWith = (value: 'chance' | 'table'): number => check.covering.findIndex((rule) => rule.now && rule[value]);
</script>

{#snippet value(words: string | null, applies: boolean)}
  <td>
    {#if applies}<b>✓ {words}</b>{:else}{words}{/if}
  </td>
{/snippet}

<table>
  <thead class="caption"><tr><th>Rule</th><th>Chance</th><th>Table</th></tr></thead>
  <tbody>
    {#each check.covering as { from, chance, table, now }, at (at)}
      <tr>
        <td>
          {capitalised(from)}
          {#if !now}<i>(not now)</i>{/if}
        </td>
        {@render value(chance && chanceWords(chance), at === firstWith('chance'))}
        {@render value(table, at === firstWith('table'))}
      </tr>
    {/each}
    {#if check.chance && firstWith('chance') < 0}
      <tr><td>{capitalised(check.chance.from)}</td>{@render value(chanceWords(check.chance), true)}<td></td></tr>
    {/if}
  </tbody>
</table>
<p class="aside">
  Each comes from the narrowest rule that gives one: the cell, its road, region or terrain, or the map.
</p>

<style>
  table,
  p {
    width: 21rem;
  }

  th,
  tbody :global(td) {
    padding: 0.15rem var(--gap-s) 0.15rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }

  td {
    color: var(--ink-soft);
  }

  b {
    color: var(--ink);
  }
</style>
