import type { Page } from '@playwright/test';
import { call, holdCalls } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, region, typeFaces, useRealDice } from './window.ts';

const log = (page: Page) => region(page, 'Log');
const roster = (page: Page) => page.getByRole('list', { name: 'Order of play' });
const actor = (page: Page) => region(page, 'Actor').getByRole('heading', { level: 2 });
const partyAt = (page: Page, cell: string) => page.getByRole('img', { name: `The party, at ${cell}` });
const fighters = async (page: Page) => (await call(page, 'fight.view', {}))!.fighters;
const did = (page: Page, words: string | RegExp) => expect(button(page, /^Undo/)).toContainText(words);

/** Presses a key that opens a line, and answers it. */
async function line(page: Page, key: string, typed: string) {
  await page.keyboard.press(key);
  await page.keyboard.type(typed);
  await page.keyboard.press('Enter');
}

async function fromPalette(page: Page, typed: string, label: string | RegExp) {
  await page.keyboard.press('Control+k');
  await page.keyboard.type(typed);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(label);
  await page.keyboard.press('Enter');
}

async function begin(page: Page, ruleset: string, foes?: string) {
  await call(page, 'app.new', { name: 'Trial', ruleset, kit: true });
  await expect(page).toHaveTitle('Trial · Sixwatch');
  if (!foes) return;
  await call(page, 'roster.join', { text: foes });
  await expect(actor(page)).toBeVisible();
}

test.beforeEach(({ sixwatch }) => sixwatch.start());

test('a party is put on a new map, walks due south and searches for the usual time', async ({ page }) => {
  await begin(page, 'fifth');
  await fromPalette(page, 'new map', 'New map');
  await button(page, 'Create').click();
  await did(page, 'Make the map');
  await go(page, 'Run');
  await expect(button(page, 'Name a cell')).toBeVisible();
  await line(page, 'g', '0505');
  await expect(partyAt(page, '0505')).toBeVisible();
  await line(page, 'g', 's');
  await expect(partyAt(page, '0506')).toBeVisible();

  await page.keyboard.press('m');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(partyAt(page, '0507')).toBeVisible();
  await line(page, 'Shift+G', '0509');
  await expect(button(page, 'Go')).toBeEnabled();
  await page.keyboard.press('j');
  await did(page, '0509');

  await page.keyboard.press('s');
  await expect(button(page, '1 watch')).toBeFocused();
  await page.keyboard.press('Enter');
  await did(page, 'Search for 1 watch');
});

test('an encounter is rolled for, talked to, evaded and pursued by keys', async ({ page }) => {
  await call(page, 'app.sample', {});
  await expect(button(page, 'Move to 8H')).toBeVisible();
  await useRealDice(page, 'Everyone');
  await line(page, 'g', '7I');
  await typeFaces(page, 'Encounter check', '1');
  await typeFaces(page, 'Páramo encounters', '3');
  const encounter = page.getByRole('article', { name: 'Encounter' });
  await expect(button(encounter, 'Talk')).toBeVisible();
  await useRealDice(page, 'Nobody');

  await fromPalette(page, 'roll reaction', 'Roll reaction');
  await expect(button(encounter, 'Reaction')).toBeHidden();
  await page.keyboard.press('a');
  await did(page, 'Roll surprise and distance');
  for (const [key, first, ended] of [
    ['k', '', 'Talked'],
    ['Shift+L', 'The party gets away', 'Evaded'],
    ['Shift+K', 'It ends in pursuit', 'Pursued'],
  ] as const) {
    await page.keyboard.press(key);
    if (first) {
      await expect(button(page, first)).toBeFocused();
      await page.keyboard.press('ArrowDown');
      await expect(page.getByRole('button', { name: /^Roll to / })).toBeFocused();
      await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Enter');
    }
    await expect(encounter).toContainText(ended);
    await page.keyboard.press('u');
    await expect(button(encounter, 'Talk')).toBeVisible();
  }
  await page.keyboard.press('k');
  await expect(button(encounter, 'Fight after all')).toBeVisible();
  await fromPalette(page, 'fight after', 'Fight after all');
  await expect(roster(page)).toBeVisible();
});

