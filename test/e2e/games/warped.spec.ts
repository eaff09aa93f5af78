import type { Page } from '@playwright/test';
import { expect, test } from '../harness.ts';
import { button, choice, field, go, pick, region, typeFaces, useRealDice, write } from '../window.ts';

const log = (page: Page) => region(page, 'Log');
const actor = (page: Page) => region(page, 'Actor');
const question = (page: Page) => page.getByRole('dialog', { name: 'A question' });
const roster = (page: Page) => page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
const nextUp = (page: Page) => page.getByRole('figure', { name: 'Attacked next' });

test('Warped: a character is bought, fights two rounds, and faces the aftermath', async ({ page, sixwatch }) => {
  test.slow();
  sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('moor.sixwatch');

  await test.step('creation says why it refuses a skill', async () => {
    await go(page, 'Party');
    await button(page, 'New character').click();
    const form = page.getByRole('dialog');
    await field(form, 'Name').fill('Tamsin');
    await write(field(form, 'Will'), '2');
    const rank = form.getByRole('textbox', { name: /^Rank/ }).first();
    await write(rank, '5');
    await expect(form.getByRole('alert')).toContainText('Swords is primary, so at level 1 it stops at 4.');
    await write(rank, '4');
    await expect(form.getByRole('status')).toContainText('37 skill points left');
    await button(form, 'Create').click();
    await expect(form).toBeHidden();
  });

  await test.step('one form takes the stances, and the defences give the order', async () => {
    await go(page, 'Run');
    await useRealDice(page, 'Everyone');
    await button(page, 'Start a fight').click();
    await page.getByRole('dialog').getByText('Moor wolf').click();
    await page.getByRole('spinbutton', { name: 'How many: Moor wolf' }).fill('2');
    await button(page, 'Start the fight').click();
    await button(page, 'Take stances').click();
    for (const name of ['Ysolde', 'Wren', 'Mother Odile'])
      await choice(question(page), `Target of ${name}`).selectOption('Nobody');
    await choice(question(page), 'Stance of Tamsin').selectOption('Aggressive');
    await choice(question(page), 'Target of Tamsin').selectOption('Moor wolf 2');
    await choice(question(page), 'Target of Moor wolf 2').selectOption('Tamsin');
    await button(page, 'Go on').click();
    await typeFaces(page, 'Brannoc rolls', '18');
    await typeFaces(page, 'Tamsin rolls', '2');
    await typeFaces(page, 'Moor wolf 1 rolls', '12');
    await typeFaces(page, 'Moor wolf 2 rolls', '7');
    await expect(roster(page).first()).toContainText('Moor wolf 2');
    await expect(nextUp(page)).toContainText('Tamsin, defence 5');
  });

  await test.step('a wound lands on the body, and a scramble shakes off its stagger', async () => {
    await button(page, 'Attack Tamsin').click();
    await typeFaces(page, 'The best opening', '12');
    await typeFaces(page, 'Attack, against 5', '9');
    await typeFaces(page, 'Damage Tolerance, against 12', '13');
    await expect(log(page)).toContainText('Tamsin takes a 7-point wound to the chest');
    await expect(roster(page).filter({ hasText: 'Stagger 3' })).toContainText('Tamsin');
    await expect(actor(page).getByRole('figure', { name: 'Body' })).toContainText('chest: 7');
    await pick(actor(page), 'Scramble');
    await button(actor(page), 'Scramble').click();
    await typeFaces(page, 'Tamsin rolls', '15');
    await expect(log(page)).toContainText('Tamsin defends at 17');
  });

  await test.step('a clumsy bite is riposted', async () => {
    await pick(actor(page), 'Hold');
    await button(page, 'Hold').click();
    await button(page, 'Attack Brannoc').click();
    await typeFaces(page, 'The best opening', '1');
    await typeFaces(page, 'Attack, against 23', '2');
    await button(page, /^Riposte/).click();
    await typeFaces(page, 'The best opening', '19');
    await typeFaces(page, 'Riposte, against 15', '20');
    await typeFaces(page, 'Damage Tolerance', '3');
    await expect(log(page)).toContainText('Moor wolf 1 falls unconscious');
    for (const name of ['Wren', 'Mother Odile', 'Ysolde']) {
      await expect(actor(page).getByRole('heading')).toHaveText(name);
      await pick(actor(page), 'Hold');
      await button(page, 'Hold').click();
    }
  });

  await test.step('the second round remembers the picks of the first', async () => {
    await expect(page.getByRole('heading', { name: 'Round 2', level: 2 })).toBeVisible();
    await button(page, 'Take stances').click();
    await expect(choice(question(page), 'Stance of Tamsin')).toHaveValue('aggressive');
    await button(page, 'Go on').click();
    await typeFaces(page, 'Brannoc rolls', '10');
    await typeFaces(page, 'Tamsin rolls', '1');
    await typeFaces(page, 'Moor wolf 2 rolls', '6');
    await button(page, 'Attack Tamsin').click();
    await typeFaces(page, 'The best opening', '15');
    await typeFaces(page, 'Attack, against 4', '2');
    await typeFaces(page, 'Damage Tolerance', '18');
    await button(page, 'Attack Moor wolf 2').click();
    await typeFaces(page, 'The best opening', '10');
    await typeFaces(page, 'Attack, against 9', '14');
    await typeFaces(page, 'Damage Tolerance', '2');
    await expect(page.getByText('The party holds the field')).toBeVisible();
  });

  await test.step('eleven points of wounds call for a death test', async () => {
    await button(page, 'End the fight').click();
    await expect(log(page)).toContainText('Tamsin must make a death test');
    await region(page, 'The party')
      .getByRole('button', { name: /Tamsin/ })
      .first()
      .click();
    await button(page, 'Death test').click();
    await typeFaces(page, 'Tamsin rolls', '4');
    await button(page, /^Mother Odile tends them/).click();
    await typeFaces(page, 'Mother Odile rolls', '6');
    await expect(log(page)).toContainText('Mother Odile saves Tamsin');
  });
});
