<script lang="ts">
  import BellRing from '@lucide/svelte/icons/bell-ring';
  import X from '@lucide/svelte/icons/x';
  import { wordSteps } from '../../shared/log/words.ts';
  import type { LogEntry } from '../../shared/views/run.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import { keyed } from '../keys/keyed.ts';
  import Button from '../ui/Button.svelte';

  /** Once so many lines of play have followed an event, play has moved on. Those of time passing do not count. */
  const LINES_OF_PLAY = 30;
  const MOST_LINES = 200;

  const backend = useBackend();
  const lastLine = live('log.view', () => ({ lines: 1 }));
  const lastEvent = live('log.view', () => ({ lines: 1, filter: { kinds: ['event' as const] } }));
  const since = $derived((lastLine.value?.entries[0]?.id ?? 0) - (lastEvent.value?.entries[0]?.id ?? -Infinity));
  const log = live('log.view', () => (since < MOST_LINES ? { lines: MOST_LINES } : null));

  /** The last line that has been dismissed. It is stored, so that it stays away after a reload or another screen. */
  const key = `events seen in ${backend.app?.open?.path}`;
  let seenThrough = $state(Number(localStorage.getItem(key)));
  function seeThrough(id: number): void {
    seenThrough = id;
    try {
      localStorage.setItem(key, String(id));
    } catch {
      // The browser's store is full, so a reload will bring the notice back.
    }
  }
  // An undo frees the ids of its lines for whatever happens next.
  $effect(() => {
    const last = lastLine.value?.entries[0]?.id ?? Infinity;
    if (last < seenThrough) seeThrough(last);
  });

  const events = $derived.by(() => {
    const entries = log.value?.entries ?? [];
    const lastOld = entries.filter(({ kind }) => kind !== 'event' && kind !== 'time').at(-LINES_OF_PLAY);
    return entries.filter(({ id, kind }) => kind === 'event' && id > (lastOld?.id ?? 0));
  });
  const unseen = $derived(events.filter(({ id }) => id > seenThrough));
  const moments = $derived([...Map.groupBy(unseen, ({ when }) => when)].reverse());

  /** The log has the dice. */
  const outcomeOf = ({ steps }: LogEntry): string =>
    wordSteps(steps.filter(({ kind }) => kind === 'note' || kind === 'changed'));

  function dismiss(): void {
    seeThrough(events.at(-1)?.id ?? seenThrough);
  }
</script>

{#if unseen.length > 0}
  <section role="status" aria-label="Timed events">
    <BellRing />
    <div class="grow scroll">
      {#each moments as [when, entries] (when)}
        <p class="caption">{when}</p>
        {#each entries as entry (entry.id)}
          <p class="what">{entry.text}{entry.secret ? ' (secret)' : ''}</p>
          {#if outcomeOf(entry)}<p class="aside">{outcomeOf(entry)}</p>{/if}
        {/each}
      {/each}
    </div>
    <Button
      look="quiet"
      small
      icon={X}
      label="Dismiss the event"
      onclick={dismiss}
      {@attach keyed('Time', 'Dismiss the event', '.')}
    />
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    align-items: flex-start;
    gap: var(--gap-s);
    margin: var(--gap-s);
    padding: var(--gap-s) var(--gap-xs) var(--gap-m) var(--gap-m);
    border: 1px solid var(--accent);
    border-left-width: 4px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  section > :global(svg) {
    margin-top: 0.2em;
    color: var(--accent);
    font-size: var(--text-l);
  }

  div {
    max-height: 11rem;
    overflow-wrap: anywhere;
  }

  .caption:not(:first-child) {
    margin-top: var(--gap-s);
  }

  .what {
    font-family: var(--serif);
    font-size: var(--text-l);
    font-weight: 600;
    line-height: 1.25;
  }
</style>
