import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { call } from '../e2e/calls.ts';
import { expect, test } from '../e2e/harness.ts';
import { benchCampaign, runWithCore } from './campaigns.ts';

const MOST_COMMITS = { 'a move': 3, 'an attack': 3, 'a script’s attack': 3, 'a table roll': 3, 'an undo': 4 };
const MOST_GROWTH = 1.25;
const MOST_SEARCH_GROWTH = 3;
const FRAME_MS = 1000 / 60;
/** Less than this is too little to time. */
const SLACK_MS = 0.05;

/** Every query that the Run screen asks, with its latest input: the real window's, so that no list here goes stale. */
async function queriesOfRun(page: Page) {
  const asked = new Map();
  const hear = (request) => {
    const { name, input } = request.url().endsWith('/call') ? request.postDataJSON() : {};
    if (name !== 'app.readAll') return;
    for (const { name: query, input: given } of input.queries)
      asked.set(JSON.stringify([query, given]), { name: query, input: given });
  };
  page.on('request', hear);
  await page.reload();
  await expect(page.getByRole('region', { name: 'Log' }).getByRole('listitem').first()).toBeVisible();
  await page.waitForTimeout(2000);
  page.off('request', hear);
  return [...asked.values()];
}

test('play, and all that the window asks after it, in a usual campaign and one ten times the size', async ({
  page,
  sixwatch,
}) => {
  await sixwatch.start(benchCampaign(1, sixwatch.home));
  const map = await queriesOfRun(page);
  const { id: creatureId, name } = (await call(page, 'creature.names', {})).find((one) => one.name === 'Bandit')!;
  await call(page, 'fight.bringIn', { joining: [{ creatureId, name, count: 4 }] });
  const fight = await queriesOfRun(page);
  await sixwatch.quit();
  await page.close();
  expect(map.map((query) => query.name)).toContain('travel.here');
  expect(fight.map((query) => query.name)).toContain('fight.view');

  const script = join(import.meta.dirname, 'play-timing.ts');
  const figures = JSON.parse(runWithCore(script, sixwatch.home, JSON.stringify({ map, fight })));
  const bare = figures.find(({ what }) => what === 'bare commit').usual.median;
  for (const { what, usual, large } of figures) {
    const growth = large.median / usual.median;
    const commits = what in MOST_COMMITS ? `, ${(usual.median / bare).toFixed(2)} bare commits` : '';
    const whole =
      what === 'first search'
        ? `; first answer ${large.first.toFixed(0)} ms, all read in ${large.total.toFixed(0)}`
        : '';
    console.log(
      `${what}: ${usual.median.toFixed(2)} ms${commits}; ten times the size, ${large.median.toFixed(2)} ms, ` +
        `${growth.toFixed(2)} times${whole}`,
    );
    if (what in MOST_COMMITS) expect.soft(usual.median / bare, what).toBeLessThanOrEqual(MOST_COMMITS[what]);
    // Filtering by a name is a search of the newest part of the log, which is fuller or emptier by chance.
    if (/search|rare fighter/.test(what)) {
      expect.soft(growth, what).toBeLessThanOrEqual(MOST_SEARCH_GROWTH);
      expect.soft(large.median, what).toBeLessThan(FRAME_MS);
    } else {
      expect.soft(large.median, what).toBeLessThanOrEqual(usual.median * MOST_GROWTH + SLACK_MS);
    }
  }
});
