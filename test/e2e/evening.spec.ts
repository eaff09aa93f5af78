import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, pdfPages, test } from './harness.ts';
import { beginCharacter, button, choice, field, go, region, typeFaces, undo, useRealDice, write } from './window.ts';

const clock = (page: Page) => page.getByRole('timer');
const log = (page: Page) => region(page, 'Log');
const encounter = (page: Page) => page.getByRole('article', { name: 'Encounter' });
const hp = (page: Page, name: string) => field(page, `HP of ${name}`);
const tableRows = (page: Page) => region(page, 'Here').locator('tbody tr');
const actor = (page: Page) => region(page, 'Actor').getByRole('heading');

async function expectNoScrolling(page: Page) {
  const size = await page.evaluate('[document.documentElement.scrollWidth, document.documentElement.scrollHeight]');
  expect(size).toEqual([1280, 720]);
}

test('an evening in the sample campaign', async ({ page, sixwatch }) => {
  test.slow();
  await sixwatch.start();
  await page.getByRole('button', { name: 'Open the sample' }).click();
  await expect(clock(page)).toHaveText('Day 1 · Morning');

  await test.step('1. a step moves the party and the clock, and rolls the check', async () => {
    await button(page, 'Move to 8H').click();
    await expect(clock(page)).toHaveText('Day 1 · Noon');
    await expect(region(page, 'Here')).toContainText('1 in 20');
    await expect(log(page)).toContainText(/d20 \d+, needs 1/);
    await undo(page);
    await useRealDice(page, 'Everyone');
    await button(page, 'Move to 7I').click();
    await typeFaces(page, 'Encounter check, 1 in 2', '1');
    await typeFaces(page, 'rolls 1d6: Páramo encounters', '5');
    await expect(page.getByRole('img', { name: 'The party, at 7I' })).toBeVisible();
  });

  await test.step('2. the table shows its chances, the row that came up, and what is used', async () => {
    await expect(tableRows(page)).toHaveText(Array(6).fill(/16\.7%/));
    await expect(tableRows(page).nth(4)).toHaveAttribute('aria-current', 'true');
    await expect(tableRows(page).filter({ hasText: /used/i })).toHaveText([/goth youths/]);
    await expectNoScrolling(page);
  });

  await test.step('3. one encounter passes, and the next becomes a fight', async () => {
    await button(encounter(page), 'Let it pass').click();
    await expect(encounter(page)).toContainText('Passed');
    await button(page, 'Move to 6H').click();
    await typeFaces(page, 'Encounter check', '1');
    await typeFaces(page, 'rolls 1d6: Páramo encounters', '5');
    await typeFaces(page, '1d4 zombies', '2');
    await button(encounter(page), 'Fight').click();
    const order = page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
    await expect(order).toHaveText([/Amaya/, /Bruno/, /Inés/, /Tito/, /Zombie 1/, /Zombie 2/]);
    await expectNoScrolling(page);
  });

  await test.step('4. blows are rolled with real dice, or by the app', async () => {
    await button(page, 'Attack Zombie 1').click();
    await typeFaces(page, 'Amaya rolls', '7');
    await expect(page.getByRole('alert')).toHaveText('A d6 has no face 7: it shows 1 to 6.');
    await expect(hp(page, 'Zombie 1')).toHaveValue('4');
    await typeFaces(page, 'Amaya rolls', '4');
    await expect(log(page)).toContainText('Zombie 1 falls');
    for (const name of ['Bruno', 'Inés', 'Tito']) {
      await expect(actor(page)).toHaveText(name);
      await page.getByRole('radio', { name: 'End turn' }).check();
      await button(page, 'End turn').click();
    }
    await button(page, 'Attack Amaya').click();
    await button(page, 'Let the app roll').click();
    await expect(log(page)).toContainText(/d6 \d − armour 2 \(shield, Warrior\) = \d/);
    await undo(page);
    await button(page, 'Attack Amaya').click();
    await typeFaces(page, 'Zombie 2 rolls', '5');
  });

  await test.step('5. a line opens into its sum, and any number can be changed', async () => {
    await expect(log(page)).toContainText('d6 5 (real dice) − armour 2 (shield, Warrior) = 3; HP 9 → 6');
    await button(log(page), /armour 2/).click();
    await field(page, 'Armour instead').fill('1');
    await button(page, 'Overrule').click();
    await expect(log(page)).toContainText('armour 1 (shield, Warrior) (overruled, was 2) = 4; HP 9 → 5');
    await write(hp(page, 'Bruno'), '-2');
    await expect(log(page)).toContainText(/Bruno, changed by hand\s*HP 9 → 7/);
    await button(log(page), 'Amaya hits Zombie 1 for 4 (Sword)').click();
    await expect(log(page)).toContainText('− armour 0 = 4; HP 4 → 0');
  });

  const STEPS_SO_FAR = 11;

  await test.step('6. undo takes it all back, clock and table too, and redo brings it again', async () => {
    for (let step = 0; step < STEPS_SO_FAR; step++) await page.keyboard.press('Control+z');
    await expect(button(page, 'Undo')).toBeDisabled();
    await expect(clock(page)).toHaveText('Day 1 · Morning');
    await expect(tableRows(page).filter({ hasText: /used/i })).toHaveCount(0);
    for (let step = 0; step < STEPS_SO_FAR; step++) await page.keyboard.press('Control+Shift+z');
    await expect(hp(page, 'Bruno')).toHaveValue('7');
    await expect(clock(page)).toHaveText('Day 1 · Afternoon');
  });

  await test.step('7. a kill in mid-fight loses nothing, and wounds carry into the next fight', async () => {
    await sixwatch.kill();
    await sixwatch.start();
    await region(page, 'Recent campaigns').getByText('El Páramo de la Cobra', { exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Round 2', level: 2 })).toBeVisible();
    await expect(hp(page, 'Bruno')).toHaveValue('7');
    await undo(page);
    await expect(hp(page, 'Bruno')).toHaveValue('9');

    await button(page, 'Attack Zombie 2').click();
    await typeFaces(page, 'Amaya rolls', '6');
    await expect(page.getByText('The party holds the field')).toBeVisible();
    await button(page, 'End the fight').click();
    await button(page, 'Roll the table').click();
    await typeFaces(page, 'Páramo encounters', '5');
    await typeFaces(page, '1d4 zombies', '1');
    await button(encounter(page), 'Fight').click();
    await expect(hp(page, 'Zombie')).toHaveValue('4');
    await expect(hp(page, 'Amaya')).toHaveValue('5');
  });

  await test.step('8. an NPC is made and edited, and printed with another', async () => {
    await go(page, 'Bestiary');
    await beginCharacter(page, 'New NPC', 'Don Evaristo', 'A plain sheet');
    await expect(page.getByRole('article', { name: 'Don Evaristo' })).toBeVisible();
    await write(field(page, 'Own HP'), '10');
    await expect(page.getByRole('article', { name: 'Don Evaristo' })).toContainText('Champion');
    await go(page, 'Print');
    await expect(page.getByRole('article')).toHaveText([/^Don Evaristo/, /^La Locutora/]);
    const pages = await pdfPages(await page.pdf({ preferCSSPageSize: true }));
    expect(pages).toEqual([expect.stringMatching(/Don Evaristo\s+Champion/), expect.stringContaining('La Locutora')]);
  });
});

test('an evening on the GM’s own map and table', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await page.getByRole('button', { name: 'New campaign' }).click();
  await field(page, 'Name').fill('Salt Marsh');
  await page.getByRole('checkbox', { name: 'With a starter kit' }).uncheck();
  await button(page, 'Create').click();

  await button(page, 'Go to Map').click();
  const map = '0101 swamp village "Eelby"\n0102 dark-grey marsh\n0201 green forest\n0202 hill\n';
  await page
    .getByLabel('Map files')
    .setInputFiles({ name: 'marsh.txt', mimeType: 'text/plain', buffer: Buffer.from(map) });
  await button(page, 'Import').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await go(page, 'Tables');
  await button(page, 'Paste a table').click();
  await field(page, 'The table’s text').fill(
    'd6 Marsh encounters\n1-2. 1d4+1 bog hounds\n3-5. Marsh gas\n6. A drowned bell',
  );
  await choice(page, 'Attach to').selectOption('Swamp (2 cells)');
  await field(page, 'Chance').fill('2 in 6');
  await button(page, 'Add the table').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  await go(page, 'Party');
  await beginCharacter(page, 'New character', 'Wren', 'A plain sheet');
  await expect(page.getByRole('article', { name: 'Wren' })).toBeVisible();

  await go(page, 'Run');
  await button(page, 'Move to 0201').click();
  await expect(region(page, 'Here')).toContainText(/0201.*No encounter table here/s);
  await useRealDice(page, 'Everyone');
  await button(page, 'Move to 0102').click();
  await typeFaces(page, 'Encounter check, 2 in 6', '2');
  await typeFaces(page, 'Marsh encounters', '1');
  await typeFaces(page, 'bog hounds', '1');
  await expect(tableRows(page)).toHaveText([/33\.3%/, /50%/, /16\.7%/]);
  await expect(encounter(page)).toContainText('2 bog hounds');

  await button(encounter(page), 'Fight').click();
  await typeFaces(page, 'The party rolls', '6');
  await typeFaces(page, 'The foes rolls', '1');
  await button(page, 'Attack Bog hound 1').click();
  await typeFaces(page, 'Wren rolls', '5');
  await expect(hp(page, 'Bog hound 1')).toHaveValue('1');
  await expect(hp(page, 'Bog hound 2')).toHaveValue('4');
  // Six hours through the forest, and eight through the swamp.
  await expect(clock(page)).toHaveText('Day 1 · Evening');
});

test('the dice bar shows odds, rolls, and names what is mistyped', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'dice.sixwatch');
  await sixwatch.start('dice.sixwatch');
  await field(page, 'Dice').fill('4d6kh3');
  await expect(page.getByRole('group', { name: 'Odds' })).toContainText('12.24 on average · exact odds');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText(/4d6kh3 = \d+/);
  await expect(log(page).getByRole('img', { name: /not counted/ })).toHaveCount(1);

  await field(page, 'Dice').fill('2d6>=7');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('(2d6)>=7');
  await expect(field(page, 'Dice')).toHaveValue('2d6>=7');
  await expect(button(page, 'Undo “Roll 4d6kh3”')).toBeEnabled();
});

test('a file that is no campaign is refused by name', async ({ page, sixwatch }) => {
  const path = join(sixwatch.home, 'notes.sixwatch');
  writeFileSync(path, 'Buy more dice.');
  await sixwatch.start();
  await page.getByRole('button', { name: 'Open a file' }).click();
  await field(page, 'Path of the file').fill(`"${path}"`);
  await button(page, 'Open').click();
  await expect(page.getByRole('alert')).toContainText('notes.sixwatch is not a Sixwatch campaign');
});
