import { call } from './calls.ts';
import { expect, test } from './harness.ts';

const COUNT = 700;

test('a long list draws few rows, yet scrolling, keys and a menu reach them all', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'long.sixwatch', '--empty');
  await sixwatch.start('long.sixwatch');
  const tables = Array.from({ length: COUNT }, (_, at) => ({
    name: `Omens ${at + 1}`,
    dice: 'd6',
    rows: [{ min: 1, max: 6, entry: { text: 'Crows', creatures: [] } }],
  }));
  const { ids } = await call(page, 'table.add', { tables });
  const screens = page.getByRole('navigation', { name: 'Screens' });
  await screens.getByRole('button', { name: 'Tables' }).click();
  const list = page.getByRole('region', { name: 'Tables', exact: true });
  const row = (number: number) =>
    list.getByRole('listitem').filter({ has: page.getByText(`Omens ${number}`, { exact: true }) });
  await expect(row(1)).toBeInViewport();
  expect(await list.getByRole('listitem').count()).toBeLessThan(COUNT / 4);

  await list.locator('.scroll').evaluate((scroller) => (scroller.scrollTop = scroller.scrollHeight / 2));
  await expect(row(355)).toBeInViewport();
  await row(355).click();
  await list.locator('.scroll').evaluate((scroller) => (scroller.scrollTop = scroller.scrollHeight));
  await expect(row(COUNT - 1)).toBeInViewport();

  await list.getByRole('searchbox').fill('omens 55');
  await page.keyboard.press('ArrowDown');
  await list.getByRole('searchbox').fill('omens 550');
  await page.keyboard.press('Enter');
  await list.getByRole('searchbox').fill('');
  await expect(row(550).getByRole('button')).toHaveAttribute('aria-current', 'true');
  await screens.getByRole('button', { name: 'Bestiary' }).click();

  await page.getByRole('button', { name: 'Random NPC' }).click();
  await page.getByRole('button', { name: 'NPC tables' }).click();
  const menu = page.getByRole('combobox', { name: 'Table of secrets' });
  await menu.focus();
  await expect(menu.getByRole('option', { name: 'Omens' })).toHaveCount(COUNT);
  await menu.selectOption({ label: 'Omens 600' });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'NPC tables' }).click();
  await expect(menu).toHaveValue(String(ids[599]));
});

test('the log brings earlier lines as the GM scrolls back, and a new line returns it to the end', async ({
  page,
  sixwatch,
}) => {
  sixwatch.cli('new', 'long.sixwatch', '--empty');
  await sixwatch.start('long.sixwatch');
  for (let sides = 101; sides <= 200; sides++) await call(page, 'dice.roll', { dice: `d${sides}` });
  const log = page.getByRole('region', { name: 'Log' });
  const line = (dice: string) => log.getByRole('listitem').filter({ hasText: dice });
  await expect(line('d200')).toBeInViewport();
  await expect(line('d170')).toHaveCount(0);

  await log.evaluate((scroller) => (scroller.scrollTop = -scroller.scrollHeight));
  await expect(line('d170')).toHaveCount(1);
  await expect(line('d171')).toBeInViewport();
  await expect(line('d140')).toHaveCount(0);

  const earlier = log.getByRole('button', { name: 'Show earlier lines' });
  await earlier.focus();
  await expect(earlier).toBeInViewport();
  await expect(line('d140')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(line('d140')).toHaveCount(1);

  await earlier.blur();
  await call(page, 'dice.roll', { dice: 'd201' });
  await expect(line('d201')).toBeInViewport();
  await expect(line('d171')).toHaveCount(0);

  await test.step('a taller window keeps enough lines to fill it', async () => {
    await page.setViewportSize({ width: 1280, height: 1200 });
    await expect(line('d171')).toBeInViewport();
    const drawn = await line('d171').elementHandle();
    await call(page, 'dice.roll', { dice: 'd202' });
    await expect(line('d202')).toBeInViewport();
    await expect(log.getByRole('listitem')).toHaveCount(50);
    expect(await drawn!.evaluate((element) => element.isConnected)).toBe(true);
  });
});

test('the menu of targets holds every foe of a battle once it is reached', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'war.sixwatch', '--ruleset', 'minimal-d6');
  await sixwatch.start('war.sixwatch');
  const cast = await call(page, 'character.list', { templates: true });
  const { id: creatureId, name } = cast.find(({ role }) => role === 'template')!;
  const joining = ['foes', 'party'].map((side) => ({ creatureId, name, side, count: side === 'foes' ? 24 : 20 }));
  await call(page, 'fight.bringIn', { joining });
  const actor = page.getByRole('region', { name: 'Actor' });
  const menu = actor.getByRole('combobox', { name: 'Target' });
  await menu.focus();
  const twentieth = menu.getByRole('option').nth(19);
  const foe = (await twentieth.textContent())!;
  await menu.selectOption({ label: foe });
  await expect(actor.getByRole('button', { name: `Attack ${foe}` })).toBeVisible();
});
