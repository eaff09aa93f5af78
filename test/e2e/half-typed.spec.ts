import { copyFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go } from './window.ts';

let moor: string;
let other: string;
let id: number;

const textOfNote = async (page) => (await call(page, 'note.view', { id }))?.text;
const editor = (page) => page.locator('.cm-content');

/** Two campaigns with a note of one id, each with a text of its own. The first is open, at that note. */
test.beforeEach(async ({ page, sixwatch }) => {
  [moor, other] = [join(sixwatch.home, 'Moor.sixwatch'), join(sixwatch.home, 'Other.sixwatch')];
  sixwatch.cli('new', moor, '--sample', 'paramo');
  await sixwatch.start(moor);
  await go(page, 'Notes');
  await button(page, 'New note').click();
  await expect(field(page, 'Note name')).toHaveValue('New note');
  id = JSON.parse(sixwatch.cli('export', moor, '--json').stdout).notes.at(-1).id;
  await call(page, 'note.write', { id, text: 'Theirs.' });
  copyFileSync(moor, other);
  await call(page, 'note.write', { id, text: 'Ours.' });
  await expect(editor(page)).toHaveText('Ours.');
});

async function typeMore(page) {
  await editor(page).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' More.');
}

test('typing never lands in the campaign that is opened next', async ({ page }) => {
  await field(page, 'Note name').fill('Renamed');
  await call(page, 'app.open', { path: other });
  await expect(page.getByRole('alert')).toContainText('Your last edit of Moor was not saved');
  expect(await call(page, 'note.view', { id })).toMatchObject({ name: 'New note', text: 'Theirs.' });
});

test.describe('where the file can be moved', () => {
  test.skip(process.platform === 'win32', 'Windows lets nothing move an open campaign.');

  for (const [way, text] of [
    ['the moved file', 'Ours. More.'],
    ['another file', 'Theirs.'],
    ['a copy', 'Ours. More.'],
  ])
    test(`after typing that could not be saved, ${way} has “${text}”`, async ({ page }) => {
      const moved = moor.replace('Moor.', 'Moved.');
      renameSync(moor, moved);
      await typeMore(page);
      if (way === 'a copy') {
        await button(page, 'Carry on in a copy…').click();
        await button(page, 'Save and open the copy').click();
      } else {
        await button(page, 'Find the file…').click();
        await field(page, 'Path of the file').fill(way === 'another file' ? other : moved);
        await page.keyboard.press('Enter');
      }
      await expect(field(page, 'HP of Bruno')).toBeVisible();
      if (way === 'another file') await expect(page.getByRole('alert')).toContainText('was not saved');
      await expect.poll(() => textOfNote(page)).toBe(text);
    });

  test('a note that another computer changed stands, and the typing is offered', async ({ page }) => {
    renameSync(other, moor);
    await typeMore(page);
    await button(page, 'Use the file as it is now').click();
    await expect(editor(page)).toHaveText('Theirs.');
    expect(await textOfNote(page)).toBe('Theirs.');
    await button(page, 'Add that text below').click();
    await expect.poll(() => textOfNote(page)).toMatch(/^Theirs\..*Ours\. More\.$/s);
  });
});

test('what is half typed is saved as the page goes', async ({ page, sixwatch }) => {
  const saved = () => JSON.parse(sixwatch.cli('export', moor, '--json').stdout).notes.at(-1);
  await typeMore(page);
  await page.goto('about:blank');
  await expect.poll(() => saved().text).toBe('Ours. More.');

  await sixwatch.start(moor);
  await field(page, 'HP of Bruno').fill('2');
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const logged = () => JSON.stringify(JSON.parse(sixwatch.cli('export', moor, '--json').stdout).log.at(-1));
  await expect.poll(logged).toContain('Bruno');
});
