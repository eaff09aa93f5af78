const TABBABLE = ':is(button, input, select, textarea, a[href], [tabindex="0"]):not(:disabled)';

/** In the order of their opening. Every key asks for them, and to search the page would slow it. */
const modals = new Set<HTMLDialogElement>();

/** The dialog that has the keyboard, if one has. */
export function topModal(): Element | undefined {
  return [...modals].findLast(({ open }) => open);
}

/** Returns the function to call as the dialog goes. */
export function noteModal(dialog: HTMLDialogElement): () => void {
  modals.add(dialog);
  return () => modals.delete(dialog);
}

/**
 * Keeps Tab and Esc for a dialog that was opened with `show`. `showModal` does that too, but it restyles and repaints
 * the whole window, coming and going. Returns the function that stops.
 */
export function holdKeys(dialog: HTMLDialogElement, cancel: () => void): () => void {
  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing || topModal() !== dialog) return;
    if (event.key === 'Escape') {
      event.preventDefault();
      cancel();
    } else if (event.key === 'Tab') {
      const stops = [...dialog.querySelectorAll<HTMLElement>(TABBABLE)];
      if (event.shiftKey) stops.reverse();
      if (dialog.contains(document.activeElement) && document.activeElement !== stops.at(-1)) return;
      event.preventDefault();
      stops[0]?.focus();
    }
  }

  dialog.ariaModal = 'true';
  document.addEventListener('keydown', onkeydown);
  return () => document.removeEventListener('keydown', onkeydown);
}
