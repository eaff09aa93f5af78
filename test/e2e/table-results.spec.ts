import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, region, typeFaces, useRealDice, write } from './window.ts';

const entry = (text: string) => ({ text, creatures: [] });

test('a table is rolled from Run, and its result is pinned, found again and fought', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /^Open the sample/).click();
  await expect(region(page, 'Here')).toBeVisible();
  const lairs = [
    { entry: entry('An empty den'), more: [entry('Old bones')], weight: 3 },
    { entry: entry('1d4 [[Beasts]] in a hollow'), more: [entry('A silver bell')], once: true },
  ];
  await call(page, 'table.add', {
    tables: [
      { name: 'Lairs', dice: '', weighted: true, columns: ['Within', 'Hoard'], rows: lairs },
      { name: 'Beasts', dice: 'd2', rows: [{ min: 1, max: 2, entry: entry('[[Bog hound|bog hounds]]') }] },
    ],
  });
  await call(page, 'character.create', { role: 'template', name: 'Bog hound', from: 'plain' });
  await useRealDice(page, 'Everyone');

  await button(page, 'Table').click();
  await write(field(page, 'Modifier'), '+2');
  await field(page, 'Find a table').fill('lai');
  await page.keyboard.press('Enter');
  await typeFaces(page, 'Lairs', '2');
  await typeFaces(page, '1d4: 1d4', '3');
  await typeFaces(page, 'Beasts', '1');
  const result = page.getByRole('article', { name: 'Result', exact: true });
  await expect(result).toContainText('Within: 3 bog hounds in a hollow');
  await button(result, 'Pin to a cell or a note').click();
  await button(result, /where the party is$/).click();
  await page.keyboard.press('Escape');
  await expect(region(page, 'Here').getByRole('article', { name: 'Pinned result' })).toContainText('A silver bell');

  await useRealDice(page, 'Nobody');
  await go(page, 'Tables');
  await page.getByRole('button', { name: /^Lairs/ }).click();
  await expect(result).toContainText('Rolled 4');
  await button(result, 'Fight them').click();
  await expect(page.getByText('Bog hound 3').first()).toBeVisible();
});
