<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import { LONGEST_MONTH } from '../../shared/calendar.ts';
  import { dateOf, nextPhase, weekdayOf } from '../../shared/dates.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { counted } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { addAndFocus } from '../ui/adding.ts';
  import Button from '../ui/Button.svelte';
  import Labelled from '../ui/Labelled.svelte';
  import { PATTERNS } from './calendars.ts';
  import CountField from './CountField.svelte';
  import SavingForm from './SavingForm.svelte';

  let { clock, ondone }: { clock: ClockView; ondone: () => void } = $props();
  const backend = useBackend();
  const { calendar, day } = untrack(() => clock);

  let months = $state(structuredClone(calendar.months));
  let weekdays = $state(calendar.weekdays.join(', '));
  let moons = $state(calendar.moons.map((moon) => ({ ...moon, fullIn: nextPhase(moon, 'full', day) - day })));
  let era = $state(calendar.era);
  const date = calendar.months.length > 0 ? dateOf(calendar, day) : { year: 1, month: 0, day: 1 };
  let today = $state({ ...date, weekday: weekdayOf(calendar, day) });
  const week = $derived(
    weekdays
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean),
  );

  function startFrom(pattern: (typeof PATTERNS)[string]): void {
    months = structuredClone(pattern.months);
    weekdays = pattern.weekdays.join(', ');
    moons = pattern.moons.map((moon) => ({ ...moon, fullOn: day + 14, fullIn: 14 }));
    today = { ...today, month: 0, day: 1, weekday: 0 };
  }

  function addMonth(index: number): void {
    if (today.month >= index && months.length > 0) today.month++;
    months.splice(index, 0, { name: '', days: months[index - 1]?.days ?? 30 });
  }

  function removeMonth(index: number): void {
    months.splice(index, 1);
    if (today.month > index || today.month >= months.length) today.month = Math.max(0, today.month - 1);
  }

  const save = (): ReturnType<typeof backend.attempt> =>
    backend.attempt('calendar.set', {
      months: months.map((month) => ({ ...month, leapEvery: month.leapEvery ?? undefined })),
      weekdays: week,
      // A moon that was left alone keeps its very hour, and so does not drift with each save.
      moons: moons.map(({ fullIn, ...moon }) =>
        nextPhase(moon, 'full', day) === day + fullIn ? moon : { ...moon, fullOn: day + fullIn },
      ),
      era,
      today,
    });
</script>

<SavingForm action="Save the calendar" {save} {ondone}>
  <div class="spread">
    <section class="stack" aria-label="Months">
      <h3>
        Months <span class="aside">
          {months.length > 0
            ? `${counted(
                months.reduce((sum, { days }) => sum + days, 0),
                'day',
              )} a year`
            : ''}
        </span>
      </h3>
      {#if months.length > 0}
        <div class="rows scroll">
          <span class="caption">Name</span><span class="caption">Days</span>
          <span class="caption wide" title="The month has a day more every so many years">Leap every</span>
          {#each months as month, index (month)}
            <input aria-label="Name of month {index + 1}" required bind:value={month.name} />
            <CountField label="Days of month {index + 1}" max={LONGEST_MONTH} bind:value={month.days} />
            <CountField
              label="Years between leap days of month {index + 1}"
              min={2}
              max={1000}
              required={false}
              placeholder="none"
              bind:value={month.leapEvery}
            />
            <span>
              <Button
                look="quiet"
                small
                icon={Plus}
                label="Add a month before month {index + 1}"
                onclick={() => addAndFocus(() => addMonth(index))}
              /><Button
                look="quiet"
                small
                icon={X}
                label="Remove month {index + 1}"
                onclick={() => removeMonth(index)}
              />
            </span>
          {/each}
        </div>
      {:else}
        <p class="aside">With no months, days go by their number. Add your own, or start from a calendar below.</p>
      {/if}
      <div>
        <Button look="quiet" small icon={Plus} onclick={() => addAndFocus(() => addMonth(months.length))}>
          Add a month
        </Button>
      </div>
    </section>

    <div class="stack">
      <h3>Week</h3>
      <Labelled label="Weekdays, with commas between"><textarea rows="2" bind:value={weekdays}></textarea></Labelled>

      {#if months.length > 0 || week.length > 0}
        <h3>Today is</h3>
        <div class="row" role="group" aria-label="Today">
          {#if week.length > 0}
            <select aria-label="Weekday" bind:value={today.weekday}>
              {#each week as name, index (index)}<option value={index}>{name}</option>{/each}
            </select>
          {/if}
          {#if months.length > 0}
            <CountField label="Day" max={LONGEST_MONTH + 1} bind:value={today.day} />
            <select aria-label="Month" bind:value={today.month}>
              {#each months as { name }, index (index)}<option value={index}>{name}</option>{/each}
            </select>
            <CountField label="Year" min={-1e6} max={1e6} bind:value={today.year} />
            <input class="grow" aria-label="Era" placeholder="Era" size="4" bind:value={era} />
          {/if}
        </div>
      {/if}

      <h3>Moons</h3>
      {#if moons.length > 0}
        <div class="rows">
          <span class="caption">Name</span><span class="caption">Days</span><span class="caption wide">Full in</span>
          {#each moons as moon, index (moon)}
            <input aria-label="Name of moon {index + 1}" required bind:value={moon.name} />
            <CountField
              label="Days between full moons of moon {index + 1}"
              min={4}
              max={10_000}
              step="any"
              bind:value={moon.period}
            />
            <CountField label="Days until moon {index + 1} is full" min={0} max={10_000} bind:value={moon.fullIn} />
            <Button
              look="quiet"
              small
              icon={X}
              label="Remove moon {index + 1}"
              onclick={() => moons.splice(index, 1)}
            />
          {/each}
        </div>
      {/if}
      <div>
        <Button
          look="quiet"
          small
          icon={Plus}
          onclick={() => addAndFocus(() => moons.push({ name: '', period: 28, fullOn: day, fullIn: 0 }))}
        >
          Add a moon
        </Button>
      </div>
    </div>
  </div>
  {#snippet beside()}
    <span class="caption">Start from</span>
    {#each Object.entries(PATTERNS) as [name, pattern] (name)}<Button small onclick={() => startFrom(pattern)}>
        {name}
      </Button>{/each}
  {/snippet}
</SavingForm>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    gap: calc(var(--gap-xl) * 1.5);
  }

  .spread > .stack {
    gap: var(--gap-s);
  }

  h3 .aside {
    font: var(--text-s) var(--sans);
  }

  .rows {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto auto;
    align-items: center;
    gap: 2px var(--gap-xs);
    max-height: calc(100vh - 19rem);
  }

  .wide {
    grid-column: span 2;
  }
</style>
