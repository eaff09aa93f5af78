import { copyFileSync, readFileSync, renameSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { CampaignFile } from '../../main/campaign/file.ts';
import { expect, test } from './harness.ts';
import { button, field, go, settledMap } from './window.ts';

const dialog = (page, name) => page.getByRole('dialog', { name });
const diceBar = (page) => page.getByLabel('Dice', { exact: true });

async function roll(page) {
  await diceBar(page).fill('2d6+100');
  await page.keyboard.press('Enter');
}

function sampleIn(sixwatch) {
  expect(sixwatch.cli('new', 'Moor.sixwatch', '--sample', 'paramo').stderr).toBe('');
  return join(sixwatch.home, 'Moor.sixwatch');
}

async function openByPath(page, path) {
  await button(page, /^Open a file/).click();
  await field(page, 'Path of the file').fill(path);
  await page.keyboard.press('Enter');
}

test('a campaign that is in use opens read-only, and then for play', async ({ page, sixwatch }) => {
  const path = sampleIn(sixwatch);
  const other = CampaignFile.open(path, sixwatch.home);
  await sixwatch.start();
  await openByPath(page, path);
  await expect(dialog(page, 'This campaign is in use')).toBeVisible();
  await button(page, 'Open read-only').click();
  await settledMap(page);
  other.close();
  await button(page, 'Open for play').click();
  await expect(page.getByRole('region', { name: 'Read-only' })).toBeHidden();
  await roll(page);
  await expect(button(page, /^Undo.*2d6/)).toBeVisible();
});

test('play survives a file that is replaced, moved and damaged', async ({ page, sixwatch }) => {
  test.skip(process.platform === 'win32', 'Windows lets nothing move an open campaign.');
  const path = sampleIn(sixwatch);
  copyFileSync(path, `${path}.older`);
  await sixwatch.start(path);
  await roll(page);
  await expect(button(page, /^Undo.*2d6/)).toBeVisible();

  renameSync(`${path}.older`, path);
  await roll(page);
  await expect(dialog(page, 'Another program changed this campaign')).toBeVisible();
  await expect(button(page, /^Undo.*2d6/)).toBeHidden();
  await button(page, 'Open what I had').click();
  await expect(button(page, /^Undo.*2d6/)).toBeVisible();

  const rescued = join(sixwatch.home, 'campaigns', 'Moor (rescued).sixwatch');
  renameSync(rescued, `${rescued}.away`);
  await roll(page);
  await expect(dialog(page, 'The file is not where it was')).toBeVisible();
  await button(page, 'Carry on in a copy…').click();
  await field(page, 'Folder for the copy').fill(join(sixwatch.home, 'stick'));
  await button(page, 'Save and open the copy').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(button(page, /^Undo.*2d6/)).toBeVisible();

  const copy = join(sixwatch.home, 'stick', 'Moor (rescued) (copy).sixwatch');
  await button(page, 'Campaign and settings').click();
  await button(page, 'Close the campaign').click();
  await expect(button(page, /^Open a file/)).toBeVisible();
  truncateSync(copy, 9000);
  await page.getByTitle(copy).click();
  await expect(dialog(page, 'This file is damaged')).toBeVisible();
  await button(page, 'Restore a backup…').click();
  await button(dialog(page, 'Backups'), /^Restore/)
    .first()
    .click();
  await expect(button(page, /^Undo.*2d6/)).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('an error in one panel leaves the others working, and goes to the log', async ({ page, sixwatch }) => {
  await page.addInitScript(() => {
    const { setAttribute } = Element.prototype;
    Element.prototype.setAttribute = function (name, value) {
      if (window.breakLog && name === 'data-latest') throw new TypeError('a slip in the log');
      return setAttribute.call(this, name, value);
    };
  });
  await sixwatch.start(sampleIn(sixwatch));
  await settledMap(page);
  await page.evaluate('window.breakLog = true');
  await roll(page);
  const fault = page.getByRole('alert').filter({ hasText: 'The log stopped working' });
  await expect(fault).toBeVisible();
  await button(page, /^Undo/).click();
  await expect(button(page, /^Undo.*2d6/)).toBeHidden();
  await roll(page);
  await settledMap(page);

  const saved = page.waitForEvent('download');
  await button(fault, 'Save the error log').click();
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain('The log stopped working: TypeError: a slip');

  await page.evaluate('window.breakLog = false');
  await button(fault, 'Try again').click();
  await expect(fault).toBeHidden();
  await expect(page.getByRole('main')).toContainText('2d6+100');
  await go(page, 'Tables');
  expect(sixwatch.takeFaults()).toEqual([expect.stringContaining('The log stopped working')]);
});
