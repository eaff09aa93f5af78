import type { Attachment } from 'svelte/attachments';
import { offerCommands } from './registry.svelte.ts';

/** Offers a control as a command: a button is pressed, and a box takes the focus. */
export function keyed(group: string, label: string, key?: string): Attachment<HTMLElement> {
  return (control) => {
    const run = (): void => {
      if (control instanceof HTMLButtonElement) {
        // A panel opens beside its button, which large text may have put outside the window.
        if (control.hasAttribute('aria-haspopup')) control.scrollIntoView({ block: 'nearest' });
        control.click();
      } else {
        control.focus({ preventScroll: true });
        // Not at the edge, where the odds that typing brings up would push the dice box out again.
        control.scrollIntoView({ block: 'center' });
      }
    };
    offerCommands(() => [{ group, label, key, run }]);
    if (!key) return;
    control.setAttribute('aria-keyshortcuts', key);
    control.title ||= `Key: ${key}`;
  };
}
