<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import { dateOf, daysInMonth, moonOn, weekdayOf, wordFullDate, wordYear } from '../../shared/dates.ts';
  import { wrapped } from '../../shared/days.ts';
  import type { ClockView, DiaryDay } from '../../shared/views/clock.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import MoonFace from './MoonFace.svelte';

  /** The month of the `chosen` day, with `page` beside it for that day. With no months, four weeks stand in. */
  let { clock, page }: { clock: ClockView; page: Snippet<[DiaryDay]> } = $props();
  const { calendar } = $derived(clock);
  let picked = $state<number | null>(null);
  const chosen = $derived(picked ?? clock.day);
  const columns = $derived(calendar.weekdays.length || 7);

  const month = $derived.by(() => {
    if (calendar.months.length === 0) {
      const days = 4 * columns;
      const from = chosen - wrapped(chosen - 1, days);
      return { from, days, title: `Days ${from} to ${from + days - 1}`, firstNumber: from };
    }
    const { year, month: index, day } = dateOf(calendar, chosen);
    const title = `${calendar.months[index]?.name} ${wordYear(calendar, year)}`;
    return { from: chosen - day + 1, days: daysInMonth(calendar, year, index), title, firstNumber: 1 };
  });
  const diary = live('calendar.days', () => ({ from: month.from, days: month.days }));
  const diaryOf = (day: number): DiaryDay => diary.value?.find((other) => other.day === day) ?? { day, entries: [] };

  const SHOWN = 3;
</script>

<div class="spread panes">
  <div class="stack">
    <div class="row" data-repeats>
      <h3 class="grow">{month.title}</h3>
      <Button
        look="quiet"
        small
        icon={ChevronLeft}
        label="Earlier"
        disabled={month.from <= 1}
        onclick={() => (picked = month.from - 1)}
      />
      <Button look="quiet" small onclick={() => (picked = null)}>Today</Button>
      <Button look="quiet" small icon={ChevronRight} label="Later" onclick={() => (picked = month.from + month.days)} />
    </div>
    <div class="days scroll" style:--columns={columns}>
      {#each calendar.weekdays as weekday (weekday)}<span class="caption clip" title={weekday}>{weekday}</span>{/each}
      {#each { length: month.days }, index}
        {const day = $derived(month.from + index)}
        {const { entries } = $derived(diaryOf(day))}
        {const shown = $derived(entries.length > SHOWN ? entries.slice(0, SHOWN - 1) : entries)}
        <button
          class={{ past: day < clock.day }}
          style:grid-column-start={index === 0 ? weekdayOf(calendar, day) + 1 : undefined}
          aria-label={[wordFullDate(calendar, day), ...entries.map(({ label }) => label)].join(': ')}
          aria-current={day === clock.day ? 'date' : undefined}
          aria-pressed={day === chosen}
          disabled={day < 1}
          onclick={() => (picked = day)}
        >
          <span class="row">
            <b>{month.firstNumber + index}</b>
            {#each calendar.moons as moon (moon.name)}{#if moonOn(moon, day).phase}<MoonFace {moon} {day} />{/if}{/each}
          </span>
          {#each shown as { label, hidden }, at (at)}<span class={['entry clip', { hidden }]}>{label}</span>{/each}
          {#if entries.length > shown.length}<span class="entry">and {entries.length - shown.length} more</span>{/if}
        </button>
      {/each}
    </div>
  </div>
  {@render page(diaryOf(chosen))}
</div>

<style>
  .spread {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 16rem;
    gap: var(--gap-xl);
  }

  .days {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 3px;
    max-height: calc(100vh - 14rem);
  }

  button {
    display: flex;
    flex-direction: column;
    height: 4.6rem;
    padding: 0.15rem 0.35rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    text-align: left;
    outline-offset: -2px;
  }

  .past {
    background: none;
    color: var(--ink-faint);
  }

  button:disabled {
    opacity: 0.4;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  button .row {
    gap: 2px;
  }

  b {
    margin-right: auto;
    font-family: var(--serif);
  }

  [aria-current] b {
    margin-left: -0.2rem;
    padding: 0 0.4rem;
    border-radius: 1rem;
    background: var(--accent);
    color: var(--on-accent);
  }

  .entry {
    max-width: 100%;
    font-size: var(--text-xs);
    line-height: 1.25;
  }

  .hidden {
    font-style: italic;
  }
</style>
