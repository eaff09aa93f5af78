import { topModal } from '../ui/modal.ts';

const TYPED_IN =
  'input:not([type=checkbox], [type=radio], [type=file]), select, textarea, [contenteditable=true], [role=textbox]';

/** By the path, since the editors stand in shadow roots, which an event's target does not reach into. */
export function isTyping(event: KeyboardEvent): boolean {
  return event.composedPath().some((node) => node instanceof Element && node.matches(TYPED_IN));
}

/** Whether a press belongs to whatever has the focus, and so must run no command. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.isComposing || topModal()) return true;
  const { target, key } = event;
  if (!(target instanceof Element) || target === document.body || target.hasAttribute('data-landing')) return false;
  if (isTyping(event) || target.closest('[role=dialog], [role=menu]')) return true;
  if (key === 'Enter') return !target.matches('input');
  return key === ' ' || (key.startsWith('Arrow') && !event.altKey && !target.matches('button'));
}

/** Esc leaves a box, so that the keys work again. */
export function leaveField({ key, target, defaultPrevented }: KeyboardEvent): void {
  if (key !== 'Escape' || defaultPrevented || !(target instanceof HTMLElement)) return;
  if (target.matches(TYPED_IN) && !target.closest('dialog, [role=dialog]')) target.blur();
}
