import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { importPicture, scanOf } from './pictures.ts';
import { button, choice, field, go, pick, region, undo, write } from './window.ts';

const desk = (page: Page) => page.getByRole('dialog', { name: 'Players’ screen' });
const tick = async (page: Page, name: string) => desk(page).getByRole('checkbox', { name }).check();
const shown = (tv: Page) => region(tv, 'Shown by the GM');
const order = (tv: Page) => region(tv, 'Turn order');

/** Leaves the GM's controls up. */
async function openScreen(page: Page) {
  await button(page, 'Players’ screen').click();
  const opened = page.context().waitForEvent('page');
  await button(page, 'Open the window').click();
  const tv = await opened;
  await tv.setViewportSize({ width: 1280, height: 720 });
  await expect(desk(page)).toContainText('The window is open');
  return tv;
}

async function openSample(page: Page) {
  await button(page, /Open the sample/).click();
  return openScreen(page);
}

async function expectSamePreview(page: Page, tv: Page) {
  const words = await tv.locator('.screen').textContent();
  await expect(desk(page).locator('[data-preview] .screen')).toHaveText(words ?? '');
}

/** The share of the map's canvas that is not its dark backdrop. */
const litShare = (tv: Page) =>
  tv.evaluate<number>(`(() => {
    const canvas = document.querySelector('canvas');
    if (!canvas) return 0;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 100).length / (data.length / 4);
  })()`);

test('the screen starts empty, follows the journey, and is blanked by one key', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const tv = await openSample(page);
  await expect(tv.getByRole('img', { name: 'Nothing is shown yet' })).toBeVisible();
  await expect(tv.getByRole('region')).toHaveCount(0);

  for (const part of ['Time of day', 'Explored map', 'Dice bar']) await tick(page, part);
  await expect(region(tv, 'Time of day')).toContainText('Morning');
  await expect.poll(() => litShare(tv)).toBeGreaterThan(0.05);
  await expectSamePreview(page, tv);

  await page.keyboard.press('b');
  await expect(tv.getByRole('region')).toHaveCount(0);
  await button(page, 'Bring it back').click();
  await page.keyboard.press('Escape');

  await button(page, 'Move to 8H').click();
  await expect(tv.getByRole('img', { name: 'The party, at 8H' })).toBeInViewport();
  await expect(region(tv, 'Time of day')).toContainText('Noon');
  const { total } = await call(page, 'dice.roll', { dice: '3d6+100' });
  await expect(region(tv, 'Rolls')).toContainText(String(total));
  await expect(region(tv, 'Rolls').getByRole('img', { name: /^d6 showing/ })).toHaveCount(3);

  await page.keyboard.press('b');
  await expect(tv.getByRole('region')).toHaveCount(0);
  await expect(region(page, 'What the players see')).toContainText('Bring back');
  await undo(page);
  await expect(button(page, 'Players’ screen, blank')).toBeVisible();
  await page.keyboard.press('b');
  await expect(region(tv, 'Map')).toBeVisible();

  await sixwatch.quit();
  await expect(tv.getByRole('status')).toContainText('Out of touch');
});

test('the GM shows a description, typed words, a file and a handout', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /Open the sample/).click();
  await button(page, 'Move to 8H').click();
  await call(page, 'handout.create', { title: 'A torn letter', text: 'Come *alone*.\n\n> [!secret]\n> It is a trap.' });
  const tv = await openScreen(page);

  await field(desk(page), 'Text').pressSequentially('<b>bold</b>');
  await button(page, 'Show it').click();
  await expect(shown(tv)).toHaveText('<b>bold</b>');

  const chooser = page.getByLabel('Picture to show');
  await chooser.setInputFiles({ name: 'list.png', mimeType: 'image/png', buffer: Buffer.from('eggs') });
  await expect(desk(page)).toContainText('list.png is not a picture');
  await chooser.setInputFiles(await scanOf(page));
  await expect(button(page, 'Leave out the picture')).toBeVisible();
  await button(page, 'Show it').click();
  await expect(shown(tv).getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);

  await choice(page, 'From the campaign').selectOption('A torn letter');
  await expect(field(desk(page), 'Title')).toHaveValue('A torn letter');
  await button(page, 'Show it').click();
  await expect(shown(tv)).toHaveText('A torn letter Come alone.');
  await expectSamePreview(page, tv);

  await page.keyboard.press('Escape');
  await button(page, 'Show the players this description').click();
  await expect(shown(tv)).toContainText('Pale tussock grass');
  await button(page, 'Take down').click();
  await expect(shown(tv)).toBeHidden();
});

