import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './harness.ts';
import { button, choice, clickCell, field, go, region, typeFaces, useRealDice } from './window.ts';

const manual = readFileSync(new URL('../../docs/getting-started.md', import.meta.url), 'utf8');
const [MAP, TABLE] = [...manual.matchAll(/```text\n(.*?)```/gs)].map(([, text]) => text.replace(/^ {3}/gm, ''));

/** Saves one of the manual's pictures, under `npm run screenshots`. */
async function picture(page: Page, name: string, colorScheme: 'light' | 'dark' = 'light') {
  const folder = process.env.SIXWATCH_SCREENSHOTS;
  if (!folder) return;
  await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
  await page.mouse.move(0, 0);
  await page.evaluate('document.activeElement.blur(); document.fonts.ready');
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await page.screenshot({ path: join(folder, `${name}.webp`), type: 'webp', quality: 85, animations: 'disabled' });
}

async function dropFile(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const held = new DataTransfer();
      held.items.add(new File([text], name));
      return held;
    },
    [name, text],
  );
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('a newcomer follows the getting-started page', async ({ page, sixwatch }) => {
  const log = region(page, 'Log');
  const encounter = page.getByRole('article', { name: 'Encounter' });
  const partyAt = (cell: string) => page.getByRole('img', { name: `The party, at ${cell}` });
  writeFileSync(join(sixwatch.home, 'settings.json'), '{}');
  await sixwatch.start();

  await test.step('an evening in the sample', async () => {
    await page.getByRole('button', { name: 'Open the sample' }).click();
    await expect(region(page, 'Tour')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(region(page, 'Tour')).toBeHidden();
    await expect(partyAt('8I')).toBeVisible();
    await useRealDice(page, 'Everyone');

    await clickCell(page, '7I');
    await typeFaces(page, 'Encounter check', '1');
    await typeFaces(page, 'Páramo encounters', '5');
    await expect(region(page, 'Here').locator('tbody tr').nth(4)).toContainText(/used/i);
    await picture(page, 'run');

    await button(encounter, 'Let it pass').click();
    await clickCell(page, '6H');
    await typeFaces(page, 'Encounter check', '1');
    await typeFaces(page, 'rolls 1d6: Páramo encounters', '5');
    await typeFaces(page, '1d4 zombies', '2');
    await button(encounter, 'Fight').click();
    await button(page, 'Attack Zombie 1').click();
    await typeFaces(page, 'Amaya rolls', '3');
    await expect(field(page, 'HP of Zombie 1')).toHaveValue('1');
    await expect(region(page, 'Actor')).toContainText('%');
    // The afternoon's is the widest clock, and must leave room to read what is due next.
    const wait = page.getByRole('note', { name: 'Next' }).getByText('Sunset');
    expect(await wait.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    await picture(page, 'fight', 'dark');

    await button(log, /d6 3/).click();
    await button(page.getByRole('dialog'), /\b4\b/).click();
    await expect(log).toContainText('Zombie 1 falls');

    for (let step = 0; step < 7; step++) await page.keyboard.press('Control+z');
    await expect(page.getByRole('timer')).toHaveText('Day 1 · Morning');
    await expect(partyAt('8I')).toBeVisible();
    await useRealDice(page, 'Nobody');
  });

  await test.step('a look at Prep', async () => {
    await go(page, 'Map');
    await clickCell(page, '3B');
    await expect(field(page, 'Name')).toHaveValue('Santa Brígida');
    await picture(page, 'map');
    await go(page, 'Print');
    await expect(page.getByRole('article')).toContainText('La Locutora');
    await picture(page, 'print');
  });

  await test.step('a campaign of one’s own', async () => {
    await button(page, 'Campaign and settings').click();
    await button(page, 'Close the campaign').click();
    await page.getByRole('button', { name: 'New campaign' }).click();
    await field(page, 'Name').fill('Salt Marsh');
    await button(page, 'Create').click();

    await go(page, 'Map');
    await dropFile(page, 'marsh.txt', MAP);
    await button(page, 'Import').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    await go(page, 'Tables');
    await button(page, 'Paste a table').click();
    await field(page, 'The table’s text').fill(TABLE);
    await choice(page, 'Attach to').selectOption('Swamp (2 cells)');
    await field(page, 'Chance').fill('2 in 6');
    await button(page, 'Add the table').click();
    await expect(page.getByRole('dialog')).toBeHidden();

    await go(page, 'Run');
    await expect(partyAt('0101')).toBeVisible();
    await clickCell(page, '0102');
    await expect(partyAt('0102')).toBeVisible();
    await expect(region(page, 'Here')).toContainText(/2 in 6.*Marsh encounters/s);
    await expect(log).toContainText('Encounter check');
  });
});
