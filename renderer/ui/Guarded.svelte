<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import ErrorLogButton from './ErrorLogButton.svelte';
  import { PanelFault } from './panel-fault.ts';

  /** Keeps an error in its children from the rest of the window. It adds no element while they work. */
  type Props = {
    /** Begins a sentence: "The log". */
    name?: string;
    /** For what has only a line's room. */
    small?: boolean;
    /** When this changes, what had failed is tried again. */
    resetBy?: unknown;
    children: Snippet;
  };
  let { name = 'This panel', small = false, resetBy, children }: Props = $props();
  let pendingReset: (() => void) | null = null;

  function caught(error: unknown, reset: () => void): void {
    pendingReset = reset;
    reportError(new PanelFault(name, error));
  }

  function retry(): void {
    const reset = pendingReset;
    pendingReset = null;
    reset?.();
  }

  let triedWith = untrack(() => resetBy);
  $effect(() => {
    if (resetBy === triedWith) return;
    triedWith = resetBy;
    untrack(retry);
  });
</script>

<svelte:boundary onerror={caught}>
  {@render children()}
  {#snippet failed()}
    {#if small}
      <div class="line row" role="alert">
        <TriangleAlert />
        <span class="grow">{name} stopped working.</span>
        <Button small onclick={retry}>Try again</Button>
      </div>
    {:else}
      <div class="panel scroll" role="alert">
        <Empty
          icon={TriangleAlert}
          title="{name} stopped working"
          text="The fault is Sixwatch’s own, and your campaign is safe. If it comes back, undo your last step, and send the error log with a bug report."
        >
          <Button look="primary" icon={RotateCw} onclick={retry}>Try again</Button>
          <ErrorLogButton />
        </Empty>
      </div>
    {/if}
  {/snippet}
</svelte:boundary>

<style>
  .panel {
    display: flex;
    flex: 1;
  }

  .line {
    padding: var(--gap-xs) var(--gap-m);
    background: var(--harm-wash);
    font-size: var(--text-s);
  }

  /* What has no place in the page would otherwise say so below the window's edge. */
  .line:global(:is(body > *)) {
    position: fixed;
    bottom: 0;
    left: 0;
    border: 1px solid var(--harm);
    background: var(--raised);
  }

  .line > :global(svg) {
    color: var(--harm);
  }
</style>
