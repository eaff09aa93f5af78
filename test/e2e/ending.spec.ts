import { call } from './calls.ts';
import { expect, pdfPages, test } from './harness.ts';
import { button, field, go, pick, region, write } from './window.ts';

test('a GM ends a session, and opens the next', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await call(page, 'travel.move', { to: '8H', faces: [2] });
  await call(page, 'follower.hire', { name: 'Porter', share: 0.5, wage: { s: 2 } });
  await call(page, 'things.give', { to: 'party', coins: { s: 100 } });
  await call(page, 'timer.add', { label: 'The ferry leaves', seconds: 7200 });
  await go(page, 'Party');
  await button(page, 'Session').click();

  for (const name of ['Amaya', 'Tito']) await page.getByRole('checkbox', { name: `${name} earns an advance` }).check();
  await region(page, 'Who earns').getByRole('checkbox', { name: 'Tito' }).uncheck();
  await expect(region(page, 'Who earns').getByRole('row', { name: 'Amaya' })).toContainText('Can advance');
  await write(field(page, 'To divide, s'), '90');
  await expect(region(page, 'Who earns').getByRole('row', { name: 'Porter' })).toContainText(/\d+ s/);
  await field(page, 'Session name').fill('Up the road');
  await button(page, 'End session 1').click();

  await expect(region(page, 'Recap')).toContainText('Session 1, Up the road');
  await expect(region(page, 'Recap')).toContainText('Treasure:');
  await expect(region(page, 'Coming due')).toContainText('The ferry leaves');
  await expect(button(page, 'Advance Tito')).toBeHidden();
  await button(page, 'Advance Amaya').click();
  await button(page, 'Advance').click();
  // What the game asks depends on the die.
  await expect(async () => {
    const usual = page.locator('dialog button[data-first]');
    if (await usual.isVisible()) await usual.click({ timeout: 2000 });
    await expect(region(page, 'Can advance')).toBeHidden({ timeout: 500 });
  }).toPass({ timeout: 15_000 });
  await button(page, 'Open session 2').click();
  await expect(button(page, /^Undo.*Open session 2/)).toBeVisible();
});

test('a GM tells a rumour, prints a handout, and marks the players’ map', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await button(page, 'Rumours and handouts').click();
  await field(page, 'New rumour').fill('The well is dry');
  await page.keyboard.press('Enter');
  await expect(field(page, 'What is said')).toHaveValue('The well is dry');
  await pick(page, 'False');
  await button(page, 'Tell those who are here').click();
  await expect(region(page, 'Heard by')).toContainText('session 1');

  await pick(page, 'Handouts');
  await field(page, 'New handout').fill('A torn letter');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Title')).toHaveValue('A torn letter');
  await field(page, 'What it says').fill('Come *alone*.\n\n> [!secret]\n> It is a trap.');
  await field(page, 'The truth of it').fill('An ambush.');
  const picture = { name: 'seal.png', mimeType: 'image/png', buffer: await page.screenshot() };
  await page.getByLabel('Picture file').setInputFiles(picture);
  await expect(page.getByRole('img', { name: 'The picture of A torn letter' })).toBeVisible();
  expect(await pdfPages(await page.pdf())).toEqual([expect.stringMatching(/^A torn letter\s*Come alone\.$/)]);

  await pick(page, 'Map marks');
  await button(page, 'Mark a cell').click();
  await field(page, 'Find a cell').fill('2C');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article', { name: 'Map mark' })).toContainText('2C');
  await write(field(page, 'What their map says'), 'Gold here');
  await pick(page, 'False');
  await page.getByRole('checkbox', { name: 'On the players’ map' }).check();
  await expect(button(page, /^Gold here/)).toContainText('False · on their map');
});
