import { room } from './room.svelte.ts';

/** Under this many rems, the top bar needs two rows. */
const TIGHT = 72;
/** Under this many, panes that stand side by side no longer fit. */
const NARROW = 62;

/**
 * Sets the size of all text, and keeps `data-tight` and `data-narrow` on the root true until the returned function is
 * called. A media query would follow the window and its zoom, but not this size.
 */
export function sizeText(percent: number): () => void {
  const root = document.documentElement;
  root.style.setProperty('--text-size', `${percent}%`);

  function measure(): void {
    const rems = innerWidth / parseFloat(getComputedStyle(root).fontSize);
    root.toggleAttribute('data-tight', rems < TIGHT);
    root.toggleAttribute('data-narrow', rems < NARROW);
    room.isNarrow = rems < NARROW;
  }

  measure();
  addEventListener('resize', measure);
  return () => removeEventListener('resize', measure);
}
