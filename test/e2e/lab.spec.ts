import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, undo, write } from './window.ts';

const result = (page: Page) => region(page, 'Result');
const headline = (page: Page) => result(page).getByRole('heading', { level: 2 });
const outdated = (page: Page) => page.getByText('Something has changed since this result');
const differences = (page: Page, name: string) =>
  page.getByRole('table', { name: 'Differences' }).getByRole('row', { name });

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), mimeType: 'text/plain', buffer: readFileSync(await file.path()) };
}

async function open(page: Page, name: RegExp) {
  await button(page, 'Open').click();
  await button(page.getByRole('dialog'), name).click();
}

test('the lab compares two sets of Options, and two versions of a ruleset file', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'any.sixwatch', '--ruleset', 'freeform');
  await sixwatch.start('any.sixwatch');
  await go(page, 'Playtest');
  await expect(page.getByText('leaves every blow to you')).toBeVisible();

  await page.getByLabel('Scenario file').setInputFiles('docs/scenarios/three-lines.yaml');
  await expect(choice(page, 'Rules')).toHaveValue('three-lines');
  await button(page, 'Compare rules').click();
  await choice(page, 'Fights').selectOption('100 fights each');
  await button(page, 'Compare').click();
  await expect(headline(page)).toHaveText('No clear difference');
  await expect(differences(page, 'Rounds')).toContainText(/0\.00 −.*No$/);

  await choice(page, 'Vary an option').selectOption('Armour');
  await expect(outdated(page)).toBeVisible();
  await choice(page, 'Armour in B').selectOption('flat');
  await choice(page, 'Fights').selectOption('1,000 fights each');
  await button(page, 'Compare').click();
  await expect(headline(page)).toHaveText('The two versions differ', { timeout: 60_000 });
  await expect(differences(page, 'Rounds')).toContainText('Yes');
  await expect(result(page).getByRole('heading', { name: /^[AB] · Armour: / })).toHaveCount(2);
  await expect(outdated(page)).toBeHidden();
  expect(String((await downloaded(page, 'Export CSV')).buffer)).toMatch(/second less first,mean rounds,.*,yes/);

  await page.getByLabel('Scenario file').setInputFiles('docs/scenarios/two-d6-under.yaml');
  await expect(choice(page, 'Rules in B')).toHaveValue('two-d6-under');
  const offer = (text: string) =>
    page
      .getByLabel('File for Rules in B')
      .setInputFiles({ name: 'b.yaml', mimeType: 'text/yaml', buffer: Buffer.from(text) });
  await offer('Dear diary');
  await expect(page.getByText(/^Version B: .*mistake/)).toBeVisible();
  await expect(button(page, 'Compare')).toBeDisabled();
  await offer(readFileSync('main/rulesets/files/two-d6-under.yaml', 'utf8').replace('base_ac: 7', 'base_ac: 4'));
  await choice(page, 'Fights').selectOption('100 fights each');
  await button(page, 'Compare').click();
  await expect(result(page)).toContainText('B · 2d6 Under, the other version');
  await expect(differences(page, 'Rounds')).toContainText('Yes');
});

test('a fight is set up, played, read, swept, saved and shared', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await go(page, 'Playtest');
  await expect(button(page, 'Simulate')).toBeDisabled();
  await button(page, 'Add to The foes').click();
  await field(page, 'Find a character or a creature').fill('zombie');
  await page.keyboard.press('Enter');
  await write(field(page, 'How many: Zombie'), '900');
  await expect(page.getByText('must be from 0 to 500')).toBeVisible();
  await write(field(page, 'How many: Zombie'), '8');
  await button(page, /^Tactics of The party/).click();
  await pick(page, 'At 50%');
  await page.keyboard.press('Escape');

  await choice(page, 'Fights').selectOption('100,000 fights');
  await button(page, 'Simulate').click();
  await expect(page.getByText(/^[1-9][\d,]* of 100,000$/)).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(headline(page)).toHaveText('Who would win?');

  await choice(page, 'Fights').selectOption('100 fights');
  await button(page, 'Simulate').click();
  await expect(headline(page)).toHaveText(/^\d+% of fights go to the /);
  await expect(result(page)).toContainText('The party: fled from');
  await expect(page.getByRole('list', { name: 'Chance to fall' }).getByRole('listitem')).toContainText([
    'Amaya',
    'Bruno',
    'Inés',
    'Tito',
    'Zombie, each of 8',
  ]);
  const figures = await result(page).innerText();
  await button(page, 'The worst fight').click();
  await expect(page.getByRole('dialog')).toContainText('won by the foes');
  await expect(page.getByRole('list', { name: 'The fight’s log' })).toContainText(/Zombie \d hits/);
  await page.keyboard.press('Escape');

  await write(field(page, 'Name of the scenario'), 'The horde');
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
  const file = await downloaded(page, 'Export');
  await go(page, 'Party');
  await go(page, 'Playtest');
  await expect(result(page)).toHaveText(figures, { useInnerText: true });
  await expect(outdated(page)).toBeHidden();
  const [amaya] = await call(page, 'character.list', { templates: false });
  await call(page, 'character.edit', { id: amaya!.id, name: 'Amaya the Bold' });
  await expect(outdated(page)).toBeVisible();
  await undo(page);
  await expect(outdated(page)).toBeHidden();

  await button(page, 'Sweep numbers').click();
  await choice(page, 'Fights').selectOption('100 fights each');
  await button(page, 'Sweep').click();
  await expect(headline(page)).toHaveText(/^The party can take [2-8] × Zombie$/);
  await expect(page.getByRole('table', { name: 'The sweep’s figures' }).getByRole('row')).toHaveCount(11);

  await write(field(page, 'How many: Zombie'), '3');
  await open(page, /^The bandits’ lair/);
  await expect(field(page, 'Name of the scenario')).toHaveValue('The bandits’ lair');
  await open(page, /^The horde as you left it/);
  await expect(field(page, 'How many: Zombie')).toHaveValue('3');

  await page.getByLabel('Scenario file').setInputFiles(file);
  await expect(button(page, 'Saved')).toBeVisible();
  await button(page, 'Who wins').click();
  await button(page, 'Simulate').click();
  await expect(result(page)).toHaveText(figures, { useInnerText: true });
});
