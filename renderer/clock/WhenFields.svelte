<script lang="ts">
  import { DAY, HOUR, PHASES, type Moment, type When } from '../../shared/calendar.ts';
  import { dateOf, weekdayOf } from '../../shared/dates.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import CountField from './CountField.svelte';
  import DateField from './DateField.svelte';
  import LengthField from './LengthField.svelte';
  import TimeField from './TimeField.svelte';

  /** Each kind of timing starts out from the moment `around`. */
  let { when = $bindable(), around, clock }: { when: When; around: Moment; clock: ClockView } = $props();
  const { calendar } = $derived(clock);

  const kinds = $derived.by(() => {
    const { day, at } = around;
    const offered: [string, When][] = [
      ['After a while', { kind: 'after', seconds: HOUR }],
      ['On a date', { kind: 'on', day, at }],
      ['Every so long', { kind: 'every', seconds: DAY }],
    ];
    if (calendar.weekdays.length > 0)
      offered.push(['Each week', { kind: 'weekly', weekday: weekdayOf(calendar, day), at }]);
    if (calendar.months.length > 0) {
      const date = dateOf(calendar, day);
      offered.push(
        ['Each month', { kind: 'monthly', day: date.day, at }],
        ['Each year', { kind: 'yearly', month: date.month, day: date.day, at }],
      );
    }
    if (calendar.moons.length > 0)
      offered.push(['By the moon', { kind: 'moon', moon: 0, phase: 'full', at: clock.sun.sets }]);
    return offered;
  });

  const longestMonth = $derived(Math.max(...calendar.months.map(({ days, leapEvery }) => days + (leapEvery ? 1 : 0))));

  function choose(kind: string): void {
    when = { ...(kinds.find(([, other]) => other.kind === kind)?.[1] ?? when) };
  }
</script>

{#snippet options(names: string[])}
  {#each names as name, index (name)}<option value={index}>{name}</option>{/each}
{/snippet}

<div class="row wrap" role="group" aria-label="Timing">
  <select aria-label="When" bind:value={() => when.kind, choose}>
    {#each kinds as [name, { kind }] (kind)}<option value={kind}>{name}</option>{/each}
  </select>
  {#key when.kind}
    {#if when.kind === 'after' || when.kind === 'every'}
      <LengthField label="How long" {clock} bind:seconds={when.seconds} />
    {:else}
      {#if when.kind === 'on'}
        <DateField {calendar} bind:day={when.day} />
      {:else if when.kind === 'weekly'}
        <select aria-label="Weekday" bind:value={when.weekday}>{@render options(calendar.weekdays)}</select>
      {:else if when.kind === 'moon'}
        <select aria-label="Phase" bind:value={when.phase}>
          {#each PHASES as phase (phase)}<option>{phase}</option>{/each}
        </select>
        <select aria-label="Moon" bind:value={when.moon}>
          {@render options(calendar.moons.map(({ name }) => name))}
        </select>
      {:else}
        <span>on day</span><CountField label="Day" max={longestMonth} bind:value={when.day} />
        {#if when.kind === 'yearly'}
          <span>of</span>
          <select aria-label="Month" bind:value={when.month}>
            {@render options(calendar.months.map(({ name }) => name))}
          </select>
        {/if}
      {/if}
      <span>at</span><TimeField label="Time of day" bind:value={when.at} />
    {/if}
  {/key}
</div>
{#if when.kind === 'every'}
  {const every = $derived(when)}
  <div class="row wrap">
    <label class="row">
      <input
        type="checkbox"
        bind:checked={
          () => every.first !== undefined, (on) => (when = { ...every, first: on ? { ...around } : undefined })
        }
      />
      Starting on{every.first ? '' : ' a set date'}
    </label>
    {#if when.first}
      <DateField {calendar} bind:day={when.first.day} />
      <span>at</span><TimeField label="Time of day" bind:value={when.first.at} />
    {/if}
  </div>
{/if}
