const FOCUSABLE = 'button:enabled, input:enabled, select:enabled, textarea:enabled, summary, a[href], [tabindex="0"]';

const overflows = (pane: HTMLElement): boolean =>
  pane.scrollHeight > pane.clientHeight || pane.scrollWidth > pane.clientWidth;

/** Makes a pane a stop for Tab while it overflows and holds no other, so that the arrow keys can scroll it. */
export function scrollable(pane: HTMLElement): () => void {
  let frame = 0;
  function check(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (!pane.querySelector(FOCUSABLE) && overflows(pane)) pane.tabIndex = 0;
      else if (pane !== document.activeElement) pane.removeAttribute('tabindex');
    });
  }

  const size = new ResizeObserver(check);
  const content = new MutationObserver(check);
  size.observe(pane);
  content.observe(pane, { childList: true, subtree: true });
  return () => {
    cancelAnimationFrame(frame);
    size.disconnect();
    content.disconnect();
  };
}
