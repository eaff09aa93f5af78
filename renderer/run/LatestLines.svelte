<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { live } from '../backend/live.svelte.ts';

  /** `actor` may be out of sight too. */
  let { actor }: { actor: string | undefined } = $props();

  const MOST_LINES = 12;
  const log = live('log.view', () => ({ lines: MOST_LINES }));
  /** A blow may be followed by a fall and a new round, so all of its step is told. */
  const told = $derived.by(() => {
    const entries = log.value?.entries ?? [];
    const lines = entries.filter(({ kind, latest }) => latest && kind !== 'heading');
    return lines.length > 0 ? lines : entries.slice(-1);
  });

  /** So that the page ends above the strip, and what takes the focus stops short of it. */
  function keepClear(): () => void {
    const { style } = document.documentElement;
    style.setProperty('--latest-lines', '2.75rem');
    style.scrollPaddingBottom = 'calc(var(--latest-lines) + var(--gap-xs))';
    return () => {
      style.removeProperty('--latest-lines');
      style.scrollPaddingBottom = '';
    };
  }
</script>

<!-- The announcer has spoken these, and the log holds them. -->
<div class="latest-lines row" aria-hidden="true" {@attach keepClear}>
  <span class="caption">Latest</span>
  <p class="grow">{told.map(({ text }) => text).join(' · ')}</p>
  {#if told.some(({ secret }) => secret)}<EyeOff />{/if}
  {#if actor}<span class="caption">To act</span><strong class="name clip">{actor}</strong>{/if}
</div>

<style>
  /* Of one height, or a long result would cover the control that gave it. */
  div {
    position: fixed;
    inset: auto 0 0;
    height: var(--latest-lines);
    padding: 0 var(--gap-l);
    border-top: 1px solid var(--rule-strong);
    background: var(--raised);
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    font-size: var(--text-s);
    line-height: 1.15rem;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  strong {
    flex: none;
    max-width: 30%;
    color: var(--accent);
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
