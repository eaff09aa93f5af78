<script lang="ts">
  import CloudSun from '@lucide/svelte/icons/cloud-sun';
  import Compass from '@lucide/svelte/icons/compass';
  import DoorOpen from '@lucide/svelte/icons/door-open';
  import Fuel from '@lucide/svelte/icons/fuel';
  import Gauge from '@lucide/svelte/icons/gauge';
  import LogOut from '@lucide/svelte/icons/log-out';
  import Wheat from '@lucide/svelte/icons/wheat';
  import type { MarchView } from '../../shared/views/travel.ts';
  import { capitalised } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import StockCard from '../supplies/StockCard.svelte';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';
  import PacePicker from './PacePicker.svelte';
  import TodaysWeather from './TodaysWeather.svelte';

  /** The ways in and out, and whichever optional rules are on. With none of these, it is not there. */
  let { march }: { march: MarchView } = $props();
  const backend = useBackend();
  const { inner, outer, weather, bearings, supplies, pace } = $derived(march);
  const isInside = $derived(outer !== null || march.isRooms);
  const hasRules = $derived(Boolean(weather ?? bearings) || supplies.length > 0 || pace !== 'steady');
</script>

{#if isInside || hasRules || inner.length > 0}
  <div class="strip row wrap" role="group" aria-label="On the way">
    {#if isInside}<h3 class="clip">{march.mapName}</h3>{/if}
    {#if weather}
      <Popover label="Today’s weather">
        {#snippet trigger(props)}
          <button {...props} class="row fact" title="Today’s weather">
            <CloudSun />{weather.name}{weather.percent === 100 ? '' : ` · ${weather.percent}%`}
          </button>
        {/snippet}
        <TodaysWeather />
      </Popover>
    {/if}
    {#each supplies as stock (stock.id)}
      <Popover label={stock.name}>
        {#snippet trigger(props)}
          <button {...props} class={['row fact', { dire: stock.lasts === 0 }]} title={stock.name}>
            {#if stock.per === 'party' && stock.unit !== 'day'}<Fuel />{:else}<Wheat />{/if}{stock.summary}
          </button>
        {/snippet}
        <StockCard {stock} />
      </Popover>
    {/each}
    {#if bearings}
      <span class={['row fact', { dire: bearings.mistaken }]}>
        <Compass />{bearings.mistaken ? `Lost: they think ${bearings.mistaken}` : 'On course'}
      </span>
    {/if}
    {#if pace !== 'steady'}
      <Popover label="The party’s pace">
        {#snippet trigger(props)}<button {...props} class="row fact">
            <Gauge />{capitalised(pace)} pace
          </button>{/snippet}
        <PacePicker {pace} />
      </Popover>
    {/if}
    <span class="doors row wrap">
      {#each inner as { id, name } (id)}
        <Button
          small
          icon={DoorOpen}
          onclick={() => backend.run('party.enter', { mapId: id })}
          {@attach keyed('Travel', `Enter ${name}`, id === inner[0]?.id ? '>' : undefined)}
        >
          Enter {name}
        </Button>
      {/each}
      {#if outer}
        <Button
          small
          icon={LogOut}
          onclick={() => backend.run('party.leave', {})}
          {@attach keyed('Travel', `Leave for ${outer}`, '<')}
        >
          Leave for {outer}
        </Button>
      {/if}
    </span>
  </div>
{/if}

<style>
  .strip {
    flex: none;
    gap: var(--gap-xs) var(--gap-l);
    min-height: 2.25rem;
    padding: var(--gap-xs) var(--gap-l);
    border-bottom: 1px solid var(--rule);
  }

  .fact {
    gap: 0.35rem;
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  button:hover {
    color: var(--accent);
  }

  .dire {
    color: var(--harm);
    font-weight: 600;
  }

  .doors {
    margin-left: auto;
  }
</style>
