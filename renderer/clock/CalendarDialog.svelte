<script lang="ts">
  import type { ClockView } from '../../shared/views/clock.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import CalendarForm from './CalendarForm.svelte';
  import DayForm from './DayForm.svelte';
  import DayPage from './DayPage.svelte';
  import type { Jumping } from './jumping.svelte.ts';
  import MonthView from './MonthView.svelte';
  import type { Opening } from './timers.ts';

  type Props = { clock: ClockView; jumping: Jumping; onopen: (opening: Opening) => void; onclose: () => void };
  let { clock, jumping, onopen, onclose }: Props = $props();

  const PAGES = [
    { id: 'events', label: 'Events' },
    { id: 'year', label: 'Months and moons' },
    { id: 'day', label: 'Day and sun' },
  ];
  let shown = $state('events');
  const ondone = (): void => void (shown = 'events');
</script>

<Dialog title="Calendar" width="64rem" live={shown === 'events'} {onclose}>
  <div class="row"><Segmented label="Page" value={shown} options={PAGES} onchange={(id) => (shown = id)} /></div>
  <div class="page" hidden={shown !== 'events'}>
    <MonthView {clock}>
      {#snippet page(diary)}<DayPage {clock} {diary} {jumping} {onopen} onjump={onclose} />{/snippet}
    </MonthView>
  </div>
  <!-- A look at another page keeps what was typed. A form starts afresh only when what it edits has changed. -->
  <div class="page" hidden={shown !== 'year'}>
    {#key JSON.stringify([clock.calendar, clock.day])}<CalendarForm {clock} {ondone} />{/key}
  </div>
  <div class="page" hidden={shown !== 'day'}>
    {#key JSON.stringify([clock.shape, clock.sun])}<DayForm {clock} {ondone} />{/key}
  </div>
</Dialog>

<style>
  /* The same height on every page, so that the dialog does not jump under the pointer. */
  .page:not([hidden]) {
    display: grid;
    flex: none;
    min-height: min(33rem, 100vh - 12rem);
  }

  .page > :global(form) > :global(:last-child) {
    margin-top: auto;
  }
</style>
