<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Notice } from '../backend/backend.svelte.ts';
  import { announce } from '../ui/announce.ts';
  import Button from '../ui/Button.svelte';

  type Props = { notice: Notice; onclose: () => void };
  let { notice, onclose }: Props = $props();
  const failed = $derived(notice.tone === 'failure');

  const NEWS_LASTS_MS = 4000;

  // As a popover it joins the top layer, above any open dialog.
  function show(element: HTMLElement): () => void {
    element.showPopover();
    // An alert is spoken as it appears, but a status only as it changes.
    if (!failed) announce(notice.text);
    const timer = failed ? undefined : setTimeout(onclose, NEWS_LASTS_MS);
    return () => clearTimeout(timer);
  }
</script>

<div class={['row floating', { failed }]} popover="manual" role={failed ? 'alert' : 'status'} {@attach show}>
  {#if failed}<TriangleAlert />{:else}<Check />{/if}
  <p class="grow">{notice.text}</p>
  <Button look="quiet" small icon={X} label="Dismiss" onclick={onclose} />
</div>

<style>
  div {
    inset: auto 0 3.25rem;
    max-width: min(38rem, 100vw - 1rem);
    margin: 0 auto;
    padding: var(--gap-s) var(--gap-s) var(--gap-s) var(--gap-m);
    color: var(--ink);
  }

  .failed {
    border-color: var(--harm);
  }

  .failed > :global(svg) {
    color: var(--harm);
  }

  @media print {
    div {
      display: none;
    }
  }
</style>
