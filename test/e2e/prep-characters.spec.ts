import type { Page } from '@playwright/test';
import { holdCalls } from './calls.ts';
import { expect, pdfPages, test } from './harness.ts';
import { beginCharacter, button, field, go, pick, region, undo, write } from './window.ts';

const MARKUP = '<img src=x onerror=alert(1)><b>Rex</b> &amp; {co}';

const box = (page: Page, name: string) => page.getByRole('checkbox', { name, exact: true });
const sheet = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
const stat = (page: Page, label: string) => page.locator(`article dt:text-is("${label}") ~ dd`);

async function open(page: Page, group: string, name: string) {
  await region(page, group).getByText(name, { exact: true }).click();
  await expect(sheet(page, name)).toBeVisible();
}

async function create(page: Page, what: string, name: string, way = 'A plain sheet') {
  await beginCharacter(page, what, name, way);
  await expect(sheet(page, name)).toBeVisible();
}

async function add(page: Page, menu: string, option: string) {
  await button(page, menu).click();
  await page.getByRole('dialog', { name: menu }).getByRole('button').getByText(option, { exact: true }).click();
}

/** Each page's text, once the preview has come to as many pages as the PDF. */
async function printed(page: Page) {
  await expect(button(page.getByRole('main'), 'Print')).toBeEnabled();
  await page.evaluate('document.fonts.ready');
  const pages = await pdfPages(await page.pdf({ preferCSSPageSize: true }));
  await expect(page.getByText(new RegExp(` on ${pages.length} pages?$`))).toBeVisible();
  return pages.map((text) => text.replace(/\s+/g, ' '));
}

