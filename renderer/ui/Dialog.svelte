<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack, type Snippet } from 'svelte';
  import Button from './Button.svelte';
  import Guarded from './Guarded.svelte';
  import { holdKeys, keepFocusIn, noteModal, noteOpener } from './modal.ts';
  import { scrollable } from './scrollable.ts';

  /** Open for as long as it is rendered. A `live` one edits the campaign directly, so undo works in it. */
  type Props = {
    title: string;
    /** Names it for a screen reader, where the title says too little. */
    label?: string;
    width?: string;
    live?: boolean;
    /** For what comes and goes at the pace of play. The window behind it is not dimmed. */
    brisk?: boolean;
    /** It holds work that closing would lose, so Escape must be pressed twice. */
    unsaved?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  };
  let {
    title,
    label,
    width = '30rem',
    live = false,
    brisk = false,
    unsaved = false,
    onclose,
    children,
    footer,
  }: Props = $props();

  // Before the contents are drawn, since they may take the focus themselves.
  const giveFocusBack = noteOpener();

  // Only the browser's own modal dialog can rise above another.
  const isShielded = untrack(() => brisk) && !document.querySelector('dialog[open], [role=dialog]');

  function show(dialog: HTMLDialogElement): () => void {
    const forget = noteModal(dialog);
    const stopKeeping = keepFocusIn(dialog);
    const letGo = isShielded ? holdKeys(dialog, leave) : undefined;
    if (isShielded) dialog.show();
    else dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      forget();
      stopKeeping();
      letGo?.();
      dialog.close();
      giveFocusBack();
    };
  }

  let warned = $state(false);

  function warnOfLoss(event: KeyboardEvent): void {
    const isLeaving = unsaved && event.key === 'Escape' && !event.defaultPrevented;
    if (isLeaving && (!warned || event.repeat)) event.preventDefault();
    warned = isLeaving;
  }

  /** Enter sends a form from a menu, as it does from a box. Space and the arrows still work the menu. */
  function onkeydown(event: KeyboardEvent): void {
    warnOfLoss(event);
    const { key, target } = event;
    if (key !== 'Enter' || event.defaultPrevented || !(target instanceof HTMLSelectElement) || !target.form) return;
    event.preventDefault();
    target.form.requestSubmit();
  }

  function cancel(event: Event): void {
    // A file input's own cancel event bubbles up to here.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    leave();
  }

  function leave(): void {
    // Leaving a field commits what was typed in it.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    onclose();
  }
</script>

{#if isShielded}<div class="shield" role="presentation" onmousedown={(event) => event.preventDefault()}></div>{/if}
<dialog
  class={{ shielded: isShielded }}
  aria-label={label ?? title}
  data-live={live || undefined}
  style:width
  oncancel={cancel}
  {onkeydown}
  onpointerdown={() => (warned = false)}
  {@attach show}
>
  <header class="row">
    <h2 class="grow">{title}</h2>
    {#if warned}<span class="aside" role="alert">Press Escape again to discard what you have filled in.</span>{/if}
    <Button look="quiet" icon={X} label="Close" onclick={onclose} />
  </header>
  <div class="body stack scroll" {@attach scrollable}><Guarded>{@render children()}</Guarded></div>
  {#if footer}<footer class="row">{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 3rem);
    max-height: calc(100vh - 3rem);
    padding: 0;
    border: 1px solid var(--rule-strong);
    border-radius: calc(var(--radius) * 2);
    background: var(--page);
    box-shadow: var(--shadow);
    color: inherit;
  }

  .shield,
  .shielded {
    position: fixed;
    inset: 0;
    z-index: 30;
  }

  .shielded {
    border: 2px solid var(--accent);
  }

  dialog::backdrop {
    background: #0006;
  }

  header {
    padding: var(--gap-m) var(--gap-m) var(--gap-xs) var(--gap-xl);
  }

  .body {
    outline-offset: -2px;
    padding: var(--gap-s) var(--gap-xl) var(--gap-xl);
  }

  footer {
    justify-content: flex-end;
    padding: var(--gap-m) var(--gap-xl);
    border-top: 1px solid var(--rule);
  }

  /* With little room, the heading and the buttons scroll with the rest. */
  :global([data-narrow]) dialog {
    max-width: calc(100vw - 1rem);
    max-height: calc(100vh - 1rem);
    overflow: auto;
  }

  :global([data-narrow]) .body {
    flex: none;
  }
</style>
