let latest: MutationObserver | undefined;

/** To move a row in its list takes the focus from the control in it. Told of each `focusin`, this gives it back. */
export function followRow({ target: control }: FocusEvent): void {
  latest?.disconnect();
  if (!(control instanceof HTMLElement)) return;
  const row = control.closest('li');
  if (!row?.parentElement) return;

  const regain = (changes: MutationRecord[]): void => {
    if (!changes.some(({ addedNodes }) => [...addedNodes].includes(row))) return;
    // With the frame, since to focus now would lay the window out twice.
    requestAnimationFrame(() => {
      if (document.activeElement === document.body) control.focus({ preventScroll: true });
    });
  };
  const watcher = new MutationObserver(regain);
  watcher.observe(row.parentElement, { childList: true });
  latest = watcher;

  // The focus leaves just before a move. If none follows, the GM has left the control, and it must stay left.
  const settle = (): void => {
    regain(watcher.takeRecords());
    watcher.disconnect();
  };
  control.addEventListener('focusout', () => queueMicrotask(settle), { once: true });
}