test.describe('in a new campaign', () => {
  test.beforeEach(async ({ sixwatch }) => {
    expect(sixwatch.cli('new', 'fen.sixwatch', '--empty').status).toBe(0);
    await sixwatch.start('fen.sixwatch');
  });

  test('each empty screen leads on to making someone, who needs a name', async ({ page }) => {
    await go(page, 'Party');
    await beginCharacter(page, 'New character', '  ', 'A plain sheet');
    await expect(page.getByRole('alert')).toContainText('Give them a name');
    await page.getByRole('dialog').getByRole('textbox', { name: 'Name', exact: true }).fill('W');
    await expect(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Cancel').click();
    await create(page, 'New character', 'Wren', 'Wholly random');
    await expect(region(page, 'Gear').getByRole('checkbox', { name: /in hand$/ })).toBeChecked();
    await go(page, 'Bestiary');
    await expect(page.getByText('Nobody to meet yet')).toBeVisible();
  });

  test('rolling by the rules asks the GM to choose, and cancelling makes nobody', async ({ page }) => {
    const question = page.getByRole('dialog', { name: 'A choice' });
    await go(page, 'Party');
    await beginCharacter(page, 'New character', 'Wren', 'Rolled by the rules');
    await button(question, 'Cancel').click();
    await expect(button(page, 'Undo')).toBeDisabled();

    await button(page, 'Create').click();
    const usualGain = question.filter({ hasNotText: 'Which weapon' }).locator('[data-first]');
    await expect(async () => {
      if (await usualGain.isVisible()) await usualGain.click({ timeout: 1000 });
      await expect(question).toContainText('Which weapon', { timeout: 1000 });
    }).toPass();
    await button(question, 'Halberd').click();
    await expect(box(page, 'Halberd in hand')).toBeChecked();
  });

  test('each edit is saved by itself, and the figures follow with their reasons', async ({ page, sixwatch }) => {
    await go(page, 'Bestiary');
    await create(page, 'New NPC', 'Odo');
    await write(field(page, 'Look'), 'Smells of eels.');
    await write(field(page, 'Notes'), 'Owes the miller.\nLies about it.');
    await write(field(page, 'Own HP'), '8');
    await add(page, 'Add to Specials', 'Strong');
    await add(page, 'Add gear', 'Shield');
    await add(page, 'Add gear', 'Heavy armour');
    await add(page, 'Add a condition', 'Slowed');
    await write(field(page, 'Rounds of Slowed'), '3');
    await expect(field(page, 'HP of Odo')).toHaveValue('12');
    await write(field(page, 'HP of Odo'), '-5');
    await expect(region(page, 'NPCs')).toContainText('7/12 HP');

    await sixwatch.kill();
    await sixwatch.start('fen.sixwatch');
    await go(page, 'Bestiary');
    await expect(region(page, 'NPCs')).toContainText('Champion');
    await expect(stat(page, 'Armour')).toHaveText(['3', 'shield, heavy armour, Warrior']);
    await expect(stat(page, 'Spell points')).toHaveCount(0);
    await expect(region(page, 'Specials')).toContainText('Strong. Feats of strength');
    await expect(field(page, 'HP of Odo')).toHaveValue('7');
    await expect(field(page, 'Rounds of Slowed')).toHaveValue('3');
    await expect(field(page, 'Look')).toHaveValue('Smells of eels.');
    await expect(field(page, 'Notes')).toHaveValue('Owes the miller.\nLies about it.');
  });

  test('a refused edit says why, and the field goes back', async ({ page }) => {
    await go(page, 'Bestiary');
    await create(page, 'New NPC', 'Odo');
    await write(field(page, 'HP of Odo'), 'lots');
    await expect(page.getByRole('alert')).toContainText('“lots” is not a whole number');
    await expect(field(page, 'HP of Odo')).toHaveValue('4');
    await write(field(page, 'Own HP'), '0');
    await expect(page.getByRole('alert')).toContainText('Own HP');
    await expect(field(page, 'Own HP')).toHaveValue('4');
    await write(field(page, 'Name'), '');
    await expect(field(page, 'Name')).toHaveValue('Odo');
    await expect(button(page, 'Undo “Create Odo”')).toBeVisible();
  });

  test('a track stops at 0, however often it is struck', async ({ page }) => {
    await go(page, 'Party');
    await create(page, 'New character', 'Wren');
    for (const blow of ['-9', '-2']) {
      await write(field(page, 'HP of Wren'), blow);
      await expect(field(page, 'HP of Wren')).toHaveValue('0');
    }
    await expect(region(page, 'Party')).toContainText('Down');
  });

  test('gear is counted, described and removed, and one of a kind is in use', async ({ page }) => {
    await go(page, 'Party');
    await create(page, 'New character', 'Wren');
    for (const item of ['Sword', 'Torch', 'Torch']) await add(page, 'Add gear', item);
    await expect(field(page, 'Count of Torch')).toHaveValue('2');

    await button(page, 'Add gear').click();
    await field(page, 'Item').fill('Eel fork');
    await button(page, 'Weapon').click();
    await button(page, 'Edit Eel fork').click();
    await page.getByRole('combobox', { name: 'Reach' }).selectOption('Spear');
    await page.keyboard.press('Escape');
    await expect(stat(page, 'Reach')).toHaveText(['2', 'Sword']);

    await box(page, 'Eel fork in hand').check();
    await expect(stat(page, 'Reach')).toHaveText(['3', 'Eel fork']);
    await expect(box(page, 'Sword in hand')).not.toBeChecked();
    await button(page, 'Remove Eel fork').click();
    await expect(stat(page, 'Reach')).toHaveText(['0', 'unarmed']);
  });

  test('a click that commits a count by leaving it loses neither edit', async ({ page }) => {
    await go(page, 'Party');
    await create(page, 'New character', 'Wren');
    for (const item of ['Torch', 'Rope']) await add(page, 'Add gear', item);
    await expect(field(page, 'Count of Rope')).toHaveValue('1');

    const release = await holdCalls(page);
    await field(page, 'Count of Torch').fill('9');
    await button(page, 'Remove Rope').click();
    release();
    await undo(page);
    await expect(field(page, 'Count of Rope')).toHaveValue('1');
    await page.getByRole('button', { name: /^Redo/ }).click();
    await expect(field(page, 'Count of Rope')).toBeHidden();
    await expect(field(page, 'Count of Torch')).toHaveValue('9');
  });

  test('a name full of markup stays text, on screen and on paper', async ({ page }) => {
    await go(page, 'Bestiary');
    await create(page, 'New NPC', MARKUP);
    await write(field(page, 'Notes'), '<script>alert(2)</script>');
    await expect(region(page, 'NPCs')).toContainText(MARKUP);
    await expect(page.locator('main img')).toHaveCount(0);
    await button(page, 'Print sheet').click();
    await expect(sheet(page, MARKUP)).toContainText('<script>');
    await expect(page.locator('main img, main script')).toHaveCount(0);
    const [text] = await printed(page);
    expect(text).toContain(MARKUP);
    expect(text).toContain('<script>alert(2)</script>');
  });

  test('pages of notes flow on with nothing lost, on as many pages as the preview shows', async ({ page }) => {
    const lines = Array.from({ length: 90 }, (_, at) =>
      `Rumour ${at + 1}: ${'the eels know more. '.repeat(at % 9)}`.trim(),
    );
    await go(page, 'Bestiary');
    await create(page, 'New NPC', 'Zita');
    await create(page, 'New NPC', 'Odo');
    await write(field(page, 'Notes'), lines.join('\n'));
    await go(page, 'Print');
    await expect(sheet(page, 'Odo')).toContainText('Rumour 90');

    const apart = await printed(page);
    expect(apart).toHaveLength(4);
    for (const line of lines) expect(apart.join(' ')).toContain(line);
    expect(apart[3]).toContain('Zita');
    expect(apart[3]).not.toContain('Rumour');

    await pick(page, 'Flowing on');
    expect((await printed(page)).join(' ')).toMatch(/Odo.*Rumour 1:.*Rumour 90:.*Zita/);

    await box(page, 'With the GM’s notes').uncheck();
    const bare = await printed(page);
    expect(bare).toHaveLength(1);
    expect(bare[0]).toMatch(/Odo.*Zita/);
    expect(bare[0]).not.toContain('Rumour');
  });
});

test.describe('in the sample', () => {
  test.beforeEach(async ({ page, sixwatch }) => {
    await sixwatch.start();
    await page.getByRole('button', { name: 'Open the sample' }).click();
  });

  test('the filter ignores case and accents, and a renamed sheet stays open', async ({ page }) => {
    await go(page, 'Bestiary');
    await page.getByLabel('Filter', { exact: true }).fill('ZÓMB');
    // The wraith's notes speak of zombies, and so it follows those that are named so.
    await expect(region(page, 'Bestiary').getByRole('button')).toHaveText([/^Risen zombie/, /^Zombie/, /^Wraith/]);
    await go(page, 'Party');
    await expect(sheet(page, 'Amaya')).toBeVisible();
    await write(field(page, 'Name'), 'Zoraya');
    await expect(region(page, 'Party').getByRole('button').last()).toContainText('Zoraya');
    await expect(region(page, 'Party').getByRole('button').last()).toHaveAttribute('aria-current', 'true');
    await expect(sheet(page, 'Zoraya')).toBeVisible();
  });

  test('an NPC made from a bestiary entry has wounds of their own, and can join the party', async ({ page }) => {
    await go(page, 'Bestiary');
    await open(page, 'Bestiary', 'Bandit');
    await expect(field(page, 'HP of Bandit')).toHaveCount(0);
    await button(page, 'Make an NPC').click();
    await expect(field(page, 'Want')).not.toBeEmpty();
    await write(field(page, 'Name'), 'Chucho');
    await expect(box(page, 'Spear in hand')).toBeChecked();
    await write(field(page, 'HP of Chucho'), '-2');

    await button(page, 'Move to party').click();
    await expect(region(page, 'Party')).toContainText(/Chucho\s*4\/6 HP/);
    await expect(sheet(page, 'Chucho')).toBeVisible();
    await button(page, 'Move to NPCs').click();
    await expect(region(page, 'NPCs')).toContainText('Chucho');
    await expect(region(page, 'Bestiary')).toContainText(/Bandit\s*6 HP/);
  });

  test('a duplicate takes the next free number, and undo brings a deleted sheet back', async ({ page }) => {
    await go(page, 'Bestiary');
    await open(page, 'Bestiary', 'Wraith');
    for (const name of ['Wraith 2', 'Wraith 3']) {
      await button(page, 'Duplicate').click();
      await expect(sheet(page, name)).toBeVisible();
    }
    await button(page, 'Delete').click();
    await expect(sheet(page, 'Zombie')).toBeVisible();
    await undo(page);
    await expect(sheet(page, 'Wraith 3')).toBeVisible();
    await expect(box(page, 'Undead')).toBeChecked();
  });

  test('an action outside a fight is paid for, and tells how it fell', async ({ page }) => {
    await go(page, 'Party');
    await open(page, 'Party', 'Tito');
    await write(field(page, 'HP of Tito'), '-1');
    await open(page, 'Party', 'Inés');
    await page.getByRole('combobox', { name: 'Target' }).selectOption('Tito');
    await button(page, 'Heal Tito').click();
    await expect(page.getByRole('status')).toContainText('HP 6 → 7');
    await expect(field(page, 'SP of Inés')).toHaveValue('1');
  });

  test('a sheet opened from Run is editable, and Escape closes its menu before the sheet', async ({ page }) => {
    await region(page, 'The party').getByRole('button', { name: 'Tito' }).click();
    await button(region(page, 'Actor'), 'Sheet').click();
    await add(page, 'Add gear', 'Shield');
    await expect(stat(page, 'Armour')).toHaveText(['1', 'shield']);
    await button(page, 'Add gear').click();
    await expect(field(page, 'Item')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(field(page, 'Item')).toBeHidden();
    await field(sheet(page, 'Tito'), 'HP of Tito').fill('-3');
    await page.keyboard.press('Enter');
    await expect(field(sheet(page, 'Tito'), 'HP of Tito')).toHaveValue('4');
    await page.keyboard.press('Escape');
    await expect(sheet(page, 'Tito')).toBeHidden();
    await expect(field(page, 'HP of Tito')).toHaveValue('4');
  });

  test('the sheet of one who is only in a fight closes when undo takes the fight away', async ({ page }) => {
    await button(page, 'Start a fight').first().click();
    await page.getByRole('dialog').getByText('Wraith', { exact: true }).click();
    await button(page, 'Start the fight').click();
    await page.getByRole('button', { name: /^More for Wraith/ }).click();
    await button(page, 'Open the sheet').click();
    await expect(page.getByRole('article')).toContainText('In this fight only');
    await page.keyboard.press('Control+z');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('a printed sheet holds the wounds, the reasons and the rules, and nothing of the window', async ({ page }) => {
    await go(page, 'Party');
    await open(page, 'Party', 'Bruno');
    await write(field(page, 'HP of Bruno'), '-3');
    await add(page, 'Add a condition', 'Blessed');
    await button(page, 'Print sheet').click();
    await expect(sheet(page, 'Bruno')).toContainText('Blessed');
    await expect(sheet(page, 'Bruno').locator('rect')).toHaveCount(9);
    await expect(sheet(page, 'Bruno').locator('.lost')).toHaveCount(3);

    const pages = await printed(page);
    expect(pages).toHaveLength(1);
    for (const words of [
      'Bruno Warrior',
      'A quarryman',
      '6 / 9',
      'heavy armour, Warrior',
      'Strong. Feats of strength',
      'Great axe, in hand',
      'Re-rolls a weak blow.',
      'Torch × 3',
      'Blessed. Has help with the death roll.',
    ]) {
      expect(pages[0]).toContain(words);
    }
    expect(pages[0]).not.toMatch(/Save as PDF|Day 1|Amaya|1 sheet/);
  });

  test('the NPCs are ticked at first, and a group is ticked all or none', async ({ page }) => {
    await go(page, 'Party');
    await go(page, 'Print');
    await expect(page.getByRole('article')).toHaveText([/^La Locutora/]);
    await box(page, 'All of the NPCs').uncheck();
    await expect(page.getByText('Tick what to print')).toBeVisible();
    await expect(button(page.getByRole('main'), 'Print')).toBeDisabled();
    await box(page, 'All of the Party').check();
    await box(page, 'Bruno').uncheck();
    await expect(box(page, 'All of the Party')).toBeChecked({ indeterminate: true });
    expect((await printed(page)).map((text) => /Amaya|Bruno|Inés|Tito/.exec(text)?.[0])).toEqual([
      'Amaya',
      'Inés',
      'Tito',
    ]);
  });

  test('the page is the paper that was set, and black on white in the dark theme', async ({ page }) => {
    const points = async () => {
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
      return /MediaBox \[0 0 (\S+) (\S+)\]/.exec(pdf)?.slice(1).map(Number).map(Math.round);
    };
    await page.emulateMedia({ colorScheme: 'dark' });
    await go(page, 'Print');
    await expect(sheet(page, 'La Locutora')).toBeVisible();
    expect(await points()).toEqual([595, 842]);
    await pick(page, 'Letter');
    await expect.poll(points).toEqual([612, 792]);

    await page.emulateMedia({ media: 'print' });
    await expect(sheet(page, 'La Locutora')).toHaveCSS('color', 'rgb(0, 0, 0)');
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  });

  test('in a browser, both buttons open its print dialog, and saving says what to pick there', async ({ page }) => {
    await page.evaluate('window.dialogs = 0; window.print = () => (window.dialogs += 1); null');
    await go(page, 'Print');
    await button(page.getByRole('main'), 'Print').click();
    await button(page, 'Save as PDF').click();
    await expect(page.getByRole('status')).toContainText('pick “Save as PDF”');
    await expect.poll(() => page.evaluate('window.dialogs')).toBe(2);
  });

  test('no screen scrolls the page', async ({ page }) => {
    for (const screen of ['Bestiary', 'Party', 'Print']) {
      await go(page, screen);
      await expect(page.getByRole('article')).toBeVisible();
      const size = await page.evaluate('[document.documentElement.scrollWidth, document.documentElement.scrollHeight]');
      expect(size).toEqual([1280, 720]);
    }
  });
});
