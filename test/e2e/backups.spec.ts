import { rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';

test('a backup is restored from the open campaign, as a new file', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--sample', 'paramo');
  await sixwatch.start('moor.sixwatch');
  const menu = page.getByRole('button', { name: 'Campaign and settings' });
  const name = page.getByRole('textbox', { name: 'Campaign' });
  const dialog = page.getByRole('dialog', { name: 'Backups' });
  async function openBackups() {
    await menu.click();
    await page.getByRole('button', { name: 'Backups' }).click();
  }

  await openBackups();
  await dialog.getByRole('button', { name: 'Back up now' }).click();
  await expect(dialog.getByRole('listitem')).toContainText(['Session 1 · Day 1']);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(menu).toBeFocused();
  await menu.click();
  await name.fill('A mistake');
  await name.press('Enter');
  await expect(page).toHaveTitle(/A mistake/);
  await page.keyboard.press('Escape');

  await openBackups();
  await dialog
    .getByRole('button', { name: /^Restore/ })
    .last()
    .click();
  await expect(page.getByText(/now playing the restored copy.*moor \(restored/)).toBeVisible();
  await expect(page).toHaveTitle(/El Páramo de la Cobra/);
  expect(sixwatch.cli('export', 'moor.sixwatch', '--json').stdout).toContain('A mistake');
});

test('a deleted campaign is restored from the first screen', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const dialog = page.getByRole('dialog', { name: 'Backups' });
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await expect(dialog).toContainText('No backups yet');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await expect(page).toHaveTitle(/El Páramo de la Cobra/);
  // Windows has no gentle signal, so there quitting would make no backup.
  await call(page, 'app.close', {});
  await sixwatch.quit();
  rmSync(join(sixwatch.home, 'campaigns'), { recursive: true });

  await sixwatch.start();
  await page.getByRole('button', { name: 'Restore a backup' }).click();
  await expect(dialog.getByRole('list', { name: 'Campaigns' })).toContainText('Not found');
  await dialog.getByRole('button', { name: /^Restore/ }).click();
  await expect(page).toHaveTitle(/El Páramo de la Cobra/);
});

test('a broken line of the log is told as damage, and a backup is offered', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--sample', 'paramo');
  sixwatch.cli('run', 'moor.sixwatch', 'clock.advance', '{"parts":1}');
  new Database(join(sixwatch.home, 'moor.sixwatch')).exec(`UPDATE log SET steps = '[{' WHERE id = 1`).close();
  await sixwatch.start('moor.sixwatch');
  const dialog = page.getByRole('dialog', { name: 'This file is damaged' });
  await expect(dialog.getByRole('button', { name: 'Restore a backup' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Log' })).toContainText('the file is damaged');
});
