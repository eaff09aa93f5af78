<script lang="ts">
  import type { Difference, Estimate } from '../../shared/statistics.ts';
  import type { Comparison } from '../../shared/views/lab.ts';
  import { percent } from '../ui/format.ts';
  import { average, change, inSentence, interval } from './words.ts';

  let { comparison }: { comparison: Comparison } = $props();

  type Row = { label: string; figures: Estimate[]; difference: Difference; isChance: boolean };
  const rows = $derived.by((): Row[] => {
    const { versions, wins, draws, length } = comparison;
    const drawn = versions.map((version) => version.draws);
    return [
      ...wins.map((difference, at) => ({
        label: `Won by ${inSentence(versions[0].sides[at]?.name ?? '')}`,
        figures: versions.flatMap(({ sides }) => sides[at]?.wins ?? []),
        difference,
        isChance: true,
      })),
      ...(drawn.some(({ count }) => count > 0)
        ? [{ label: 'Drawn', figures: drawn, difference: draws, isChance: true }]
        : []),
      { label: 'Rounds', figures: versions.map((version) => version.length.mean), difference: length, isChance: false },
    ];
  });

  const points = (value: number): string => change(value * 100, 1);
  const rounds = (value: number): string => change(value, 2);
</script>

<table aria-label="Differences">
  <thead>
    <tr>
      <td></td>
      {#each ['A', 'B', 'B less A', 'More than noise?'] as head (head)}<th scope="col" class="caption">
          {head}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { label, figures, difference, isChance }, at (at)}
      {const word = $derived(isChance ? percent : average)}
      {const wordChange = $derived(isChance ? points : rounds)}
      <tr>
        <th scope="row">{label}</th>
        {#each figures as figure, column (column)}
          <td><strong>{word(figure.value)}</strong> <span class="aside">{interval(figure, word)}</span></td>
        {/each}
        <td>
          <strong>{wordChange(difference.value)}{isChance ? ' points' : ''}</strong>
          <span class="aside">{interval(difference, wordChange)}</span>
        </td>
        <td class={{ real: difference.real }}>{difference.real ? 'Yes' : 'No'}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  th,
  td {
    padding: 0.2rem var(--gap-s) 0.2rem 0;
    border-bottom: 1px solid var(--rule);
    text-align: left;
  }

  tbody th {
    font-weight: 400;
  }

  strong {
    margin-right: var(--gap-xs);
    font-weight: 600;
  }

  strong,
  .aside {
    white-space: nowrap;
  }

  .real {
    color: var(--accent);
    font-weight: 650;
  }
</style>