test('a handout takes a dropped picture, and is shown and printed as just typed', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const tv = await openSample(page);
  await page.keyboard.press('Escape');
  await call(page, 'handout.create', { title: 'A torn letter' });
  await go(page, 'Party');
  await button(page, 'Rumours and handouts').click();
  await pick(page, 'Handouts');

  const dataTransfer = await page.evaluateHandle(`(() => {
    const transfer = new DataTransfer();
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><circle r="9"/></svg>';
    transfer.items.add(new File([svg], 'seal.svg', { type: 'image/svg+xml' }));
    return transfer;
  })()`);
  await page.getByRole('article', { name: 'Handout' }).dispatchEvent('drop', { dataTransfer });
  await expect(button(page, 'Change the picture')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();

  await field(page, 'What it says').fill('Come alone.');
  await button(page, 'Show the players this handout').click();
  await expect(shown(tv)).toContainText('Come alone.');
  await expect(shown(tv).getByRole('img')).toHaveCSS('background-color', 'rgb(247, 241, 227)');

  await page.evaluate(`window.print = () => (window.printed = document.querySelector('.handout-page').textContent); 0`);
  await field(page, 'What it says').fill('Bring gold.');
  await button(page, 'Print for the players').click();
  await expect.poll(() => page.evaluate('window.printed')).toContain('Bring gold.');
});

test('a text too long for the screen turns its pages', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const tv = await openSample(page);
  await tv.clock.install();
  const verses = Array.from({ length: 16 }, (_, at) => `Verse ${at + 1} of the song.`);
  await call(page, 'players.show', { text: verses.join('\n\n') });
  await expect(shown(tv)).toContainText('Page 1 of 2');
  await expect(tv.getByText('Verse 1 of')).toBeInViewport({ ratio: 1 });
  await expect(tv.getByText('Verse 16 of')).not.toBeInViewport();
  await tv.clock.runFor(46_000);
  await expect(tv.getByText('Verse 16 of')).toBeInViewport({ ratio: 1 });
});

test('foes appear when revealed, under an alias, and a crowd still fits', async ({ page, sixwatch }) => {
  await sixwatch.start();
  const tv = await openSample(page);
  await tick(page, 'Turn order');
  await call(page, 'roster.join', { text: '2 bandits' });
  await expect(order(tv).getByRole('listitem')).toHaveCount(4);

  await write(field(page, 'Alias of Every Bandit'), 'Hooded figure');
  await choice(page, 'When the players see Bandit 2').selectOption('Revealed');
  await expect(order(tv).getByRole('listitem').filter({ hasText: 'Hooded' })).toHaveText(['Hooded figure Unhurt']);
  await expect(order(tv)).not.toContainText('Bandit');
  await expectSamePreview(page, tv);

  await call(page, 'roster.join', { text: '54 goblins' });
  await expect(field(page, 'Alias of Goblin 54')).toBeAttached();
  await button(page, 'Reveal those waiting').click();
  await expect(order(tv)).toContainText('and 44 more');
  await tick(page, 'Time of day');
  await expect(region(tv, 'Time of day')).toBeVisible();
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
  ] as const) {
    await tv.setViewportSize({ width, height });
    await expect(order(tv).locator('[aria-current]').first()).toBeInViewport({ ratio: 1 });
    await expect(order(tv).getByRole('listitem').last()).toBeInViewport({ ratio: 1 });
    const name = await order(tv).locator('.who').first().boundingBox();
    expect(name!.height).toBeGreaterThan(height / 25);
  }
});

test('the GM reads and types the names that the players know, while their window is open', async ({
  page,
  sixwatch,
}) => {
  await sixwatch.start();
  const tv = await openSample(page);
  await tick(page, 'Turn order');
  await page.keyboard.press('Escape');
  await call(page, 'roster.join', { text: '4 kobolds' });
  const { fighters } = (await call(page, 'fight.view', { offersFor: null }))!;
  const [, second, third, fourth] = [1, 2, 3, 4].map((at) => fighters.find(({ name }) => name === `Kobold ${at}`)!.id);
  await call(page, 'players.mask', { ids: [third!, fourth!], seen: 'shown' });
  await call(page, 'players.mask', { ids: [second!], seen: 'shown', alias: 'Hooded figure' });

  const row = (name: string) =>
    page.getByRole('list', { name: 'Order of play' }).getByRole('listitem').filter({ hasText: name });
  const called = (name: string) => row(name).getByTitle('What the players call them');
  await expect(called('Kobold 2')).toHaveText('Hooded figure');
  await expect(called('Kobold 4')).toHaveText(/^Kobold [A-Z]$/);
  await expect(called('Kobold 1')).toHaveCount(0);
  const lettered = await called('Kobold 4').innerText();
  await expect(order(tv)).toContainText(lettered);

  for (const [typed, meant] of [
    [lettered, 'Kobold 4'],
    ['hood', 'Kobold 2'],
  ] as const) {
    await page.keyboard.press('d');
    await page.keyboard.type(`1 ${typed}`);
    await expect(page.getByRole('option', { selected: true }).filter({ hasText: 'damage' })).toContainText(
      `1 damage to ${meant}`,
    );
    await page.keyboard.press('Escape');
  }
  await tv.close();
  await expect(called('Kobold 2')).toHaveCount(0);
});

test('a picture map is drawn only where it is explored', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Valley', ruleset: 'minimal-d6', kit: false });
  await importPicture(page);
  await go(page, 'Run');
  const tv = await openScreen(page);
  await tick(page, 'Explored map');
  await expect.poll(() => litShare(tv)).toBeGreaterThan(0.01);
  expect(await litShare(tv)).toBeLessThan(0.3);
});
