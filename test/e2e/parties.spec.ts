import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, region } from './window.ts';

test('a party splits, shares one clock, and rejoins', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.sample', {});
  const { mapId } = (await call(page, 'party.where', {})) ?? { mapId: 0 };
  for (const scope of [
    { kind: 'map', target: '' },
    { kind: 'path', target: 'road' },
  ] as const)
    await call(page, 'map.setRule', { mapId, scope, chance: { in: 0, of: 6 } });
  await call(page, 'party.place', { at: '4D' });

  await button(page, 'Split').click();
  const dialog = page.getByRole('dialog', { name: 'Split the party' });
  await dialog.getByRole('checkbox').first().check();
  await field(dialog, 'The new party’s name').fill('Scouts');
  await button(dialog, 'Split off').click();
  await button(page, 'Move to 4E').click();
  await expect(page.getByRole('img', { name: 'Scouts, at 4E' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'The party, at 4D' })).toBeVisible();
  await expect(region(page, 'The party').getByRole('listitem')).toHaveCount(1);

  const inHand = page.getByRole('group', { name: 'The party in hand' });
  await button(inHand, /^The party 4D · .* behind$/).click();
  await expect(button(page, 'Catch up')).toBeVisible();
  await button(page, 'Move to 4E').click();
  await expect(inHand).not.toContainText('behind');
  await button(page, 'Rejoin').click();
  await expect(inHand).toBeHidden();

  await button(page, 'Who is here').click();
  const card = page.getByRole('article', { name: 'The party' });
  await button(card, 'Place').click();
  await field(card, 'Cell').fill('3B');
  await button(card, 'Put them there').click();
  await expect(card).toContainText('3B, Santa Brígida');
});

test('four investigators act at once', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.new', { name: 'Arkham', ruleset: 'drudgeons', kit: true });
  await go(page, 'Run');
  await button(page, 'Act at once').click();
  const dialog = page.getByRole('dialog', { name: 'Act at once' });
  await choice(dialog, 'Everyone’s action').selectOption('Investigate');
  await button(dialog, 'Act').click();
  await expect(dialog).toBeHidden();
  expect(await call(page, 'clock.view', {})).toMatchObject({ day: 1, partIndex: 1 });
});
