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

/** Leaves it to the caller where the first stop is a radio button, or takes no Tab. */
export function focusFirstIn(holder: HTMLElement | undefined): void {
  const first = holder?.querySelector<HTMLElement>(TABBABLE);
  if (holder?.contains(document.activeElement) || first?.matches('[type="radio"], [tabindex="-1"]')) return;
  first?.focus({ preventScroll: true });
}

const lineOpeners = new WeakMap<Element, Element | null>();

/**
 * Notes what has the focus, and returns the function that gives it back. A line of the keyboard's names itself: it goes
 * just after what it opens has come, so its own opener then stands in for it.
 */
export function noteOpener(line?: HTMLDialogElement): () => void {
  const opener = document.activeElement;
  const holder = opener?.closest('dialog');
  const standIn = holder && lineOpeners.get(holder);
  if (line) lineOpeners.set(line, opener);
  return () => {
    const control = opener?.isConnected ? opener : standIn;
    // The body takes no focus, but to ask would lay the window out.
    if (control instanceof HTMLElement && control !== document.body) control.focus({ preventScroll: true });
  };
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

/**
 * When the control that has the focus is taken away, as a row is by its own Remove, what held it gets the focus. Not the
 * next row's button, which a key held down would press too. Returns the function that stops.
 */
export function keepFocusIn(dialog: HTMLDialogElement): () => void {
  let around: EventTarget[] = [];
  const note = (event: Event): void => void (around = event.composedPath());
  const watcher = new MutationObserver(() => {
    const [last, ...holders] = around.filter((target) => target instanceof HTMLElement);
    if (!last || last.isConnected || document.activeElement !== document.body || topModal() !== dialog) return;
    const holder = holders.find(({ isConnected }) => isConnected);
    if (holder && !holder.hasAttribute('tabindex')) holder.tabIndex = -1;
    holder?.focus({ preventScroll: true });
  });
  dialog.addEventListener('focusin', note);
  watcher.observe(dialog, { childList: true, subtree: true });
  return () => watcher.disconnect();
}
