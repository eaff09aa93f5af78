import { expect, test } from './harness.ts';
import { button, field, go, region, undo, write } from './window.ts';

const FACE = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="2000" viewBox="0 0 8 10">
  <rect width="8" height="10" fill="teal"/><circle cx="4" cy="4" r="2" fill="tan"/></svg>`;

test('a named NPC, with a portrait, leads a prepared ambush', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await go(page, 'Bestiary');
  await button(region(page, 'Bestiary'), /^Bandit/).click();
  await button(page, 'Make an NPC').click();
  await expect(field(page, 'Want')).not.toBeEmpty();
  const want = await field(page, 'Want').inputValue();
  await button(page, 'Roll a want').click();
  await expect(field(page, 'Want')).not.toHaveValue(want);
  await write(field(page, 'Name'), 'Chucho');

  const chooser = page.getByLabel('Portrait file');
  await chooser.setInputFiles({ name: 'diary.png', mimeType: 'image/png', buffer: Buffer.from('Dear diary') });
  await expect(page.getByText('diary.png is not a picture')).toBeVisible();
  await chooser.setInputFiles({ name: 'face.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(FACE) });
  const portrait = page.getByRole('img', { name: 'Portrait of Chucho' });
  await expect(portrait).toHaveJSProperty('naturalHeight', 640);

  await button(page, 'Prepared encounters').click();
  await button(page, 'New encounter').click();
  await expect(field(page, 'Name')).toHaveValue('New encounter');
  await write(field(page, 'Name'), 'Ambush');
  for (const name of ['chucho', 'zombie']) {
    await button(page, 'Add a foe or an NPC').click();
    await field(page, 'Find a creature or an NPC').fill(name);
    await page.keyboard.press('Enter');
  }
  await write(field(page, 'How many: Zombie'), '1d2+1');
  await button(page, 'Tie to a cell').click();
  await page.getByRole('dialog').getByRole('button').first().click();

  await go(page, 'Run');
  await button(page, 'Fight Ambush').click();
  const roster = page.getByRole('list', { name: 'Order of play' });
  await expect(roster).toContainText('Zombie 2');
  await expect(roster.locator(portrait)).toBeVisible();
  await button(page, 'Prepared encounters').click();
  await button(page, /^The bandits’ lair/).click();
  await button(page, 'Bring in The bandits’ lair').click();
  await expect(roster).toContainText('La Locutora');
  await undo(page);
  await expect(roster).not.toContainText('La Locutora');
  await button(page, 'End the fight').click();
  await expect(page.getByRole('list', { name: 'Prepared here' })).toContainText('Met: Ambush');
});
