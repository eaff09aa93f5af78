<script lang="ts">
  import { counted } from '../../shared/words.ts';
  import SheetSection from '../characters/SheetSection.svelte';
  import Bars from '../charts/Bars.svelte';
  import Histogram from '../charts/Histogram.svelte';
  import Problem from '../ui/Problem.svelte';
  import type { Compared } from './findings.ts';
  import { fallBars, lengthPoints, outcomeBars, VERSION_LOOKS } from './charting.ts';
  import Differences from './Differences.svelte';
  import FightLogs from './FightLogs.svelte';
  import Figures from './Figures.svelte';
  import { average, inSentence } from './words.ts';

  let { compared }: { compared: Compared } = $props();
  const { versions, names, verdict, wins, draws, length } = $derived(compared);
  const isReal = $derived([...wins, draws, length].some(({ real }) => real));
  const titles = $derived([`A · ${names[0]}`, `B · ${names[1]}`]);
  const dearest = $derived(
    Math.max(0, ...versions.flatMap(({ sides }) => sides[0]?.spent.map(({ mean }) => mean) ?? [])),
  );
</script>

<header>
  <h2>{isReal ? 'The two versions differ' : 'No clear difference'}</h2>
  <p>{verdict}</p>
  <p class="aside">
    {counted(versions[0].fights, 'fight')} of each, from seed {versions[0].seed}. Each range is a 95% interval.
  </p>
</header>
{#each versions as { warning }, at (at)}
  {#if warning}<Problem text="{titles[at]}: {warning}" />{/if}
{/each}

<Differences comparison={compared} />

<Figures>
  {#each versions as playtest, at (at)}
    {const first = $derived(playtest.sides[0])}
    <SheetSection title={titles[at] ?? ''}>
      <div class="version single">
        <h4 class="caption">Chance to win</h4>
        <Bars label="Chance to win" bars={outcomeBars(playtest)} />
        <h4 class="caption">Chance to fall</h4>
        <Bars label="Chance to fall" bars={fallBars(playtest)} />
        {#if first && first.spent.length > 0}
          <h4 class="caption">Average cost to {first.name}</h4>
          <Bars
            label="Cost to {inSentence(first.name)}"
            bars={first.spent.map(({ label, mean }) => ({ label, value: mean }))}
            format={average}
            top={dearest}
          />
        {/if}
        <FightLogs {playtest} />
      </div>
    </SheetSection>
  {/each}
</Figures>

<SheetSection title="Length">
  <Histogram
    label="Length of the fight"
    xLabel="Rounds"
    height={150}
    series={versions.map((version, at) => ({
      label: titles[at] ?? '',
      points: lengthPoints(version),
      look: VERSION_LOOKS[at],
    }))}
  />
</SheetSection>

<style>
  .version {
    gap: 0.4rem;
  }

  h4:not(:first-child) {
    margin-top: var(--gap-xs);
  }
</style>
