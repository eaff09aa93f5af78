import type { Page } from '@playwright/test';
import { call, holdCalls, postChanges } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, region, write } from './window.ts';

const cell = (page: Page, row: number) => page.locator(`[data-row="${row}"][data-column="1"]`);
const saved = (page: Page) => expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');

async function typeName(page: Page, label: string, name: string) {
  await expect(field(page, label)).toBeFocused();
  await page.keyboard.type(`${name}\n`);
  await expect(page.getByRole('article', { name, exact: true })).toBeVisible();
}

test.describe('in the sample', () => {
  test.beforeEach(async ({ sixwatch }) => {
    sixwatch.cli('new', 'moor.sixwatch', '--sample', 'paramo');
    await sixwatch.start('moor.sixwatch');
  });

  test('what is new or copied begins at its name', async ({ page }) => {
    await go(page, 'Tables');
    await button(page, 'New table').click();
    await expect(field(page, 'Table name')).toHaveValue('New table');
    await typeName(page, 'Table name', 'Ruins');
    await go(page, 'Bestiary');
    await button(page, 'Duplicate').click();
    await typeName(page, 'Name', 'Understudy');
    await page.keyboard.press('Control+k');
    await page.keyboard.type('New prepared encounter');
    await page.getByRole('option', { name: /^New prepared encounter/ }).click();
    await expect(field(page, 'Name')).toHaveValue('New encounter');
    await typeName(page, 'Name', 'Ambush');
    for (const making of ['New encounter', 'Duplicate']) {
      await button(page, making).click();
      await typeName(page, 'Name', `After ${making}`);
    }
  });

  test('a count stays with its row when another is clicked', async ({ page }) => {
    await go(page, 'Tables');
    await cell(page, 0).click();
    await field(page, 'How many').fill('9d9');
    await cell(page, 1).click();
    await saved(page);
    await expect(cell(page, 0)).toContainText('9d9');
    await expect(cell(page, 1)).not.toContainText('9d9');
  });

  test('Escape takes back all that a pause has saved', async ({ page }) => {
    await go(page, 'Tables');
    await cell(page, 6).click();
    await page.keyboard.type('oops');
    await expect(field(page, 'Dice')).toHaveValue('d7');
    await page.keyboard.press('Escape');
    await expect(field(page, 'Dice')).toHaveValue('d6');
    await expect(page.getByRole('row', { name: /^Row/ })).toHaveCount(6);

    await cell(page, 2).click();
    await page.keyboard.type('2d4 bandits');
    await expect(region(page, 'This row')).toContainText('Bandit');
    await page.keyboard.press('Escape');
    await saved(page);
    await expect(region(page, 'This row')).toContainText('Possessed thief');
  });

  test('a cell’s long texts outlast Escape', async ({ page }) => {
    await go(page, 'Map');
    await button(page, 'Force an encounter').click();
    for (const label of ['Secret', 'Forced encounter']) {
      await field(page, label).fill('Long in the writing');
      await page.keyboard.press('Escape');
    }
    await go(page, 'Tables');
    await go(page, 'Map');
    for (const label of ['Secret', 'Forced encounter'])
      await expect(field(page, label)).toHaveValue('Long in the writing');
  });

  test('the click that leaves marked-up text lands', async ({ page }) => {
    // Tall, as a panel that has scrolled keeps its controls in place.
    await page.setViewportSize({ width: 1280, height: 1400 });
    await go(page, 'Map');
    await field(page, 'Secret').fill('**One**\n\n\n\n\n\n\ntwo');
    await page.getByRole('checkbox', { name: 'Concealed' }).click({ delay: 300 });
    await expect(page.getByRole('checkbox', { name: 'Concealed' })).toBeChecked();
    await expect(button(page, 'Edit Secret')).toBeVisible();
  });

  test('a terrain typed in capitals is the one in use', async ({ page }) => {
    await go(page, 'Map');
    await choice(page, 'Terrain').selectOption({ label: 'Another word…' });
    await write(field(page, 'Terrain'), 'Water');
    await expect(choice(page, 'Terrain')).toHaveValue('water');
  });

  test('an edit of a reward builds on one that is still on its way', async ({ page }) => {
    const { id } = await call(page, 'case.open', { name: 'The bell' });
    for (const name of ['Rope', 'Lamp', 'Map']) await call(page, 'case.edit', { id, addItem: { name, count: 1 } });
    await go(page, 'Party');
    await button(page, 'Cases').click();
    await button(page, /^The bell/).click();
    const coins = page.getByRole('textbox', { name: /^Reward, / }).first();
    await coins.fill('300');
    const release = await holdCalls(page);
    for (const name of ['Rope', 'Lamp']) await button(page, `Take ${name} out of the reward`).click();
    release();
    await expect(region(page, 'Reward').getByRole('listitem')).toHaveText([/Map/]);
    await expect(coins).toHaveValue('300');
  });

  test('an edit of a cell’s features builds on one that is still on its way', async ({ page }) => {
    await go(page, 'Map');
    for (const name of ['Obelisk', 'Gibbet']) {
      await button(page, 'Add a feature').click();
      await page.keyboard.type(`${name}\n`);
      await expect(button(page, `Remove ${name}`)).toBeVisible();
    }
    const release = await holdCalls(page);
    for (const name of ['Obelisk', 'Gibbet']) await button(page, `Remove ${name}`).click();
    release();
    await expect(button(page, 'Remove Gibbet')).toBeHidden();
    await expect(button(page, 'Remove Obelisk')).toBeHidden();
  });

  test('what is typed into a popover before its first frame is not lost', async ({ page }) => {
    await go(page, 'Map');
    await expect(button(page, 'Add a feature')).toBeVisible();
    await page.evaluate(() => void (window.requestAnimationFrame = () => 0));
    await button(page, 'Add a feature').click();
    await page.keyboard.type('Gibbet');
    await expect(field(page, 'Find or name a feature')).toHaveValue('Gibbet');
  });

  test('a sheet’s tools fit a small window at the largest text', async ({ page }) => {
    await call(page, 'app.settings', { textSize: 200 });
    await page.setViewportSize({ width: 900, height: 720 });
    await go(page, 'Bestiary');
    await button(page, 'Random NPC').click();
    await expect(button(page, 'Move to party')).toBeVisible();
    const box = await button(page, 'Delete').boundingBox();
    expect(box && box.x + box.width).toBeLessThanOrEqual(900);
  });
});

test('a half-built character outlasts Enter and one Escape', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'warp.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('warp.sixwatch');
  await go(page, 'Party');
  await button(page, 'New character').click();
  const dialog = page.getByRole('dialog', { name: 'New character' });
  await field(dialog, 'Name').fill('Ada');
  await button(dialog, 'Add skill').click();
  await expect(field(dialog, 'Skill of skill 3')).toBeFocused();
  await page.keyboard.type('Climbing\n');
  await page.keyboard.press('Escape');
  await expect(dialog).toContainText('Escape again');
  await expect(field(dialog, 'Skill of skill 3')).toHaveValue('Climbing');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  expect((await call(page, 'creature.names', {})).map(({ name }) => name)).not.toContain('Ada');

  await button(page, 'New character').click();
  await field(dialog, 'Name').fill('Ada');
  await field(dialog, 'Archetype').fill('Smuggler');
  await postChanges(page);
  const sent = page.waitForRequest((request) => request.postData()?.includes('character.create') ?? false);
  await page.keyboard.press('Control+Enter');
  expect((await sent).postData()).toContain('Smuggler');
});
