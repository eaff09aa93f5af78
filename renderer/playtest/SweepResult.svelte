<script lang="ts">
  import type { Report } from '../../shared/views/lab.ts';
  import { counted } from '../../shared/words.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Curves from '../charts/Curves.svelte';
  import type { Point, Series } from '../charts/series.ts';
  import Problem from '../ui/Problem.svelte';
  import type { Swept } from './findings.ts';
  import { DRAW_LOOK, sideLook } from './charting.ts';
  import Figures from './Figures.svelte';
  import SweepTable from './SweepTable.svelte';
  import { average, inSentence, wordLimits } from './words.ts';

  let { swept }: { swept: Swept } = $props();
  const { points, facing, name } = $derived(swept);
  const sample = $derived(points[0]?.report);
  const facer = $derived(sample?.sides[facing.side]?.name ?? '');
  const { headline, detail } = $derived(wordLimits(swept, facer));
  const troubled = $derived(points.find(({ report }) => report.warning !== null));
  const xLabel = $derived(`How many: ${name}`);

  type Reading = { value: number; low?: number; high?: number };
  function curve(read: (report: Report) => Reading | undefined): Point[] {
    return points.flatMap(({ count, report }) => {
      const found = read(report);
      return found ? { x: count, y: found.value, low: found.low, high: found.high } : [];
    });
  }

  const wins: Series[] = $derived([
    ...(sample?.sides ?? []).map(({ name: label }, at) => ({
      label,
      look: sideLook(at),
      points: curve(({ sides }) => sides[at]?.wins),
    })),
    ...(points.some(({ report }) => report.draws.count > 0)
      ? [{ label: 'A draw', look: DRAW_LOOK, points: curve(({ draws }) => draws) }]
      : []),
  ]);
  const fallen = $derived(curve(({ sides }) => ({ value: sides[facing.side]?.fallen ?? 0 })));
</script>

<header>
  <h2>{headline}</h2>
  <p>{detail}</p>
  <p class="aside">
    {#if sample}{counted(sample.fights, 'fight')} at each number, from seed {sample.seed}. Bands are 95% intervals.{/if}
  </p>
</header>
{#if troubled}<Problem text="With {troubled.count}: {troubled.report.warning}" />{/if}

<Curves label="Chance to win" yLabel="Chance to win" {xLabel} series={wins} top={1} height={210} />

<Figures>
  <SheetSection title="The fallen of {inSentence(facer)}">
    <Curves
      label="The fallen of {inSentence(facer)}"
      {xLabel}
      format={average}
      height={130}
      series={[{ label: 'Fall, on average', points: fallen, look: sideLook(facing.side) }]}
    />
  </SheetSection>
  <SheetSection title="Length in rounds">
    <Curves
      label="Length in rounds"
      {xLabel}
      format={average}
      height={130}
      series={[{ label: 'Rounds, on average', points: curve(({ length }) => length.mean), look: DRAW_LOOK }]}
    />
  </SheetSection>
</Figures>

<SweepTable {swept} {facer} />
