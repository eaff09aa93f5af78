/** Scrolls no further than it takes to show the element. Attach it to the chosen row of a list. */
export function keepInView(element: HTMLElement): void {
  element.scrollIntoView({ block: 'nearest' });
}
