import type { Page } from '@playwright/test';
import { expect } from './harness.ts';
import { button, field, pick, region } from './window.ts';

export const editor = (page: Page) => field(page, 'Ruleset text');
export const standing = (page: Page) => page.getByRole('status', { name: 'Standing' });
export const mistakes = (page: Page) => page.getByRole('list', { name: 'Mistakes' });
export const preview = (page: Page) => region(page, 'Preview');
export const saved = (page: Page) => expect(page.getByText('Saved', { exact: true })).toBeVisible();

/** Finishes the dialog that names a new ruleset. */
export async function create(page: Page, name: string) {
  await field(page.getByRole('dialog'), 'Name').fill(name);
  await button(page, 'Create').click();
  await expect(region(page, 'Ruleset editor').getByRole('heading', { level: 1 })).toHaveText(name);
}

export async function toEndOfText(page: Page) {
  await pick(page, 'Text');
  await editor(page).focus();
  await page.keyboard.press('ControlOrMeta+End');
}

export async function append(page: Page, text: string) {
  await toEndOfText(page);
  await page.keyboard.insertText(text);
}

export async function rewrite(page: Page, text: string) {
  await toEndOfText(page);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
