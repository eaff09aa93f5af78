<script lang="ts">
  import { wordChance } from '../../shared/chances.ts';
  import type { ChanceCurves, Variable } from '../../shared/views/chances.ts';
  import { capitalised, numeral } from '../../shared/words.ts';
  import Curves from '../charts/Curves.svelte';
  import { useBench } from './bench.svelte.ts';
  import FigureTable from './FigureTable.svelte';
  import OddsPage from './OddsPage.svelte';
  import { twoPlaces } from './words.ts';

  type Props = { title: string; against: string | undefined; variable: Variable; figures: ChanceCurves };
  let { title, against, variable, figures }: Props = $props();
  const bench = useBench();

  const curves = $derived(
    figures.curves.map((curve, look) => ({
      ...curve,
      look,
      label: capitalised(curve.kind === 'average' ? `${curve.label} on average` : curve.label),
    })),
  );
  const chances = $derived(curves.filter(({ kind }) => kind === 'chance'));
  const averages = $derived(curves.filter(({ kind }) => kind === 'average'));
  const xs = $derived([...new Set(curves.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b));
  const xLabel = $derived(`${variable.label} (${variable.group})`);
  const unmoved = $derived(
    xs.length > 1 && curves.every(({ points }) => points.every(({ y }) => Math.abs(y - (points[0]?.y ?? 0)) < 1e-9)),
  );
  const note = $derived(
    [
      against ? `Against ${against}.` : '',
      figures.trials === null
        ? 'Exact odds.'
        : `An estimate, from ${figures.trials.toLocaleString('en')} trials or more for each point.`,
      unmoved ? `${variable.label} makes no difference here.` : '',
    ].join(' '),
  );

  function cellsAt(at: number): string[] {
    return curves.map(({ kind, points }) => {
      const y = points.find(({ x }) => x === at)?.y;
      if (y === undefined) return '–';
      return kind === 'chance' ? wordChance(y, figures.trials === null) : twoPlaces(y);
    });
  }
</script>

<OddsPage {title} {note}>
  {#if curves.length === 0}
    <p>Nothing here is left to chance. Try another action, or another range.</p>
  {:else if bench.shown === 'table'}
    <FigureTable
      long
      label={title}
      corner={xLabel}
      columns={curves.map(({ label }) => ({ label }))}
      rows={xs.map((x) => ({ label: x === variable.value ? `${numeral(x)} (now)` : numeral(x), cells: cellsAt(x) }))}
    />
  {:else}
    {#if chances.length > 0}<Curves label="Chances" yLabel="Chance" {xLabel} series={chances} top={1} legend />{/if}
    {#if averages.length > 0}
      <Curves
        label="Averages"
        yLabel="Amount"
        {xLabel}
        series={averages}
        format={twoPlaces}
        height={chances.length > 0 ? 170 : undefined}
        legend
      />
    {/if}
  {/if}
</OddsPage>
