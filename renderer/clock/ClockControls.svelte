<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Plus from '@lucide/svelte/icons/plus';
  import { DAY, HOUR, MINUTE, TURN } from '../../shared/calendar.ts';
  import { moonOn, wordDate, wordFullDate } from '../../shared/dates.ts';
  import { isHourly, momentOf } from '../../shared/days.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { duration, hourAndMinute } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { useScreens } from '../shell/screens.svelte.ts';
  import Button from '../ui/Button.svelte';
  import DueList from './DueList.svelte';
  import type { Jumping } from './jumping.svelte.ts';
  import MoonFace from './MoonFace.svelte';
  import { PRESETS, type Opening } from './timers.ts';

  type Props = { clock: ClockView; jumping: Jumping; onopen: (opening: Opening) => void };
  let { clock, jumping, onopen }: Props = $props();
  const backend = useBackend();
  const screens = useScreens();
  const { calendar, shape, day, timeOfDay, partIndex, roundSeconds } = $derived(clock);

  const part = $derived(shape.parts[partIndex]?.seconds ?? DAY);
  const intoPart = $derived(Math.round(clock.through * part));
  const seconds = $derived(timeOfDay % MINUTE ? `:${String(timeOfDay % MINUTE).padStart(2, '0')}` : '');
  const week = $derived((calendar.weekdays.length || 7) * DAY);
  const unfinished = $derived(jumping.unfinished(clock));
</script>

<div class="row heading">
  <div class="grow">
    <h3>{wordFullDate(calendar, day)}</h3>
    <p class="aside">
      {hourAndMinute(timeOfDay)}{seconds} · turn {Math.floor(intoPart / TURN) + 1} of {Math.ceil(part / TURN)} ·
      {clock.night ? 'sunrise' : 'sunset'} in {duration(clock.lightChangesIn)}
    </p>
  </div>
  <Button icon={CalendarDays} onclick={() => onopen({ kind: 'calendar' })}>Calendar</Button>
</div>
{#if calendar.moons.length > 0}
  <p class="row wrap aside">
    {#each calendar.moons as moon (moon.name)}
      <span class="row moon"><MoonFace {moon} {day} />{moon.name}, {moonOn(moon, day).words}</span>
    {/each}
  </p>
{/if}

<section class="stack" aria-label="Let time pass">
  <h4 class="caption">Let time pass</h4>
  <div class="buttons">
    {#if roundSeconds > 0}
      <Button small title={duration(roundSeconds)} onclick={() => jumping.jump({ seconds: roundSeconds })}>
        A round
      </Button>
    {/if}
    <Button small title="10 min" onclick={() => jumping.jump({ seconds: TURN })}>A turn</Button>
    <Button small onclick={() => jumping.jump({ seconds: HOUR })}>An hour</Button>
    <Button small onclick={() => jumping.jump({ seconds: DAY })}>A day</Button>
    <Button small onclick={() => jumping.jump({ seconds: week })}>A week</Button>
  </div>
  <div class="buttons">
    <Button small onclick={() => jumping.jump(momentOf(shape, clock.time + part - intoPart))}>
      Next {isHourly(shape) ? 'hour' : 'part'}
    </Button>
    <Button small onclick={() => jumping.jump('dusk')}>To dusk</Button>
    <Button small onclick={() => jumping.jump('dawn')}>To dawn</Button>
    <Button small disabled={clock.timers.length === 0} onclick={() => jumping.jump('event')}>To next event</Button>
  </div>
  <label class="row"><input type="checkbox" bind:checked={jumping.stop} />Stop at the first thing due</label>
  {#if unfinished}
    <Button look="primary" small onclick={() => jumping.carryOn(clock, unfinished)}>
      Carry on to {wordDate(calendar, unfinished.day)}, {hourAndMinute(unfinished.at)}
    </Button>
  {/if}
</section>

<section class="stack" aria-label="Timers">
  <h4 class="caption">Timers and events</h4>
  <DueList {clock} {onopen} />
  <div class="buttons">
    {#each PRESETS as { name, label, seconds } (name)}
      <Button
        small
        title={name === 'Torch' ? 'Light one of the party’s torches' : `${label} in ${duration(seconds)}`}
        onclick={() =>
          name === 'Torch' ? backend.run('supply.light', { name }) : backend.run('timer.add', { label, seconds })}
      >
        {name}
      </Button>
    {/each}
  </div>
  <div class="row">
    <Button look="quiet" small icon={Plus} onclick={() => onopen({ kind: 'timer' })}>Timer or event</Button>
    <Button look="quiet" small icon={Plus} onclick={() => onopen({ kind: 'progress' })}>Progress clock</Button>
  </div>
</section>

<section class="row">
  <h4 class="caption grow">Session {clock.session}, scene {clock.scene}</h4>
  <Button small onclick={() => backend.run('scene.start', {})}>New scene</Button>
  <Button small onclick={() => screens.openBooks('session')}>End the session…</Button>
</section>

<style>
  .heading {
    width: 22.25rem;
  }

  .moon {
    gap: var(--gap-xs);
  }

  section {
    gap: var(--gap-s);
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  .buttons {
    display: grid;
    grid-auto-flow: column;
    gap: var(--gap-xs);
  }
</style>
