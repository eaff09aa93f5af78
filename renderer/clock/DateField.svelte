<script lang="ts">
  import type { Calendar, CalendarDate } from '../../shared/calendar.ts';
  import { dateOf, dayOfDate, daysInMonth } from '../../shared/dates.ts';
  import CountField from './CountField.svelte';

  /** A day of the campaign in a form: by its date, or with no months by its number. */
  let { day = $bindable(), calendar }: { day: number; calendar: Calendar } = $props();

  function change(part: Partial<CalendarDate>): void {
    if (Object.values(part).every(Number.isInteger)) day = dayOfDate(calendar, { ...dateOf(calendar, day), ...part });
  }
</script>

{#if calendar.months.length === 0}
  <span>day</span><CountField label="Day" bind:value={day} />
{:else}
  {const date = $derived(dateOf(calendar, day))}
  <select aria-label="Day" bind:value={() => date.day, (picked) => change({ day: picked })}>
    {#each { length: daysInMonth(calendar, date.year, date.month) }, index}
      <option value={index + 1}>{index + 1}</option>
    {/each}
  </select>
  <select aria-label="Month" bind:value={() => date.month, (month) => change({ month })}>
    {#each calendar.months as { name }, index (name)}<option value={index}>{name}</option>{/each}
  </select>
  <input
    type="number"
    aria-label="Year"
    required
    min={-1e6}
    max={1e6}
    value={date.year}
    onchange={({ currentTarget }) => currentTarget.validity.valid && change({ year: currentTarget.valueAsNumber })}
  />
{/if}

<style>
  input {
    width: 4.75rem;
  }
</style>
