const overflows = (box: HTMLElement): boolean => box.scrollWidth > box.clientWidth + 1;

/** In em. The least can still be read from across a table. */
const TYPE = { most: 1.7, least: 0.85 };

/**
 * Nobody can scroll a TV, so type is set as large as fits. `box` lays out what is left over as further columns, with no
 * gap between them, and `onpages` is told how many there are.
 */
export function fitPages(onpages: (pages: number) => void): (box: HTMLElement) => () => void {
  return (box) => {
    const fit = (): void => {
      for (let size = TYPE.most; ; size *= 0.95) {
        box.style.fontSize = `${Math.max(size, TYPE.least)}em`;
        if (size <= TYPE.least || !overflows(box)) break;
      }
      onpages(Math.max(1, Math.round(box.scrollWidth / Math.max(1, box.clientWidth))));
    };
    const sizes = new ResizeObserver(fit);
    sizes.observe(box);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      sizes.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  };
}
