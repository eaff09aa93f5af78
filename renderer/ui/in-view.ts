/** Scrolls no further than it takes to show the element. Attach it to the chosen row of a list. */
export function keepInView(element: HTMLElement): () => void {
  // With the frame, since to scroll now would lay the window out twice.
  const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
  return () => cancelAnimationFrame(frame);
}

/** For a row that play has reached. Only its own `.scroll` moves, since the GM may be looking elsewhere. */
export function keepInScroller(element: HTMLElement): () => void {
  const frame = requestAnimationFrame(() => {
    const scroller = element.closest('.scroll');
    if (!scroller) return;
    const [row, view] = [element.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const [top, bottom] = [row.top - view.top, row.bottom - view.bottom];
    // Of a row too tall to fit, the top is shown.
    if (top < 0) scroller.scrollBy(0, Math.floor(top));
    else if (bottom > 0) scroller.scrollBy(0, Math.min(Math.floor(top), Math.ceil(bottom)));
  });
  return () => cancelAnimationFrame(frame);
}
