<script lang="ts">
  import { wordDate, wordFullDate } from '../../shared/dates.ts';
  import { isHourly } from '../../shared/days.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { capitalised, duration, hourAndMinute } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import { offerCommands } from '../keys/registry.svelte.ts';
  import TimeKeys from '../keys/TimeKeys.svelte';
  import Popover from '../ui/Popover.svelte';
  import CalendarDialog from './CalendarDialog.svelte';
  import ClockControls from './ClockControls.svelte';
  import { Jumping } from './jumping.svelte.ts';
  import ProgressDialog from './ProgressDialog.svelte';
  import { tintOf } from './sky.ts';
  import SkyArc from './SkyArc.svelte';
  import TimerDialog from './TimerDialog.svelte';
  import { wordWait, type Opening } from './timers.ts';

  /** More would crowd the bar. */
  const MOST_PIPS = 8;

  const query = live('clock.view', () => ({}));
  const clock = $derived(query.value);
  const jumping = new Jumping(useBackend());
  let calendarOpen = $state(false);
  let form = $state.raw<Opening | null>(null);

  function onopen(opening: Opening): void {
    if (opening.kind === 'calendar') calendarOpen = true;
    else form = opening;
  }

  offerCommands(() => [
    { group: 'Time', label: 'New timer', also: 'add set event reminder', run: () => onopen({ kind: 'timer' }) },
    { group: 'Time', label: 'New progress clock', also: 'add countdown', run: () => onopen({ kind: 'progress' }) },
    { group: 'Time', label: 'Calendar', also: 'open date moon', run: () => onopen({ kind: 'calendar' }) },
  ]);

  /** The soonest timer, or with none the sun. */
  function nextOf({ timers: [soonest], night, lightChangesIn }: ClockView): { label: string; wait: string } {
    if (soonest) return { label: soonest.label, wait: wordWait(soonest) };
    return { label: night ? 'Sunrise' : 'Sunset', wait: `in ${duration(lightChangesIn)}` };
  }
</script>

{#if clock}
  {const hourly = $derived(isHourly(clock.shape))}
  {const hour = $derived(hourAndMinute(clock.timeOfDay))}
  {const part = $derived(hourly ? hour : capitalised(clock.parts[clock.partIndex] ?? ''))}
  {const next = $derived(nextOf(clock))}
  <TimeKeys {clock} onjump={(to) => jumping.jump(to)} />
  <Popover label="Time">
    {#snippet trigger(props)}
      <button
        {...props}
        class="row"
        style:--sky="var(--sky-{tintOf(clock)})"
        title="{wordFullDate(clock.calendar, clock.day)}. Pass time, or set a timer"
        {@attach keyed('Time', 'The clock, timers and torches…', 'Shift+W')}
      >
        <SkyArc {clock} />
        <span class="name clip" role="timer">{wordDate(clock.calendar, clock.day)} · {part}</span>
        {#if clock.parts.length <= MOST_PIPS}
          <span class="parts" aria-hidden="true">
            {#each clock.parts as name, index (index)}
              <i class={{ past: index < clock.partIndex, now: index === clock.partIndex }} title={capitalised(name)}
              ></i>
            {/each}
          </span>
        {/if}
        {#if !hourly}<span class="hour">{hour}</span>{/if}
      </button>
    {/snippet}
    {#snippet children(close)}
      <ClockControls {clock} {jumping} onopen={(opening) => (close(), onopen(opening))} />
    {/snippet}
  </Popover>
  <div class="next grow aside" role="note" aria-label="Next" title="{next.label} {next.wait}">
    <p class="clip">{next.label}</p>
    <p class="clip">{next.wait}</p>
  </div>

  {#if calendarOpen}<CalendarDialog {clock} {jumping} {onopen} onclose={() => (calendarOpen = false)} />{/if}
  {#if form?.kind === 'timer'}
    <TimerDialog {clock} timer={form.timer} day={form.day} onclose={() => (form = null)} />
  {:else if form?.kind === 'progress'}
    <ProgressDialog {clock} progress={form.progress} onclose={() => (form = null)} />
  {/if}
{/if}

<style>
  button {
    flex: none;
    height: 2.125rem;
    padding: 0 var(--gap-m) 0 var(--gap-s);
    border: 1px solid color-mix(in srgb, var(--sky) 45%, transparent);
    border-radius: 2rem;
    background: color-mix(in srgb, var(--sky) 14%, transparent);
    white-space: nowrap;
    transition: background 0.6s;
  }

  .parts {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  i {
    width: 0.4rem;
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

  .name {
    max-width: 13rem;
  }

  .next {
    min-width: 0;
    contain: inline-size;
    line-height: 1.15;
  }

  .next p:first-child {
    color: var(--ink-soft);
    font-weight: 600;
  }
</style>
