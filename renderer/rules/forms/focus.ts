import { tick } from 'svelte';

/** Puts the caret in something that an edit is about to draw. */
export async function focusSoon(
  find: () => Element | null | undefined,
  selector = 'input, textarea, select',
): Promise<void> {
  await tick();
  const control = find()?.querySelector<HTMLElement>(selector);
  control?.focus();
  if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) control.select();
}
