<script lang="ts">
  import type { WayfaringView } from '../../shared/views/travel.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import StockCard from '../supplies/StockCard.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import TodaysWeather from './TodaysWeather.svelte';
  import WeatherTable from './WeatherTable.svelte';

  let { rules }: { rules: WayfaringView } = $props();
  const backend = useBackend();
  const { lost, weather, rations } = $derived(rules);

  type Switch = `wayfaring.set${'Lost' | 'Weather' | 'Rations'}`;
</script>

{#snippet rule(label: string, on: boolean, command: Switch)}
  <label class="row">
    <input
      type="checkbox"
      checked={on}
      onchange={({ currentTarget }) => backend.run(command, { on: currentTarget.checked })}
    />{label}
  </label>
{/snippet}

{@render rule('Getting lost', lost.on, 'wayfaring.setLost')}
{#if lost.on}
  <div class="detail stack">
    <div class="row">
      Off the road, each cell is rolled for, out of
      <NumberInput
        label="Die for getting lost"
        value={lost.die}
        oncommit={(die) => backend.run('wayfaring.setLost', { die })}
      />
    </div>
    <p class="aside">The chance is the terrain’s, above. A fast pace adds 1, and a slow one takes 1 off.</p>
  </div>
{/if}
{@render rule('Daily weather', weather.on, 'wayfaring.setWeather')}
{#if weather.on}<div class="detail stack"><TodaysWeather /><WeatherTable kinds={weather.kinds} /></div>{/if}
{@render rule('Rations', rations !== null, 'wayfaring.setRations')}
{#if rations}<div class="detail"><StockCard stock={rations} /></div>{/if}

<style>
  .detail {
    gap: var(--gap-s);
    margin: 0 0 var(--gap-s) 0.35rem;
    padding-left: var(--gap-m);
    border-left: 2px solid var(--rule);
  }
</style>
