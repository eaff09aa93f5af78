import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, pick, region, typeFaces, useRealDice, write } from './window.ts';

const actor = (page: Page) => region(page, 'Actor');
const chances = (page: Page) => actor(page).getByRole('group', { name: 'Chances' });

/** Leaves the party one character, and gives their id. */
async function keepOnly(page: Page, name: string) {
  const party = (await call(page, 'character.list', { templates: false })).filter(({ role }) => role === 'pc');
  for (const { id } of party.filter((one) => one.name !== name)) await call(page, 'character.delete', { id });
  return party.find((one) => one.name === name)!.id;
}

test('Zombie Run: three zombies bite a survivor of Reaction 2', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'streets.sixwatch', '--ruleset', 'zombie-run');
  await sixwatch.start('streets.sixwatch');
  await call(page, 'character.edit', { id: await keepOnly(page, 'Wren'), sheet: { reaction: 2 } });
  await go(page, 'Run');
  await useRealDice(page, 'Everyone');
  await button(page, 'Start a fight').click();
  await page.getByRole('dialog').getByText('Walker', { exact: true }).click();
  await page.getByRole('spinbutton', { name: 'How many: Walker' }).fill('3');
  await button(page, 'Start the fight').click();
  await typeFaces(page, 'Panic for Wren', '6');
  await expect(chances(page)).toContainText(/hits [\d.]+%.*kills [\d.]+%/);

  for (const place of ['at short', 'around Wren']) {
    await button(page, 'All nearer').click();
    await expect(region(page, 'Log')).toContainText(`now 3 ${place}`);
  }
  await pick(actor(page), 'End turn');
  await expect(chances(page)).toBeEmpty();
  await button(actor(page), 'End turn').click();
  await expect(chances(page)).toContainText('bites 45.4%');
  await expect(chances(page)).not.toContainText('Estimate');
});

test('Warped: equal fighters hit 47.5% of the time, until a modifier tips it', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('moor.sixwatch');
  // A sellsword's attack is rated the same as Brannoc's defence, and neither has rolled yet.
  const id = await keepOnly(page, 'Brannoc');
  await call(page, 'character.edit', { id, role: 'npc' });
  const joining = [
    { creatureId: null, name: 'Sellsword', count: 1, side: 'party' },
    { creatureId: id, name: 'Brannoc', count: 1 },
  ];
  await call(page, 'fight.bringIn', { joining });
  await go(page, 'Run');
  await pick(actor(page), 'Attack');
  await expect(chances(page)).toContainText('hits 47.5%');
  await expect(chances(page)).toContainText('risks a riposte 13.8%');

  await write(field(actor(page), 'Modifier'), '1');
  await expect(chances(page)).toContainText('hits 52.5%');
});