test('Page Down and Page Up go from fighter to fighter in a form, and change nothing on the way', async ({ page }) => {
  await begin(page, 'warped', '3 footpads');
  await button(region(page, 'Actor'), 'Take stances').last().click();
  const boxes = page.getByRole('dialog', { name: 'A question' }).locator('tbody td:nth-of-type(1) :is(select, input)');
  await expect(boxes.first()).toBeFocused();
  const values = () => boxes.evaluateAll((all) => all.map((box) => (box as HTMLSelectElement).value));
  const before = await values();
  for (const [key, row] of [
    ['PageUp', 0],
    ['PageDown', 1],
    ['PageDown', 2],
    ['PageUp', 1],
  ] as const) {
    await page.keyboard.press(key);
    await expect(boxes.nth(row)).toBeFocused();
  }
  expect(await values()).toEqual(before);
});

test('the muster reads numbers and lists, and a last Enter starts the fight', async ({ page }) => {
  await begin(page, 'fifth');
  await button(page, 'Start a fight').click();
  const dialog = page.getByRole('dialog', { name: 'Start a fight' });
  await expect(button(dialog, /^Goblin/)).toBeVisible();
  for (const typed of ['5 goblins', '2 gob', 'an ogre and two thieves', '2d4 wolves']) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Enter');
  }
  await expect(dialog).toContainText('Type a number in place of 2d4');
  await expect(dialog.getByRole('spinbutton', { name: 'How many: Goblin' })).toHaveValue('7');
  await field(dialog, 'Find a creature').fill('3 wolves');
  await expect(button(dialog, '3 × Wolf')).toBeVisible();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(roster(page).getByRole('listitem')).toHaveCount(4 + 7 + 1 + 2 + 3);
  await expect(roster(page)).toContainText('Thief 2');
});

test('one who can do nothing is shown when picked, and Esc goes back to whoever is to act', async ({ page }) => {
  await begin(page, 'warped', '2 sellswords');
  const { id } = (await call(page, 'character.list', {})).find(({ name }) => name === 'Wren')!;
  await call(page, 'condition.give', { ids: [id], condition: 'dead', lasts: { kind: 'usual' } });
  await did(page, 'Dead');
  expect((await fighters(page)).find((one) => one.id === id)!.offers).toEqual([]);
  const toAct = await actor(page).innerText();
  await line(page, 'q', 'wren');
  await expect(region(page, 'Actor')).toContainText('Wren can do nothing now.');
  await page.keyboard.press('Escape');
  await expect(actor(page)).toHaveText(toAct);
});

