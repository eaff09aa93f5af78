import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, choice, field, go, region, undo, write } from './window.ts';
import { create, mistakes, preview, standing } from './workshop.ts';

const forms = (page: Page) => region(page, 'Ruleset editor');
const entry = (page: Page, name: string) => forms(page).getByRole('listitem', { name, exact: true });
const chapter = (page: Page, name: string) =>
  button(page.getByRole('list', { name: 'Chapters' }), new RegExp(`^${name}`)).click();

async function add(page: Page, noun: string, name: string) {
  await button(forms(page), `Add ${noun}`).click();
  await field(page, `Name of ${noun} to add`).fill(name);
  await page.keyboard.press('Enter');
}

async function addStep(page: Page, within: Locator, what: string) {
  await button(within, 'Add a step').last().click();
  await button(page.getByRole('dialog'), what).click();
}

async function startFrom(page: Page, game: string, how: string) {
  await button(page, `More for ${game}`).click();
  await button(page.getByRole('dialog'), how).click();
  await create(page, 'Ours');
}

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  return readFileSync(await download.path(), 'utf8');
}

test.beforeEach(async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('moor.sixwatch');
  await go(page, 'Rules');
  await button(page, /^Rulesets/).click();
});

test('a game is built in forms alone, and a renamed field keeps its values', async ({ page }) => {
  const sheet = page.getByRole('article', { name: 'Brannoc', exact: true });
  await button(page, 'New game').click();
  await create(page, 'Brawl');

  await chapter(page, 'Fields');
  await add(page, 'a field', 'Nerve');
  await write(field(forms(page), 'Starts as'), '8');

  await chapter(page, 'Tracks');
  await add(page, 'a track', 'Wind');
  await write(field(forms(page), 'Maximum'), 'nerve + 2');
  await expect(entry(page, 'Wind').getByRole('alert')).toContainText('@nerve');
  await button(entry(page, 'Wind'), 'Write @nerve').click();
  await expect(field(forms(page), 'Maximum')).toHaveValue('@nerve + 2');

  await chapter(page, 'Conditions');
  await add(page, 'a condition', 'Shaken');
  await add(page, 'a change', 'Nerve');
  await write(field(forms(page), 'nerve changes by'), '-2');

  await chapter(page, 'Actions');
  await add(page, 'an action', 'Glare');
  await add(page, 'a cost', 'Wind');
  await addStep(page, entry(page, 'Glare'), 'Roll to succeed or fail');
  await write(field(forms(page), 'Roll'), 'd6 + @nerve');
  await write(field(forms(page), 'Needing at least'), '9');
  await addStep(page, page.getByRole('group', { name: 'On a success' }), 'Give a condition');
  await expect(field(forms(page), 'Give')).toBeFocused();
  expect(await exported(page)).not.toContain('give');
  await field(forms(page), 'Give').click();
  await page.getByRole('option', { name: /^target\.shaken/ }).click();
  await expect(preview(page)).toContainText(/Glare[^]*Nerve 8[^]*a success[^]*Shaken/);
  await expect(preview(page)).toContainText('Robin: Wind 10 → 9');

  await button(page, 'Put in force').click();
  await expect(standing(page)).toHaveText('This text is in force.');
  await go(page, 'Party');
  await write(field(sheet, 'Nerve'), '13');

  await go(page, 'Rules');
  await chapter(page, 'Fields');
  await button(forms(page), 'Nerve').click();
  await write(field(forms(page), 'Name'), 'Cold blood');
  await expect(field(forms(page), 'Name in formulas')).toHaveValue('@cold_blood');
  await chapter(page, 'Actions');
  await button(forms(page), 'Glare').click();
  await expect(field(forms(page), 'Roll')).toHaveValue('d6 + @cold_blood');
  await expect(preview(page)).toContainText(/Cold blood 8[^]*Shaken/);
  const text = await exported(page);
  expect(text).not.toContain('nerve');
  expect(text).toContain('# What a sheet holds.');

  await go(page, 'Party');
  await expect(field(sheet, 'Cold blood')).toHaveValue('13');
});

test('a choice waits for its first answer, and a removal shows what it breaks', async ({ page }) => {
  await button(page, 'New game').click();
  await create(page, 'Brawl');
  await chapter(page, 'Fields');
  await add(page, 'a field', 'Kin');
  await choice(forms(page), 'Holds').selectOption('One of several choices');
  await write(field(page, 'First choice'), 'Hill folk');
  await add(page, 'a choice', 'Elf');
  await expect(choice(preview(page), 'Kin').getByRole('option')).toHaveText(['Hill folk', 'Elf']);

  await button(page, 'Remove Might').click();
  await mistakes(page).getByRole('button').first().click();
  await expect(entry(page, 'Hit points').getByRole('alert')).toContainText('might');
  await undo(page);
  await expect(mistakes(page)).toBeHidden();
});

test('an edit of a copied game changes one line of it', async ({ page }) => {
  await startFrom(page, 'Classic d20', 'Copy');
  await chapter(page, 'Fields');
  const before = (await exported(page)).split('\n');
  await button(forms(page), 'Gold').click();
  await write(field(forms(page), 'Rolled as'), '4d6 * 10');
  const after = (await exported(page)).split('\n');
  expect(after).toHaveLength(before.length);
  expect(after.filter((line, at) => line !== before[at])).toEqual([expect.stringContaining('4d6 * 10')]);
});

test('house rules add an action and gear to a coded game, and replace a constant', async ({ page }) => {
  await startFrom(page, 'Zombie Run', 'Add house rules');
  await chapter(page, 'Constants');
  await write(field(forms(page), 'Wounds withstood, before Physique'), '40');
  await chapter(page, 'Gear');
  await add(page, 'gear', 'Nail gun');
  await write(field(forms(page), 'Clip'), '30');
  await chapter(page, 'Actions');
  await add(page, 'an action', 'Shove');
  await addStep(page, entry(page, 'Shove'), 'Deal damage');
  await write(field(forms(page), 'Deal damage'), '3');
  await expect(preview(page)).toContainText(/Shove[^]*3 \/ 4\d/);
  expect(await exported(page)).toMatch(/Nail gun:.*clip: 30/);
  await button(page, 'Put in force').click();
  await expect(standing(page)).toHaveText('This text is in force.');
});
