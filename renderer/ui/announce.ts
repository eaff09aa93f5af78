import { topModal } from './modal.ts';

type Speaking = Document & { ariaNotify?: (text: string) => void };

const SPOKEN_FOR_MS = 10_000;
/** A screen reader notices text only in a live region that it already knows of. */
const NOTICED_AFTER_MS = 100;

/** Has a screen reader say this, after whatever it is saying. Nothing shows, and the focus stays put. */
export function announce(text: string): void {
  const speaking: Speaking = document;
  if (speaking.ariaNotify) {
    speaking.ariaNotify(text);
    return;
  }
  const region = Object.assign(document.createElement('p'), { className: 'unseen', ariaLive: 'polite' });
  region.style.top = '0';
  // All that lies outside an open dialog is silent.
  (topModal() ?? document.body).append(region);
  setTimeout(() => (region.textContent = text), NOTICED_AFTER_MS);
  setTimeout(() => region.remove(), SPOKEN_FOR_MS);
}
