<script lang="ts">
  import { Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { focusFirstIn } from './modal.ts';

  type Opening = MouseEvent & { currentTarget: HTMLElement };
  type TriggerProps = { 'aria-haspopup': 'dialog'; 'aria-expanded': boolean; onclick: (event: Opening) => void };
  type Props = {
    label: string;
    align?: 'start' | 'center' | 'end';
    /** Spread its argument on the button that opens the popover. */
    trigger: Snippet<[TriggerProps]>;
    /** Is given the function that closes it. */
    children: Snippet<[() => void]>;
  };
  let { label, align = 'start', trigger, children }: Props = $props();
  let open = $state(false);
  /** Null until the first opening. A roster or a log has a trigger on every line, and few are ever used. */
  let anchor = $state.raw<HTMLElement | null>(null);
  let panel = $state<HTMLElement>();

  /** The library waits a frame, and a key pressed before that would go to the window as a command. */
  const onOpenAutoFocus = (): void => focusFirstIn(panel);

  function toggle({ currentTarget }: Opening): void {
    // Not every browser focuses a button that is clicked, and the focus must have somewhere to return to.
    if (document.activeElement === document.body) currentTarget.focus({ preventScroll: true });
    anchor = currentTarget;
    open = !open;
  }

  /** Buttons that stand one under another look like a menu, so the arrows go between them. */
  function stepByArrow(event: KeyboardEvent): void {
    const { key, target, currentTarget } = event;
    if (event.defaultPrevented || !(target instanceof HTMLButtonElement) || target.parentNode !== currentTarget) return;
    const next = { ArrowDown: target.nextElementSibling, ArrowUp: target.previousElementSibling }[key];
    if (!(next instanceof HTMLButtonElement)) return;
    event.preventDefault();
    next.focus();
  }
</script>

<!-- No space after the trigger, which may stand in a sentence. -->
{@render trigger({ 'aria-haspopup': 'dialog', 'aria-expanded': open, onclick: toggle })}{#if anchor}
  <Popover.Root bind:open>
    <Popover.Content
      {align}
      {onOpenAutoFocus}
      customAnchor={anchor}
      sideOffset={6}
      collisionPadding={8}
      strategy="fixed"
    >
      {#snippet child({ wrapperProps, props })}
        {#if open}
          <div {...wrapperProps}>
            <div
              {...props}
              bind:this={panel}
              class="popover stack"
              role="dialog"
              aria-label={label}
              onkeydowncapture={stepByArrow}
            >
              {@render children(() => (open = false))}
            </div>
          </div>
        {/if}
      {/snippet}
    </Popover.Content>
  </Popover.Root>
{/if}

<style>
  .popover {
    z-index: 10;
    max-width: min(24rem, 100vw - 1rem);
    max-height: var(--bits-floating-available-height);
    padding: var(--gap-m);
    overflow-y: auto;
    border: 1px solid var(--rule-strong);
    border-radius: calc(var(--radius) * 2);
    outline: none;
    background: var(--page);
    box-shadow: var(--shadow);
    color: var(--ink);
    font: var(--text-m) / 1.35 var(--sans);
  }
</style>
