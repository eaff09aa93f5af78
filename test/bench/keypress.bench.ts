import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import Database from 'better-sqlite3';
import { call } from '../e2e/calls.ts';
import { expect, test } from '../e2e/harness.ts';
import { runCli } from '../hosts/built.ts';

const MOST_MS = 50;
const FIGHTERS = 60;
const LOG_LINES = 200_000;
const WARMING = 3;
const TURNS = 25;
/** Most attacks stand, since an undo rewinds the dice, and every attack would then roll the same. */
const UNDO_EVERY = 4;
const PAUSE_MS = 150;

/** Repeats the lines that the log has, sums and all, until it is long. */
function lengthenLog(path: string) {
  const db = new Database(path);
  const columns = (db.pragma('table_info(log)') as { name: string }[]).map(({ name }) => name).slice(1);
  const count = () => db.prepare('SELECT count(*) FROM log').pluck().get() as number;
  const repeat = db.prepare(`INSERT INTO log (${columns.join()}) SELECT ${columns.join()} FROM log LIMIT ?`);
  while (count() < LOG_LINES) repeat.run(LOG_LINES - count());
  db.close();
}

/** With the first creature that stands in the roster one by one, as those of a horde do not. */
async function beginBattle(page: Page) {
  const cast = await call(page, 'character.list', { templates: true });
  const others = FIGHTERS - cast.filter(({ role }) => role === 'pc').length;
  const kinds = [...cast.filter(({ role }) => role === 'template'), { id: null, name: 'Raider' }];
  for (const { id: creatureId, name } of kinds) {
    const joining = [
      { creatureId, name, count: FIGHTERS / 2, side: 'foes' },
      { creatureId, name, count: others - FIGHTERS / 2, side: 'party' },
    ];
    await call(page, 'fight.bringIn', { joining });
    if ((await call(page, 'fight.view', { offersFor: null }))?.fighters.length === FIGHTERS) return;
    await call(page, 'history.undo', {});
  }
}

/**
 * From the key's own time stamp to the end of the frame that first shows its result: a change in the log, which comes
 * with that of the roster, or else a question. With `opens`, the result is the line to type in.
 */
async function timed(page: Page, key: string, opens = false) {
  await page.evaluate((opensLine) => {
    const log = document.querySelector('[aria-label="Log"]')!;
    const dialog = () => document.querySelector('dialog[open], [role="dialog"]');
    // A second question takes the place of the first, in the same dialog.
    const before = dialog()?.textContent;
    const painted = new Promise<number>((resolve) => {
      let pressedAt = 0;
      addEventListener('keydown', (event) => (pressedAt = event.timeStamp), { capture: true, once: true });
      const watcher = new MutationObserver((changes) => {
        const isLogged = !opensLine && changes.some(({ target }) => log.contains(target));
        if (!pressedAt || !(isLogged || (dialog() && dialog()!.textContent !== before))) return;
        watcher.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - pressedAt);
          port2.postMessage(null);
        });
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
      setTimeout(() => resolve(NaN), 5000);
    });
    Object.assign(window, { painted });
  }, opens);
  await page.keyboard.press(key);
  const cost = await page.evaluate<number>('painted');
  expect(cost, `a result of ${key}`).not.toBeNaN();
  // As quick as a practised GM.
  await page.waitForTimeout(PAUSE_MS);
  return cost;
}

/** Damage, its undo, an attack where one can be made, and the next turn. */
async function playTurn(page: Page, turn: number, costs: [string, number][]) {
  async function press(what: string, key: string) {
    costs.push([what, await timed(page, key)]);
    while (await page.getByRole('dialog').isVisible()) costs.push(['answer', await timed(page, 'Enter')]);
  }
  const { fighters, acting } = (await call(page, 'fight.view', { offersFor: null }))!;
  costs.push(['line', await timed(page, 'd', true)]);
  await page.keyboard.type(`1 ${fighters.find(({ out }) => !out)!.name}`);
  await page.waitForTimeout(PAUSE_MS);
  await press('damage', 'Enter');
  await press('undo', 'u');
  const { offers } = fighters.find(({ id }) => id === acting[0])!;
  if (offers.find(({ attacks }) => attacks)?.blocked === null) {
    costs.push(['line', await timed(page, 'a', true)]);
    await press('attack', 'Enter');
    if (turn % UNDO_EVERY === 0) await press('undo', 'u');
  }
  await press('next', 'n');
}

const percentile = (costs: number[], share: number) =>
  costs.toSorted((a, b) => a - b)[Math.ceil(costs.length * share) - 1];

for (const { id: ruleset } of JSON.parse(runCli(tmpdir(), ['rulesets', '--json']).stdout)) {
  test(`${ruleset}: a key press, with ${FIGHTERS} fighters and a long log`, async ({ page, sixwatch }) => {
    sixwatch.cli('new', 'war.sixwatch', '--ruleset', ruleset);
    await sixwatch.start('war.sixwatch');
    await beginBattle(page);
    await sixwatch.quit();
    lengthenLog(join(sixwatch.home, 'war.sixwatch'));
    await sixwatch.start('war.sixwatch');
    await expect(page.getByRole('list', { name: 'Order of play' }).getByRole('listitem')).toHaveCount(FIGHTERS);

    for (let turn = 0; turn < WARMING; turn++) await playTurn(page, turn, []);
    const costs: [string, number][] = [];
    for (let turn = 0; turn < TURNS; turn++) await playTurn(page, turn, costs);

    // Opening a line asks nothing of the main process, and would flatter the figure.
    const results = costs.flatMap(([what, cost]) => (what === 'line' ? [] : cost));
    const medians = [...Map.groupBy(costs, ([what]) => what)].map(
      ([what, own]) =>
        `${what} ${percentile(
          own.map(([, cost]) => cost),
          0.5,
        ).toFixed(0)}`,
    );
    const worst = percentile(results, 0.95);
    console.log(
      `${ruleset}: 95% of ${results.length} presses within ${worst.toFixed(0)} ms. Medians: ${medians.join(', ')}.`,
    );
    expect(worst).toBeLessThan(MOST_MS);
  });
}
