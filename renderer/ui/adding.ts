import { tick } from 'svelte';

const fields = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('input, select, textarea')];

/** Adds a row to a form, and gives its first field the keyboard. Left on the button, typing would run the shortcuts. */
export async function addAndFocus(add: () => unknown): Promise<void> {
  const old = new Set(fields());
  add();
  await tick();
  const first = fields().find((field) => !old.has(field));
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}
