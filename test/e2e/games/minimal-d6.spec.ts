import type { Page } from '@playwright/test';
import { expect, test } from '../harness.ts';
import { button, choice, field, go, pick, region, typeFaces, useRealDice, write } from '../window.ts';

const log = (page: Page) => region(page, 'Log');
const actor = (page: Page) => region(page, 'Actor');
const countdowns = (page: Page) => page.getByRole('figure', { name: 'Countdowns' });

async function turn(page: Page, name: string, action: string, target?: string) {
  await expect(actor(page).getByRole('heading')).toHaveText(name);
  await pick(actor(page), action);
  if (target) await choice(actor(page), 'Target').selectOption(target);
  await button(actor(page), target ? `${action} ${target}` : action).click();
}

test('a new seer helps the party through two rounds with a basilisk', async ({ page, sixwatch }) => {
  test.slow();
  sixwatch.cli('new', 'hills.sixwatch', '--ruleset', 'minimal-d6');
  await sixwatch.start('hills.sixwatch');

  await test.step('a character that the dice could not give is refused, with the reason', async () => {
    await go(page, 'Party');
    await button(page, 'New character').click();
    const form = page.getByRole('dialog');
    await field(form, 'Name').fill('Wren');
    await pick(form, 'Written in');
    await write(field(form, 'Own SP'), '2');
    await expect(form.getByRole('alert')).toContainText('2 SP come with 1 spell');
    await form.getByRole('checkbox', { name: /^Scry/ }).check();
    await expect(form.getByRole('alert')).toContainText('2 dice give 4 HP, not 8');
    await write(field(form, 'Own HP'), '4');
    await choice(form, 'Weapon').selectOption('Spear');
    await button(form, 'Create').click();
    await expect(page.getByRole('article', { name: 'Wren' })).toContainText('Initiate');
  });

  await test.step('in the first round, the gaze starts a countdown', async () => {
    await go(page, 'Run');
    await useRealDice(page, 'Everyone');
    await button(page, 'Roll the table').click();
    await typeFaces(page, 'Under the old hills', '7');
    await button(page, 'Fight').click();
    await typeFaces(page, 'The party rolls', '2');
    await typeFaces(page, 'The foes rolls', '5');

    await turn(page, 'Hild Marrow', 'Attack', 'Basilisk');
    await typeFaces(page, 'Hild Marrow rolls', '3');
    await turn(page, 'Pell', 'Aim');
    await turn(page, 'Ysolde Quill', 'End turn');
    await turn(page, 'Wren', 'Scry');
    await field(page.getByRole('dialog'), 'One word').fill('Mirror');
    await button(page, 'Go on').click();
    await turn(page, 'Basilisk', 'Gaze', 'Hild Marrow');
    await typeFaces(page, 'Turns until stone', '4');
    await expect(countdowns(page)).toContainText(/Hild Marrow: turns to stone\s*in 3 turns/);
    await turn(page, 'Brother Osk', 'End turn');
    await typeFaces(page, 'The party rolls', '1');
    await typeFaces(page, 'The foes rolls', '6');
    await expect(countdowns(page)).toContainText('in 2 turns');
  });

  await test.step('in the second, a bite poisons and a salve frees the half-turned', async () => {
    await turn(page, 'Pell', 'Attack', 'Basilisk');
    await typeFaces(page, 'Aim', '2');
    await typeFaces(page, 'Bow', '3');
    await expect(log(page)).toContainText('+ aim 2 − armour 1 (Warrior) = 4; HP 7 → 3');
    await turn(page, 'Ysolde Quill', 'End turn');
    await turn(page, 'Wren', 'End turn');
    await turn(page, 'Basilisk', 'Attack', 'Wren');
    await typeFaces(page, 'Bite', '2');
    await typeFaces(page, 'lingering poison', '3');
    await expect(page.getByRole('list', { name: 'Order of play' })).toContainText('Lingering poison 3');
    await pick(actor(page), 'Give a remedy');
    await button(actor(page), 'Give a remedy Hild Marrow').click();
    await turn(page, 'Hild Marrow', 'End turn');
    await typeFaces(page, 'The party rolls', '3');
    await typeFaces(page, 'The foes rolls', '2');
    await expect(page.getByRole('heading', { name: 'Round 3', level: 2 })).toBeVisible();
    await expect(actor(page).getByRole('heading')).toHaveText('Hild Marrow');
    await expect(countdowns(page)).toBeHidden();
  });

  await test.step('the sheet holds Scry’s word and the poison', async () => {
    await go(page, 'Party');
    await region(page, 'Party').getByText('Wren', { exact: true }).click();
    await expect(page.getByRole('figure', { name: 'Scry’s words (1 of 4)' })).toContainText('Mirror');
    await expect(field(page, 'Lingering poison')).toHaveValue('3');
  });
});
