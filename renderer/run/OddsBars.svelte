<script lang="ts">
  import type { Odds } from '../../shared/dice.ts';
  import { numeral } from '../../shared/words.ts';
  import { percent } from '../ui/format.ts';

  let { odds }: { odds: Odds } = $props();

  const MOST_BARS = 48;
  const TOO_RARE_TO_DRAW = 1e-3;

  /** Neighbouring totals share a bar where there are too many for one each. */
  const bars = $derived.by(() => {
    const likeliest = odds.outcomes.reduce((most, { p }) => Math.max(most, p), 0);
    const seen = odds.outcomes.filter(({ p }) => p >= likeliest * TOO_RARE_TO_DRAW);
    const size = Math.ceil(seen.length / MOST_BARS);
    return [...Map.groupBy(seen, (_outcome, at) => Math.floor(at / size)).values()].map((group) => ({
      from: group[0]?.total ?? 0,
      to: group.at(-1)?.total ?? 0,
      p: group.reduce((sum, { p }) => sum + p, 0),
    }));
  });
  const tallest = $derived(Math.max(...bars.map(({ p }) => p)));
</script>

<div class="row aside">
  {numeral(bars[0]?.from ?? 0)}
  <div class="bars grow">
    {#each bars as { from, to, p } (from)}
      <span title="{numeral(from)}{to === from ? '' : ` to ${numeral(to)}`}: {percent(p)}">
        <i style:height="{(p / tallest) * 100}%"></i>
      </span>
    {/each}
  </div>
  {numeral(bars.at(-1)?.to ?? 0)}
</div>

<style>
  .row {
    align-items: flex-end;
  }

  .bars {
    display: flex;
    gap: 1px;
    height: 2.5rem;
    border-bottom: 1px solid var(--rule-strong);
  }

  span {
    display: grid;
    flex: 1;
    align-items: end;
  }

  i {
    background: var(--accent);
    opacity: 0.7;
  }

  span:hover i {
    opacity: 1;
  }
</style>
