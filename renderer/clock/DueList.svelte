<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import { wordFullDate, wordWhen } from '../../shared/dates.ts';
  import type { ClockView } from '../../shared/views/clock.ts';
  import { duration, hourAndMinute } from '../../shared/words.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import ProgressDial from './ProgressDial.svelte';
  import { wordWait, type Opening } from './timers.ts';

  /** The timers and events, soonest first, and then the progress clocks. */
  let { clock, onopen }: { clock: ClockView; onopen: (opening: Opening) => void } = $props();
  const backend = useBackend();
  const timers = $derived(clock.timers.filter(({ progressId }) => progressId === null));
</script>

<ul class="scroll" aria-label="Coming up">
  {#each timers as timer (timer.id)}
    {const { id, label, hidden, recurs, event, due } = $derived(timer)}
    {const when = $derived(event && event.when.kind !== 'after' && event.when.kind !== 'on' ? event.when : null)}
    <li class="row">
      <span class="grow">{label}{hidden ? ' (secret)' : ''}</span>
      {#if when}<span class="row aside" title={wordWhen(clock.calendar, when)}>
          <Repeat aria-label="Repeats" />
        </span>{/if}
      <span class="aside" title="{wordFullDate(clock.calendar, due.day)}, {hourAndMinute(due.at)}">
        {wordWait(timer)}
      </span>
      {#if event}
        <Button
          look="quiet"
          small
          icon={Pencil}
          label="Edit {label}"
          onclick={() => onopen({ kind: 'timer', timer })}
        />
      {/if}
      <Button
        look="quiet"
        small
        icon={recurs ? RotateCcw : X}
        label={recurs ? `Count ${label} afresh` : `Stop ${label}`}
        onclick={() => backend.run('timer.cancel', { id })}
      />
    </li>
  {/each}
  {#each clock.progress as progress (progress.id)}
    {const { id, name, filled, segments, hidden, every } = $derived(progress)}
    {const filling = $derived(clock.timers.find(({ progressId }) => progressId === id))}
    <li class="row">
      <ProgressDial {progress} />
      <span class="grow">{name}{hidden ? ' (secret)' : ''}</span>
      <span class="aside" title={every ? `A segment every ${duration(every)}` : undefined}>
        {filled} of {segments}{filling ? `, full ${wordWait(filling)}` : ''}
      </span>
      <Button
        look="quiet"
        small
        icon={Pencil}
        label="Edit {name}"
        onclick={() => onopen({ kind: 'progress', progress })}
      />
      <Button
        look="quiet"
        small
        icon={Minus}
        label="Empty a segment of {name}"
        disabled={filled === 0}
        onclick={() => backend.run('progress.tick', { id, by: -1 })}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: none;
    max-height: 12rem;
  }

  ul:not(:has(li)) {
    display: none;
  }

  li {
    gap: var(--gap-xs);
    padding: 1px 0;
  }
</style>
