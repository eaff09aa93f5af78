<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import X from '@lucide/svelte/icons/x';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { scrollable } from '../ui/scrollable.ts';

  const ended = live('condition.ended', () => ({}));
  const latest = $derived(JSON.stringify(ended.value?.at(-1)));
  /** Lapses when another condition ends, or undo takes the last one's end back. */
  let isDismissed = $derived.by(() => {
    void latest;
    return false;
  });
</script>

<!-- Always there, so that a screen reader hears what comes into it. -->
<section aria-live="polite" aria-label="Conditions that have ended">
  {#if ended.value?.length && !isDismissed}
    <div class="reminder">
      <Hourglass />
      <ul class="grow scroll" {@attach scrollable}>
        {#each ended.value.toReversed() as { id, text } (id)}<li>{text}</li>{/each}
      </ul>
      <Button look="quiet" small icon={X} label="Dismiss the reminder" onclick={() => (isDismissed = true)} />
    </div>
  {/if}
</section>

<style>
  section {
    flex: none;
  }

  .reminder {
    display: flex;
    align-items: flex-start;
    gap: var(--gap-s);
    margin: var(--gap-s);
    padding: var(--gap-xs) var(--gap-xs) var(--gap-xs) var(--gap-m);
    border: 1px solid var(--accent);
    border-left-width: 4px;
    border-radius: var(--radius);
    background: var(--raised);
  }

  .reminder > :global(svg) {
    margin-top: 0.25rem;
    color: var(--accent);
  }

  ul {
    max-height: 6rem;
    overflow-wrap: anywhere;
    font: 600 var(--text-l) / 1.5rem var(--serif);
  }
</style>
