import { expect, test } from './harness.ts';
import { button, choice, field, go, region, typeFaces, undo, useRealDice, write } from './window.ts';

test('a night on the road is set up, camped through, broken by strangers, and finished', async ({ page, sixwatch }) => {
  test.slow();
  await sixwatch.start();
  await button(page, /^Open the sample/).click();
  const [here, log] = [region(page, 'Here'), region(page, 'Log')];
  const encounter = page.getByRole('article', { name: 'Encounter' });

  /** The questions read alike, so each is told from the last by its empty field. */
  async function typeChecks(chance: string, faces: string[]) {
    for (const face of faces) {
      await expect(page.getByRole('textbox', { name: /^Faces?$/ })).toHaveValue('');
      await typeFaces(page, `Encounter check, ${chance}`, face);
    }
  }

  await test.step('the road is made worse by night, and reactions are always rolled', async () => {
    await useRealDice(page, 'Everyone');
    await go(page, 'Map');
    await page.getByText('Encounters', { exact: true }).click();
    await button(page, 'Vary Road by time of day').click();
    await button(page, 'by night').click();
    await write(field(page, 'Chance for Road by night'), '2 in 6');
    await expect(choice(page, 'Unit between checks')).toHaveValue('watch');
    await page.getByText('Surprise, distance, reaction and chases').click();
    await page.getByRole('checkbox', { name: 'Always roll reaction' }).check();
    await write(field(page, 'Unit of distance'), 'paces');
    await write(field(page, 'Chance of evasion'), '1 in 4');
    await go(page, 'Run');
  });

  await test.step('the day is spent searching', async () => {
    await button(here, 'Search').click();
    const search = page.getByRole('dialog', { name: 'Search' });
    await search.getByRole('spinbutton').fill('3');
    await button(search, 'Search').click();
    await typeChecks('1 in 20', ['11', '12', '13']);
    await expect(log).toContainText('The search is done');
    await button(here, /Encounters 2 in 6 \(the road, by night\)/).click();
    await expect(page.getByRole('dialog', { name: 'Why this check' })).toContainText('✓ Páramo encounters');
    await page.keyboard.press('Escape');
  });

  await test.step('strangers come to the camp, and the party fails to get away', async () => {
    await button(here, 'Camp').click();
    await button(here, 'Rest for the night').click();
    await typeFaces(page, 'Encounter check, 2 in 6', '2');
    await typeFaces(page, 'Páramo encounters', '5');
    await typeFaces(page, 'Reaction', '2 2');
    await expect(encounter).toContainText('Hostile');
    await expect(here).toContainText('Camp: 8 h to go');
    await button(encounter, 'Evade').click();
    await button(encounter, 'Roll to get away: 1 in 4').click();
    await typeFaces(page, 'Evasion', '3');
    await expect(encounter).toContainText('The party is caught');
    await undo(page);
  });

  await test.step('they are surprised, which the fight is told', async () => {
    await button(encounter, 'Roll all').click();
    await typeFaces(page, 'Surprise of the party', '5');
    await typeFaces(page, 'Surprise of those met', '1');
    await typeFaces(page, 'Distance', '2');
    await expect(encounter).toContainText('They are surprised · 20 paces away · Hostile');
    await useRealDice(page, 'Nobody');
    await button(encounter, 'Fight').click();
    await expect(page.getByText('Surprised', { exact: true })).toHaveCount(3);
    await undo(page);
  });

  await test.step('it ends in talk instead, and the night goes on', async () => {
    await button(encounter, 'Talk').click();
    await expect(log).toContainText('The encounter ends in talk');
    await useRealDice(page, 'Everyone');
    await button(here, 'Rest on').click();
    await typeChecks('2 in 6', ['5', '6']);
    await expect(log).toContainText('The party breaks camp');
    await expect(page.getByRole('banner')).toContainText('Day 2');
  });
});
