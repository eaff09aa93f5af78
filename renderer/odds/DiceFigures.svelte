<script lang="ts">
  import type { Odds } from '../../shared/dice.ts';
  import { numeral } from '../../shared/words.ts';
  import Curves from '../charts/Curves.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import { withinReach } from '../charts/series.ts';
  import { percent } from '../ui/format.ts';
  import Segmented from '../ui/Segmented.svelte';
  import { useBench } from './bench.svelte.ts';
  import { chanceToBeat, measured, percentileOf, spreadOf, totalsOf, type Measure } from './figures.ts';
  import FigureTable from './FigureTable.svelte';
  import OddsPage from './OddsPage.svelte';
  import { finePercent, twoPlaces } from './words.ts';

  type Props = { rolls: { label: string; look: number; odds: Odds }[]; shape: 'curve' | 'bar' };
  let { rolls, shape }: Props = $props();
  const bench = useBench();

  const MEASURES: { id: Measure; label: string }[] = [
    { id: 'exactly', label: 'Exactly' },
    { id: 'atLeast', label: 'At least' },
    { id: 'atMost', label: 'At most' },
  ];
  const TITLES: Record<Measure, string> = {
    exactly: 'The chance of each total',
    atLeast: 'The chance of a total or more',
    atMost: 'The chance of a total or less',
  };
  const PERCENTILES = [5, 25, 50, 75, 95];
  const ROOM = { chart: { tail: 1e-4, most: 200 }, table: { tail: 1e-9, most: 500 } };

  const { tail, most } = $derived(ROOM[bench.shown]);
  const totals = $derived(
    totalsOf(
      rolls.map(({ odds }) => odds),
      tail,
      most,
    ),
  );
  const banded = $derived(bench.measure === 'exactly' && totals.width > 1);
  const series = $derived(
    rolls.map(({ label, look, odds }) => ({
      label: odds.exact ? label : `${label} (estimate)`,
      look,
      points: measured(odds, bench.measure, totals),
    })),
  );
  const note = $derived(
    [
      rolls.every(({ odds }) => odds.exact)
        ? 'Exact odds.'
        : 'An estimate is from trial rolls, as exact odds would take too long.',
      banded ? `Totals are in bands of ${totals.width.toLocaleString('en')}.` : '',
    ].join(' '),
  );

  const rival = $derived(rolls.length > 1 ? rolls[0] : undefined);
  const columns = $derived([
    { label: 'Mean', hint: 'The average total' },
    { label: 'Spread', hint: 'The standard deviation' },
    ...PERCENTILES.map((part) => ({
      label: part === 50 ? 'Median' : `${part}%`,
      hint: `${part}% of rolls come to this or less`,
    })),
    ...(rival ? [{ label: 'Beats the first', hint: `The chance to roll higher than ${rival.label}` }] : []),
  ]);
  const summary = $derived(
    rolls.map(({ label, look, odds }, index) => ({
      label: odds.exact ? label : `${label} (estimate)`,
      hint: label,
      look,
      cells: [
        twoPlaces(odds.mean),
        twoPlaces(spreadOf(odds)),
        ...PERCENTILES.map((part) => numeral(percentileOf(odds, part / 100))),
        ...(rival ? [index === 0 ? '–' : percent(chanceToBeat(odds, rival.odds))] : []),
      ],
    })),
  );

  function wordTotal(start: number): string {
    return banded ? `${numeral(start)} to ${numeral(start + totals.width - 1)}` : numeral(start);
  }
</script>

<OddsPage title={TITLES[bench.measure]} {note}>
  {#snippet tools()}
    <Segmented label="Chance of" value={bench.measure} options={MEASURES} onchange={(id) => (bench.measure = id)} />
  {/snippet}
  {#if bench.shown === 'table'}
    <FigureTable
      long
      label={TITLES[bench.measure]}
      corner="Total"
      columns={series.map(({ label }) => ({ label }))}
      rows={totals.starts.map((start, index) => ({
        label: wordTotal(start),
        cells: series.map(({ points }) => finePercent(points[index]?.y ?? 0)),
      }))}
    />
  {:else}
    {const Chart = $derived(shape === 'bar' ? Histogram : Curves)}
    <Chart
      label={TITLES[bench.measure]}
      xLabel={banded ? 'Totals from' : 'Total'}
      series={series.map((one) => ({ ...one, points: withinReach(one.points) }))}
      top={bench.measure === 'exactly' ? undefined : 1}
      legend={false}
    />
  {/if}
  <FigureTable label="Summary" corner="Dice" {columns} rows={summary} {shape} />
</OddsPage>
