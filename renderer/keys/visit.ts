import { leftover } from './leftover.ts';

/** For a key that takes the focus to another panel. Returns the function that puts the focus and the page back. */
export function beginVisit(): () => void {
  // Focused anew, a button that was only clicked would take the next Enter.
  const from = leftover.holds(document.activeElement) ? null : document.activeElement;
  const [left, top] = [scrollX, scrollY];
  return () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (from instanceof HTMLElement) from.focus({ preventScroll: true });
    scrollTo({ left, top });
  };
}

/** Opens the popover of a button within `panel`, and comes back as it closes, unless the GM has gone elsewhere. */
export function visitPopover(button: HTMLElement, panel: HTMLElement): void {
  const comeBack = beginVisit();
  const watcher = new MutationObserver(() => {
    if (button.isConnected && button.ariaExpanded === 'true') return;
    watcher.disconnect();
    // The popover first gives the focus to its button.
    requestAnimationFrame(() => {
      if (document.activeElement === button || document.activeElement === document.body) comeBack();
    });
  });
  button.focus();
  button.click();
  watcher.observe(panel, { subtree: true, childList: true, attributeFilter: ['aria-expanded'] });
}
