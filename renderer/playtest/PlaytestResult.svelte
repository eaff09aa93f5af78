<script lang="ts">
  import type { Playtest } from '../../shared/views/lab.ts';
  import { counted } from '../../shared/words.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Bars from '../charts/Bars.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import { percent } from '../ui/format.ts';
  import Problem from '../ui/Problem.svelte';
  import { DRAW_LOOK, fallBars, lengthPoints, outcomeBars, sideLook } from './charting.ts';
  import CostTable from './CostTable.svelte';
  import FightLogs from './FightLogs.svelte';
  import Figures from './Figures.svelte';
  import { average, favourite, inSentence } from './words.ts';

  let { playtest }: { playtest: Playtest } = $props();
  const { sides, draws, length, fights, seed, roundLimit } = $derived(playtest);
  const best = $derived(favourite(playtest));
  const headline = $derived(
    best && best.wins.count >= draws.count
      ? `${percent(best.wins.value)} of fights go to ${inSentence(best.name)}`
      : `${percent(draws.value)} of fights are draws`,
  );
  const dearest = $derived(Math.max(...sides.flatMap(({ spent }) => spent.map(({ mean }) => mean)), 0));
</script>

<header class="row wrap">
  <div class="grow">
    <h2>{headline}</h2>
    <p class="aside">{counted(fights, 'fight')} from seed {seed}. Each range is a 95% interval.</p>
  </div>
  <FightLogs {playtest} />
</header>
{#if playtest.warning}<Problem text={playtest.warning} />{/if}

<Figures>
  <div class="stack">
    <SheetSection title="Chance to win">
      <Bars label="Chance to win" bars={outcomeBars(playtest)} />
      <p class="aside note">
        {#each sides.filter(({ flights }) => flights.count > 0) as { name, flights }, at (at)}
          <span>{name}: fled from {percent(flights.value)} of fights.</span>
        {/each}
        {#if draws.count > 0}In a draw nobody is left, or nobody has won after {counted(roundLimit, 'round')}.{/if}
      </p>
    </SheetSection>
    <SheetSection title="Chance to fall"><Bars label="Chance to fall" bars={fallBars(playtest)} /></SheetSection>
  </div>
  <div class="stack">
    <SheetSection title="Length">
      <p class="aside">
        <strong>{average(length.mean.value)} {average(length.mean.value) === '1' ? 'round' : 'rounds'}</strong> on
        average. Half are over by round {length.median}, and nine in ten by round {length.long}.
      </p>
      <Histogram
        label="Length of the fight"
        xLabel="Rounds"
        height={160}
        series={[{ label: 'Fights', points: lengthPoints(playtest), look: DRAW_LOOK }]}
      />
    </SheetSection>
    <SheetSection title="Cost of one fight, on average">
      <div class="stack">
        {#each sides as side, at (at)}
          <div>
            <h4 class="row">
              <span class="grow clip">{side.name}</span>
              <span class="aside">{average(side.fallen)} of {side.fighters.length} fall</span>
            </h4>
            {#if side.spent.length > 0}
              <Bars
                label="Cost to {inSentence(side.name)}"
                bars={side.spent.map(({ label, mean }) => ({ label, value: mean, look: sideLook(at) }))}
                format={average}
                top={dearest}
              />
              <details>
                <summary class="aside">For each of them</summary>
                <div class="wide"><CostTable {side} /></div>
              </details>
            {/if}
          </div>
        {/each}
      </div>
    </SheetSection>
  </div>
</Figures>

<style>
  .note {
    margin-top: var(--gap-xs);
  }

  .note span {
    display: block;
  }

  strong {
    color: var(--ink);
  }

  h4 {
    margin-bottom: 0.15rem;
    font: 600 var(--text-m) var(--serif);
  }

  h4 .aside {
    font-family: var(--sans);
    font-weight: 400;
  }

  .wide {
    overflow-x: auto;
  }
</style>
