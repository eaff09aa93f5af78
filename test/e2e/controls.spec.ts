import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call, holdCalls } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, region } from './window.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /^Open the sample/).click();
  await expect(region(page, 'Here')).toBeVisible();
});

test('a name is added once, however fast Enter and the next name follow', async ({ page }) => {
  await go(page, 'Party');
  await button(page, 'Rumours and handouts').click();
  const box = field(page, 'New rumour');
  await expect(box).toBeVisible();
  const release = await holdCalls(page);
  for (const text of ['The well is dry', 'The mill is haunted']) {
    await box.pressSequentially(text);
    await box.press('Enter');
    await box.press('Enter');
  }
  release();
  await expect(field(page, 'What is said')).toHaveValue('The mill is haunted');
  const { items } = await call(page, 'hearsay.view', {});
  const added = items.map(({ text }) => text).filter((text) => /^The (well|mill) is/.test(text));
  expect(added.toSorted()).toEqual(['The mill is haunted', 'The well is dry']);
});

test('a tick or a pick that is refused shows what holds again', async ({ page }) => {
  const { open } = await call(page, 'app.state', {});
  await call(page, 'app.close', {});
  await call(page, 'app.open', { path: open!.path, readOnly: true });
  await expect(region(page, 'Read-only')).toBeVisible();
  async function dismissTrouble() {
    await button(page.getByRole('dialog', { name: 'This campaign is read-only' }), 'Close').click();
  }

  await go(page, 'Map');
  await page.getByRole('radio', { name: 'Unknown' }).click();
  await dismissTrouble();
  await expect(page.getByRole('radio', { name: 'Visited' })).toBeChecked();

  await page.getByRole('radio', { name: 'Visited' }).press('ArrowLeft');
  await dismissTrouble();
  await expect(page.getByRole('radio', { name: 'Visited' })).toBeChecked();

  const concealed = page.getByRole('checkbox', { name: 'Concealed' });
  await concealed.click();
  await dismissTrouble();
  await expect(concealed).not.toBeChecked();

  await go(page, 'Rules');
  await button(page, /^Options/).click();
  await choice(page, 'Edition').focus();
  await choice(page, 'Edition').selectOption('Specials');
  await dismissTrouble();
  await expect(choice(page, 'Edition').locator(':checked')).toHaveText('Ladder');
});

test('two quick clicks turn the calendar twice', async ({ page }) => {
  await button(page, /^Sunset/).click();
  await button(page, 'Calendar').click();
  const title = page.getByRole('dialog', { name: 'Calendar' }).getByRole('heading', { level: 3 }).first();
  await button(page, 'Later').click();
  await button(page, 'Later').click();
  const twoOn = await title.innerText();
  await button(page, 'Today').click();
  await expect(title).not.toHaveText(twoOn);
  await button(page, 'Later').dblclick();
  await expect(title).toHaveText(twoOn);
});

test('a filter takes its words in any order', async ({ page }) => {
  await call(page, 'prepared.add', { name: 'Ambush at the ford' });
  await go(page, 'Bestiary');
  await button(page, 'Prepared encounters').click();
  await page.getByRole('searchbox', { name: 'Filter' }).fill('ford ambush');
  await expect(region(page, 'Not yet met').getByRole('listitem')).toHaveText([/Ambush at the ford/]);
});

test('a file that is too large is named and left out, wherever it is chosen', async ({ page, sixwatch }) => {
  const folder = join(sixwatch.home, 'chosen');
  const [huge, small] = [join(folder, 'huge.md'), join(folder, 'hag.md')];
  mkdirSync(folder);
  writeFileSync(small, 'Bog hag: AC 5 [14], HD 3+1, Att 2 × claw (1d4), MV 90′, ML 8');
  writeFileSync(huge, '');
  truncateSync(huge, 49 * 2 ** 20);
  const leftOut = 'Left out “huge.md”: one import may have 48 MB at most.';
  const dialog = page.getByRole('dialog');

  await go(page, 'Notes');
  await page.getByLabel('Markdown files', { exact: true }).setInputFiles([huge, small]);
  await expect(page.getByRole('dialog', { name: 'Brought in 1 note' })).toContainText(leftOut);
  await button(dialog, 'Close').click();

  await go(page, 'Bestiary');
  await button(page, 'Import…').click();
  await page.getByLabel('Files of creatures').setInputFiles(huge);
  await expect(dialog.getByRole('alert')).toHaveText(leftOut);
  await page.getByLabel('Files of creatures').setInputFiles([huge, small]);
  await expect(button(dialog, 'Add 1 creature')).toBeEnabled();
  await expect(dialog).toContainText(leftOut);
  await button(dialog, 'Cancel').click();

  await go(page, 'Playtest');
  await page.getByLabel('Scenario file').setInputFiles(huge);
  await expect(page.getByRole('alert')).toHaveText('“huge.md” is over 8 MB, which is too much for a scenario.');
});

test('every icon is drawn, and one is spoken only if it has a name', async ({ page }) => {
  await expect(page.locator('svg.lucide').first()).toBeVisible();
  await expect(page.locator('svg.lucide:not(:has(*))')).toHaveCount(0);
  await expect(page.locator('svg.lucide:not([aria-hidden="true"], [role="img"][aria-label])')).toHaveCount(0);
});
