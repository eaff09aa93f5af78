import { expect, test } from './harness.ts';
import { importPicture } from './pictures.ts';
import { button, choice, clickCell, field, go, undo } from './window.ts';

test('a GM imports a picture, travels three days, is stopped by an event, and undoes the journey', async ({
  page,
  sixwatch,
}) => {
  const exported = () => sixwatch.cli('export', 'valley.sixwatch').stdout;
  const clock = page.getByRole('timer');
  const journey = page.getByRole('complementary', { name: 'The journey' });
  const partyAt = (name) => page.getByRole('img', { name: `The party, at ${name}` });
  sixwatch.cli('new', 'valley.sixwatch');
  await sixwatch.start('valley.sixwatch');

  await importPicture(page, { terrain: 'forest' });
  await go(page, 'Run');
  await clickCell(page, '0105');
  await button(page, 'Put the party here').click();

  await clock.click();
  await button(page, 'Timer or event').click();
  await field(page, 'What happens').fill('The dam breaks');
  await page.getByRole('spinbutton', { name: 'How long' }).fill('54');
  await choice(page, 'Unit').selectOption('hours');
  await button(page, 'Add').click();
  await expect(page.getByRole('note', { name: 'Next' })).toContainText('The dam breaks');
  await page.keyboard.press('Escape');
  const beforeSettingOut = exported();

  // A cell of forest takes six hours.
  await clickCell(page, '1405');
  await expect(page.getByRole('complementary', { name: 'A far cell' })).toContainText(
    '13 cells · 3 days 6 h of travel',
  );
  await button(page, 'Go').click();
  await expect(journey).toContainText('Night falls.');
  await expect(partyAt('03')).toBeVisible();
  await button(page, 'Carry on').click();
  await expect(clock).toContainText('Day 2');
  await expect(partyAt('07')).toBeVisible();
  await button(page, 'Carry on').click();
  await expect(journey).toContainText('The dam breaks');
  await expect(clock).toContainText('Day 3');
  await expect(partyAt('10')).toBeVisible();

  for (const column of ['07', '03', '01']) {
    await undo(page);
    await expect(partyAt(column)).toBeVisible();
  }
  expect(exported()).toBe(beforeSettingOut);
});
