/** Scrolls no further than it takes to show the element. Attach it to the chosen row of a list. */
export function keepInView(element: HTMLElement): () => void {
  // With the frame, since to scroll now would lay the window out twice.
  const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));
  return () => cancelAnimationFrame(frame);
}
