<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { moonOn, wordFullDate } from '../../shared/dates.ts';
  import { timeAt } from '../../shared/days.ts';
  import type { ClockView, DiaryDay } from '../../shared/views/clock.ts';
  import { counted, hourAndMinute } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { Jumping } from './jumping.svelte.ts';
  import MoonFace from './MoonFace.svelte';
  import TimeField from './TimeField.svelte';
  import type { Opening } from './timers.ts';

  type Props = {
    clock: ClockView;
    diary: DiaryDay;
    jumping: Jumping;
    onopen: (opening: Opening) => void;
    onjump: () => void;
  };
  let { clock, diary, jumping, onopen, onjump }: Props = $props();
  const { day, entries } = $derived(diary);
  const { calendar, shape } = $derived(clock);
  const backend = useBackend();

  const offered = $derived(day === clock.day ? clock.timeOfDay : clock.sun.rises);
  let at = $derived(offered);
  const ahead = $derived(timeAt(shape, { day, at }) - timeAt(shape, { day: clock.day, at: clock.timeOfDay }));
  const away = $derived(counted(Math.abs(day - clock.day), 'day'));

  function go(event: SubmitEvent): void {
    event.preventDefault();
    if (ahead === 0) return;
    void (ahead > 0 ? jumping.jump({ day, at }) : backend.run('clock.set', { day, at }));
    onjump();
  }
</script>

<section class="stack" aria-label="The chosen day">
  <div>
    <h3>{wordFullDate(calendar, day)}</h3>
    <p class="aside">
      {day === clock.day ? 'Today' : day > clock.day ? `In ${away}` : `${away} ago`}{calendar.months.length > 0
        ? ` · day ${day} of the campaign`
        : ''}
    </p>
  </div>
  {#each calendar.moons as moon (moon.name)}
    <p class="row"><MoonFace {moon} {day} />{moon.name}, {moonOn(moon, day).words}</p>
  {/each}
  <ul class="scroll">
    {#each entries as entry, index (index)}
      {const timer = $derived(clock.timers.find(({ id }) => id === entry.timerId))}
      <li class="row">
        <span class="aside">{hourAndMinute(entry.at)}</span>
        <div class="grow">
          {entry.label}{entry.hidden ? ' (secret)' : ''}{entry.times > 1 ? `, ${entry.times} times` : ''}
          {#if timer?.event?.note}<p class="aside">{timer.event.note}</p>{/if}
        </div>
        {#if timer?.event}
          <Button
            look="quiet"
            small
            icon={Pencil}
            label="Edit {entry.label}"
            onclick={() => onopen({ kind: 'timer', timer })}
          />
        {/if}
      </li>
    {:else}
      <li class="aside">{day < clock.day ? 'Nothing fell due.' : 'Nothing is due.'}</li>
    {/each}
  </ul>
  {#if day >= clock.day}<Button icon={Plus} onclick={() => onopen({ kind: 'timer', day })}>Add an event</Button>{/if}
  <form class="stack" onsubmit={go}>
    <div class="row">
      <Button type="submit" look={ahead > 0 ? 'primary' : 'plain'}>
        {ahead < 0 ? 'Set the clock back' : day === clock.day ? 'Move the clock' : 'Jump to this day'}
      </Button>
      {day === clock.day ? 'to' : 'at'}
      <TimeField label="Time to go to" bind:value={at} />
    </div>
    {#if ahead < 0}
      <p class="aside">That undoes nothing that has happened.</p>
    {:else}
      <label class="row"><input type="checkbox" bind:checked={jumping.stop} />Stop at the first thing due</label>
    {/if}
  </form>
</section>

<style>
  section {
    gap: var(--gap-s);
  }

  ul {
    max-height: 14rem;
    padding-top: var(--gap-s);
    border-top: 1px solid var(--rule);
  }

  li {
    align-items: baseline;
    padding-bottom: var(--gap-xs);
  }

  form {
    gap: var(--gap-s);
    margin-top: auto;
  }
</style>
