import type { Locator, Page } from '@playwright/test';
import { expect } from './harness.ts';

type Within = Page | Locator;

export const button = (within: Within, name: string | RegExp) => within.getByRole('button', { name, exact: true });
export const field = (within: Within, name: string) => within.getByRole('textbox', { name, exact: true });
export const choice = (within: Within, name: string) => within.getByRole('combobox', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const pick = (within: Within, name: string) => within.getByRole('radio', { name }).check();
export const go = (page: Page, screen: string) => button(page.getByRole('navigation'), screen).click();
export const undo = (page: Page) => button(page, /^Undo/).click();

export async function write(input: Locator, text: string) {
  await input.fill(text);
  await input.blur();
}

export async function useRealDice(page: Page, whose: 'Nobody' | 'Players' | 'Everyone') {
  const saved = page.waitForResponse((response) => response.request().postData()?.includes('app.state') ?? false);
  await pick(page, whose);
  await saved;
}

/** Types in real dice, once the question that holds these words is up. */
export async function typeFaces(page: Page, asked: string | RegExp, faces: string) {
  const dialog = page.getByRole('dialog', { name: 'Roll real dice' });
  await expect(dialog).toContainText(asked);
  await dialog.getByRole('textbox', { name: /^Faces?$/ }).fill(faces);
  await page.keyboard.press('Enter');
}

/** Makes someone on the Party or Bestiary screen, by its button for that. */
export async function beginCharacter(page: Page, what: string, name: string, way: string) {
  await button(page, what).click();
  await field(page.getByRole('dialog'), 'Name').fill(name);
  await pick(page, way);
  await button(page, 'Create').click();
}
