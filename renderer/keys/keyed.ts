import type { Attachment } from 'svelte/attachments';
import { offerCommands } from './registry.svelte.ts';

/** Offers a control as a command: a button is pressed, and a box takes the focus. */
export function keyed(group: string, label: string, key?: string): Attachment<HTMLElement> {
  return (control) => {
    const run = (): void => {
      if (control instanceof HTMLButtonElement) control.click();
      else control.focus({ preventScroll: true });
    };
    offerCommands(() => [{ group, label, key, run }]);
    if (!key) return;
    control.setAttribute('aria-keyshortcuts', key);
    control.title ||= `Key: ${key}`;
  };
}
