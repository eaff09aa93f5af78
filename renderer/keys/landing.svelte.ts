import { topModal } from '../ui/modal.ts';

function land(place: HTMLElement): void {
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  // Left focusable, it would take the focus at any click within it.
  const release = ({ target }: FocusEvent): void => {
    if (target === place) return;
    place.removeAttribute('tabindex');
    document.removeEventListener('focusin', release);
  };
  document.addEventListener('focusin', release);
}

/**
 * When a change of `watched` takes away the control that has the focus, the nearest row marked `data-landing` gets it,
 * or else the first panel so marked. Never a button, which the next key would press.
 */
export function catchFocus(watched: () => string | number | boolean): void {
  const latest = $derived.by(watched);
  $effect.pre(() => {
    void latest;
    const control = document.activeElement;
    if (!control || control === document.body) return;
    const row = control.closest('li[data-landing]');
    const rows = [...(row?.parentElement?.children ?? [])];
    const at = row ? rows.indexOf(row) : 0;
    const nearest = [...rows.slice(at), ...rows.slice(0, at).reverse()];
    // With the frame, since to focus now would lay the window out twice.
    requestAnimationFrame(() => {
      if (control.isConnected || document.activeElement !== document.body || topModal()) return;
      const place = nearest.find(({ isConnected }) => isConnected) ?? document.querySelector('[data-landing]');
      if (place instanceof HTMLElement) land(place);
    });
  });
}
