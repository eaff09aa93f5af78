<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Moon from '@lucide/svelte/icons/moon';
  import MoonStar from '@lucide/svelte/icons/moon-star';
  import Sun from '@lucide/svelte/icons/sun';
  import Sunrise from '@lucide/svelte/icons/sunrise';
  import Sunset from '@lucide/svelte/icons/sunset';
  import { capitalised, duration, hourAndMinute } from '../../shared/words.ts';
  import { live } from '../backend/live.svelte.ts';
  import Popover from '../ui/Popover.svelte';
  import ClockControls from './ClockControls.svelte';

  /** By the hour and not by the part's name, so that any division of the day is lit rightly. */
  const NIGHT = { before: 24, icon: MoonStar, tint: 'night' };
  const SKIES = [
    { before: 2, icon: MoonStar, tint: 'night' },
    { before: 6, icon: Moon, tint: 'twilight' },
    { before: 10, icon: Sunrise, tint: 'dawn' },
    { before: 18, icon: Sun, tint: 'day' },
    { before: 22, icon: Sunset, tint: 'dusk' },
  ];

  const query = live('clock.view', () => ({}));
  const clock = $derived(query.value);
  const sky = $derived(SKIES.find(({ before }) => (clock?.timeOfDay ?? 0) < before * 3600) ?? NIGHT);
  const soonest = $derived(clock?.timers[0]);
</script>

{#if clock}
  <Popover label="Time">
    {#snippet trigger(props)}
      <button {...props} class="row" style:--sky="var(--sky-{sky.tint})" title="Pass time, or set a timer">
        <sky.icon />
        <span class="name" role="timer">Day {clock.day} · {capitalised(clock.parts[clock.partIndex] ?? '')}</span>
        <span class="parts" aria-hidden="true">
          {#each clock.parts as part, index (index)}
            <i class={{ past: index < clock.partIndex, now: index === clock.partIndex }} title={capitalised(part)}></i>
          {/each}
        </span>
        <span class="hour">{hourAndMinute(clock.timeOfDay)}</span>
      </button>
    {/snippet}
    <ClockControls {clock} />
  </Popover>
  {#if soonest}
    <p class="soonest row aside">
      <Hourglass /><span class="clip">{soonest.label}</span><span>in {duration(soonest.inSeconds)}</span>
    </p>
  {/if}
{/if}

<style>
  button {
    flex: none;
    height: 2.125rem;
    padding: 0 var(--gap-m);
    border: 1px solid color-mix(in srgb, var(--sky) 45%, transparent);
    border-radius: 2rem;
    background: color-mix(in srgb, var(--sky) 14%, transparent);
    white-space: nowrap;
    transition: background 0.6s;
  }

  button > :global(svg) {
    color: var(--sky);
    font-size: 1.15rem;
  }

  .parts {
    display: flex;
    align-items: center;
    gap: 3px;
  }

  i {
    width: 0.5rem;
    height: 0.8rem;
    border: 1px solid var(--sky);
    border-radius: 2px;
    opacity: 0.55;
  }

  .past,
  .now {
    background: var(--sky);
  }

  .now {
    height: 1.15rem;
    opacity: 1;
  }

  .hour {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }

  .soonest {
    gap: 0.3em;
    min-width: 0;
    white-space: nowrap;
  }
</style>