test('Enter takes the action after a button was clicked or keyed, but presses one that Tab reached', async ({
  page,
}) => {
  await begin(page, 'fifth', '2 ogres');
  await page.keyboard.press('n');
  await did(page, 'End turn');
  await button(page, /^Undo/).click();
  await did(page, 'Fight');
  await page.keyboard.press('Enter');
  await did(page, 'Attack');

  await page.keyboard.press('n');
  await did(page, 'End turn');
  await page.keyboard.press('t');
  await expect(field(page, 'Find a table')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(field(page, 'Find a table')).toBeHidden();
  await page.keyboard.press('Enter');
  await did(page, 'Attack');

  await button(page, 'Table').focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Find a table')).toBeFocused();
});

test('a part of a result is found by name to be overruled, and a waiting foe is revealed', async ({ page }) => {
  await begin(page, 'fifth', '2 ogres');
  await page.keyboard.press('Enter');
  await did(page, 'Attack');
  await line(page, 'Shift+O', 'bonus');
  await expect(field(page, 'Attack bonus instead')).toBeFocused();
  await page.keyboard.type('40');
  await page.keyboard.press('Enter');
  await expect(log(page)).toContainText('attack bonus 40 (overruled');

  await line(page, 'Shift+O', 'hit all');
  await expect(field(page, 'The result instead')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await line(page, 'Shift+V', 'ogre 2');
  await page.keyboard.type('show');
  await page.keyboard.press('Enter');
  await did(page, 'Reveal Ogre 2');
});

for (const textSize of [100, 200]) {
  test(`a visit to the log by key leaves the focus and the page where they were, at ${textSize}%`, async ({ page }) => {
    await begin(page, 'fifth', '2 ogres');
    await call(page, 'app.settings', { textSize });
    await expect(page.locator('html')).toHaveCSS('font-size', `${(16 * textSize) / 100}px`);
    await page.keyboard.press('Enter');
    await did(page, 'Attack');
    const place = () => page.evaluate('[scrollY, document.activeElement.tagName]');
    const before = await place();

    await page.keyboard.press('Shift+H');
    await expect(page.getByRole('combobox', { name: 'Fighter in the log' })).toBeInViewport();
    await page.keyboard.press('Escape');
    await expect.poll(place).toEqual(before);

    for (const keys of [['Escape'], ['9', 'Enter']]) {
      await line(page, 'Shift+O', 'bonus');
      await expect(field(page, 'Attack bonus instead')).toBeFocused();
      await expect(field(page, 'Attack bonus instead')).toBeInViewport();
      for (const key of keys) await page.keyboard.press(key);
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect.poll(place).toEqual(before);
    }
    await expect(log(page)).toContainText('attack bonus 9 (overruled');
  });
}

test('a visit to the log does not give Enter to a button that was clicked before it', async ({ page }) => {
  await begin(page, 'minimal-d6', '2 rogues');
  await call(page, 'dice.roll', { dice: 'd6' });
  await did(page, 'd6');
  await button(page, /^Undo/).click();
  await expect(log(page)).not.toContainText('d6 =');
  await page.keyboard.press('Shift+H');
  await expect(page.getByRole('combobox', { name: 'Fighter in the log' })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await did(page, 'Attack');
});

test('after a click on who rolls real dice, the arrows still choose the target', async ({ page }) => {
  await begin(page, 'minimal-d6', '2 rogues');
  await page.getByRole('radio', { name: 'Nobody' }).click();
  await page.keyboard.press('ArrowDown');
  await expect(button(page, 'Attack Rogue 2')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Nobody' })).toBeChecked();
});

test('a fight with no loot ends by either key, and the party shows what outlasts it', async ({ page }) => {
  await begin(page, 'fifth', 'wisp');
  const all = await fighters(page);
  const ids = [all.find(({ side }) => side === 'party')!.id];
  await call(page, 'condition.give', { ids, condition: 'Blessed', lasts: { kind: 'time', seconds: 600 } });
  await line(page, 'd', '99 nobody');
  await expect(page.getByRole('dialog')).toContainText('Nobody here is called that.');
  await page.keyboard.press('Escape');
  await line(page, 'd', '999 wisp');
  await expect(page.getByText('Wounds carry into the next fight.')).toBeVisible();
  await page.keyboard.press('Shift+X');
  await expect(region(page, 'The party')).toContainText(/Blessed\s+\d+ min/);
});

test('the summary counts a horde’s losses', async ({ page }) => {
  await begin(page, 'zombie-run', '6 walkers');
  const { id } = (await fighters(page)).find(({ side }) => side === 'foes')!;
  await call(page, 'character.edit', { id, tracks: { zombies: 4 } });
  await did(page, 'horde');
  await page.keyboard.press('x');
  await expect(page.getByText('The horde (2 of 6)')).toBeVisible();
});

test('the palette has a game’s own buttons, and the party shows wounds that no track holds', async ({ page }) => {
  await begin(page, 'warped', '2 sellswords');
  await page.keyboard.press('n');
  await expect(button(roster(page).locator('..'), 'Scramble').first()).toBeVisible();
  await fromPalette(page, 'scramble', /^\s*Scramble: /);
  await expect(log(page)).toContainText('scrambles');
  await line(page, 'd', '2 bran');
  await did(page, '2 damage to Brannoc');
  await page.keyboard.press('x');
  await expect(button(region(page, 'The party'), /^Brannoc/)).toContainText('Wounds 2');
});

test('the roster and the log stay where they were scrolled to', async ({ page }) => {
  await begin(page, 'fifth', '30 ogres');
  for (let turn = 0; turn < 40; turn += 1) await call(page, 'dice.roll', { dice: `d6+${turn}` });
  await expect(log(page)).toContainText('d6+39');
  const scrolls = () => Promise.all([roster(page), log(page)].map((list) => list.evaluate((one) => one.scrollTop)));
  const painted = () =>
    page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  // Away from whoever is to act, whom a stray scroll would bring back.
  const { acting } = (await call(page, 'fight.view', {}))!;
  const isEarly = (await fighters(page)).findIndex(({ id }) => id === acting[0]) < 17;
  await roster(page).evaluate((list, top) => list.scrollTo({ top }), isEarly ? 1000 : 40);
  await log(page).evaluate((list) => list.scrollTo({ top: -200 }));
  await painted();
  const [rosterAt, logAt] = await scrolls();
  expect(rosterAt).toBeGreaterThan(0);
  expect(logAt).toBeLessThan(0);

  const opening = ['d', 'e', 'f', 'a', 'q', 'c', 'r', 'v', 'o', '?', 'Control+k'];
  for (const presses of [['2'], ['1'], ['ArrowDown'], ['ArrowUp'], ...opening.map((key) => [key, 'Escape'])]) {
    for (const key of presses) {
      await page.keyboard.press(key);
      await painted();
      expect(await scrolls(), presses.join(' ')).toEqual([rosterAt, logAt]);
    }
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  // A new line brings the log to its end, and leaves the roster alone.
  await line(page, 'd', '1 ogre 20');
  await did(page, '1 damage to Ogre 20');
  await painted();
  expect(await scrolls()).toEqual([rosterAt, 0]);
  await page.keyboard.press('u');
  await did(page, 'd6+39');
  await painted();
  expect(await scrolls()).toEqual([rosterAt, 0]);

  // A new turn moves the roster only as far as it must.
  await page.keyboard.press('n');
  await did(page, 'End turn');
  await expect(page.getByTitle(`Let ${await actor(page).innerText()} act`, { exact: true })).toBeInViewport();
  expect(await page.evaluate('[scrollX, scrollY]')).toEqual([0, 0]);
});

test('a move by key selects nobody, and goes on with the same fighter until another key', async ({ page }) => {
  await begin(page, 'fifth', '4 thugs');
  const names = roster(page).locator('.name');
  const [first = '', second = ''] = await names.allTextContents();
  for (const place of [1, 2]) {
    await page.keyboard.press('Alt+ArrowDown');
    await expect(names.nth(place)).toHaveText(first);
    await expect(actor(page)).toHaveText(second);
  }
  await expect(page.getByRole('group', { name: 'Selection' })).toBeHidden();
  await line(page, 'd', '3 t1');
  await expect(log(page)).toContainText('Thug 1 takes 3 damage');
  await page.keyboard.press('Alt+ArrowDown');
  await expect(names.nth(1)).toHaveText(second);
});

test('quick presses each move a fighter one place', async ({ page }) => {
  await begin(page, 'fifth', '4 thugs');
  const names = roster(page).locator('.name');
  const first = await names.first().innerText();
  const release = await holdCalls(page);
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Alt+ArrowDown');
  release();
  await expect(names.nth(3)).toHaveText(first);
});

test('a game’s board comes and goes without shifting the roster', async ({ page }) => {
  await begin(page, 'warped', '2 vampires');
  const board = page.getByRole('figure', { name: 'Attacked next' });
  const top = async () => (await roster(page).locator('> li').first().boundingBox())!.y;
  const before = await top();
  await page.keyboard.press('n');
  await expect(board).toBeInViewport();
  expect(await top()).toBe(before);
  await page.keyboard.press('u');
  await expect(board).toBeHidden();
  expect(await top()).toBe(before);
});
