import { tick } from 'svelte';

const fields = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('input, select, textarea')];

/** Adds a row to a form, and gives its first field the keyboard. Left on the button, typing would run the shortcuts. */
export async function addAndFocus(add: () => unknown): Promise<void> {
  const old = new Set(fields());
  const adding = add();
  // What a command has changed reaches the window just after it settles.
  if (adding instanceof Promise) await adding.then(() => new Promise((done) => setTimeout(done)));
  await tick();
  const first = fields().find((field) => !old.has(field));
  first?.focus();
  if (first instanceof HTMLInputElement) first.select();
}
