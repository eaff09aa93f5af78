import type { Page } from '@playwright/test';
import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, region } from './window.ts';

const log = (page: Page) => region(page, 'Log');
const clock = (page: Page) => page.getByRole('timer');
const actor = (page: Page) => region(page, 'Actor').getByRole('heading', { level: 2 });
const question = (page: Page) => page.getByRole('dialog', { name: /^(A choice|A question|Roll real dice)$/ });
const fightIn = async (page: Page) => (await call(page, 'fight.view', {}))!;
const steps = async (page: Page) => JSON.stringify(await call(page, 'log.view', { lines: 5 }));

/** Presses keys, and counts them. What stands in brackets is typed, and counts as one. */
async function keys(page: Page, ...presses: string[]) {
  for (const press of presses) {
    if (press.startsWith('[')) await page.keyboard.type(press.slice(1, -1));
    else await page.keyboard.press(press);
  }
  return presses.length;
}

/** Waits, as a GM would, until the window shows what the campaign holds. */
async function shown(page: Page) {
  const { acting, fighters, round } = await fightIn(page);
  await expect(page.getByRole('heading', { name: `Round ${round}`, exact: true, level: 2 })).toBeVisible();
  const toAct = fighters.find(({ id }) => id === acting[0]);
  if (toAct) await expect(actor(page)).toHaveText(toAct.name);
  const { undo } = await call(page, 'history.view', {});
  await expect(button(page, `Undo “${undo}”`)).toBeVisible();
}

/** One step of a fight. A question of the game's own gets its usual answer, and is counted apart. */
async function step(page: Page, ...presses: string[]) {
  const before = await steps(page);
  const pressed = await keys(page, ...presses);
  let answers = 0;
  await expect
    .poll(
      async () => {
        if (await question(page).isVisible()) answers += await keys(page, 'Enter');
        return steps(page);
      },
      { intervals: [25] },
    )
    .not.toBe(before);
  await shown(page);
  return { pressed, answers };
}

async function lastStepsSay(page: Page, words: string | RegExp) {
  await expect(button(page, /^Undo/)).toContainText(words);
}

test('travel, an encounter and three rounds of a fight, with no mouse', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await page.evaluate(`addEventListener('pointerdown', () => { throw new Error('The mouse was used.') }, true)`);
  await expect(button(page, 'Move to 8H')).toBeVisible();
  const encounter = page.getByRole('article', { name: 'Encounter' });
  const faces = async (asked: string, typed: string) => {
    await expect(question(page)).toContainText(asked);
    await keys(page, `[${typed}]`, 'Enter');
  };

  await test.step('the keys are listed, and none fires under a dialog or in a box', async () => {
    await keys(page, '?');
    const sheet = page.getByRole('dialog', { name: 'Keys' });
    await expect(sheet).toContainText('Go to…');
    await keys(page, 'g', 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keys(page, '/', '[2d6+40]', 'Enter');
    await expect(log(page)).toContainText('2d6+40');
    await expect(field(page, 'Dice')).toHaveValue('');
    await keys(page, 'u');
    await expect(field(page, 'Dice')).toHaveValue('u');
    await keys(page, 'Backspace', 'Escape', 'u');
    await expect(log(page)).not.toContainText('2d6+40');
  });

  await test.step('time passes, and a table is rolled', async () => {
    await keys(page, 'w', '[4h]', 'Enter');
    await expect(clock(page)).toHaveText('Day 1 · Noon');
    await keys(page, 'u');
    await expect(clock(page)).toHaveText('Day 1 · Morning');
    await keys(page, 't');
    await expect(field(page, 'Find a table')).toBeFocused();
    await expect(page.getByRole('list', { name: 'Tables' })).toContainText('Páramo');
    await keys(page, '[para]', 'Enter');
    await expect(log(page)).toContainText('Páramo encounters');
    await keys(page, 'Escape');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await keys(page, 'u');
    await expect(log(page)).not.toContainText('Páramo encounters');
  });

  await test.step('a cell off the map is refused, and what was typed stays', async () => {
    await keys(page, 'g', '[99Z]', 'Enter');
    await expect(page.getByRole('dialog', { name: 'Go to' })).toContainText(/no .*99Z/);
    await expect(page.getByRole('combobox', { name: 'Go to' })).toHaveValue('99Z');
    await keys(page, 'Escape');
  });

  await test.step('two steps bring two encounters, on real dice', async () => {
    await call(page, 'app.settings', { realDice: 'all' });
    await expect(page.getByRole('radio', { name: 'Everyone' })).toBeChecked();
    expect(await keys(page, 'g', '[7I]', 'Enter')).toBe(3);
    await faces('Encounter check', '1');
    await faces('Páramo encounters', '5');
    await expect(button(encounter, 'Let it pass')).toBeVisible();
    await keys(page, 'l');
    await expect(encounter).toContainText('Passed');
    await keys(page, 'g');
    const bearing = await page.getByRole('option', { name: /6H/ }).locator('span').first().innerText();
    await keys(page, `[${bearing}]`, 'Enter');
    await faces('Encounter check', '1');
    await faces('Páramo encounters', '5');
    await expect(question(page)).toContainText('1d4 zombies');
    await keys(page, 'a');
    await expect(page.getByRole('img', { name: 'The party, at 6H' })).toBeVisible();
    await call(page, 'app.settings', { realDice: 'none' });
    await expect(page.getByRole('radio', { name: 'Nobody' })).toBeChecked();
  });

  await test.step('the fight runs for three rounds', async () => {
    await step(page, 'f');
    expect(await step(page, 'f', '[9 zombies]', 'Enter')).toEqual({ pressed: 3, answers: 0 });
    await step(page, 'd', '[2 bru]', 'Enter');
    const hurt = await field(page, 'HP of Bruno').inputValue();
    await step(page, 'e', '[1 bru]', 'Enter');
    await expect(field(page, 'HP of Bruno')).toHaveValue(String(Number(hurt) + 1));

    await keys(page, 'ArrowDown');
    await expect(button(page, 'Attack Zombie 2')).toBeFocused();
    await step(page, 'Enter');
    await lastStepsSay(page, /Zombie 2/);

    await keys(page, 'q', '[z3]', 'Enter');
    await expect(actor(page)).toHaveText('Zombie 3');
    await keys(page, 'a', '[tito]', 'Enter');
    await expect(page.getByRole('dialog', { name: 'The rules say no' })).toBeVisible();
    await step(page, 'a');
    await lastStepsSay(page, /Zombie 3.*Tito/);

    let [turns, attacks, questions, pressed] = [0, 0, 0, 0];
    for (let fight = await fightIn(page); fight.round <= 3; fight = await fightIn(page)) {
      const isOurs = fight.fighters.find(({ id }) => id === fight.acting[0])?.side === 'party';
      const canSpare = fight.fighters.filter(({ side, out }) => side !== 'party' && !out).length > 1;
      const taken = await step(page, ...(isOurs && canSpare ? ['a', 'Enter'] : ['n']));
      pressed += taken.pressed + taken.answers;
      questions += taken.answers;
      if (isOurs && canSpare) attacks += 1;
      turns += 1;
      await expect(page.locator('[data-acts]')).toBeFocused();
    }
    expect(turns).toBeGreaterThan(12);
    expect(pressed).toBeLessThanOrEqual(2 * turns);
    // Other luck makes another fight.
    if (!process.env.SIXWATCH_TEST_SEED)
      expect({ turns, attacks, questions, pressed }).toEqual({ turns: 27, attacks: 11, questions: 4, pressed: 42 });
    expect(await page.evaluate('[scrollX, scrollY]')).toEqual([0, 0]);
    await keys(page, 'x');
    await expect(region(page, 'Here')).toBeVisible();
  });
});

test('letters typed in a note are only text', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'trek.sixwatch', '--sample', 'paramo');
  await sixwatch.start('trek.sixwatch');
  await go(page, 'Notes');
  await button(page, 'New note').first().click();
  const editor = page.locator('.cm-content');
  await editor.click();
  await keys(page, '[Burrow hub?]');
  await expect(editor).toHaveText('Burrow hub?');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('every game keeps to the count of keys', async ({ page, sixwatch }) => {
  test.slow();
  await sixwatch.start();
  const rulesets = await call(page, 'app.rulesets', {});
  expect(rulesets.length).toBeGreaterThanOrEqual(11);

  for (const { id, name } of rulesets) {
    await test.step(name, async () => {
      await call(page, 'app.new', { name, ruleset: id, kit: true });
      await expect(page).toHaveTitle(`${name} · Sixwatch`);
      const hasParty = (await call(page, 'character.list', { templates: false })).some(({ role }) => role === 'pc');
      const joining = [{ creatureId: null, name: 'Warden', count: 1, side: 'foes' }];
      if (!hasParty) joining.push({ creatureId: null, name: 'Ash', count: 2, side: 'party' });
      await call(page, 'fight.bringIn', { joining });
      await button(page.getByRole('navigation'), 'Run').press('Enter');
      await shown(page);
      const state = async () => {
        const { round, acting, phase, fighters } = await fightIn(page);
        const bodies = fighters.map(({ name, tracks, sheet, conditions }) => ({ name, tracks, sheet, conditions }));
        return { turn: { round, acting, phase }, bodies };
      };

      const few = await state();
      expect(await step(page, 'f', '[5 goblins]', 'Enter')).toEqual({ pressed: 3, answers: 0 });
      const whole = await state();
      expect(whole.bodies).toHaveLength(few.bodies.length + 5);

      expect(await step(page, 'd', '[2 ward]', 'Enter')).toEqual({ pressed: 3, answers: 0 });
      const body = async () => (await state()).bodies.find(({ name }) => name === 'Warden');
      const hurt = await body();
      expect(hurt).not.toEqual(whole.bodies.find(({ name }) => name === 'Warden'));
      expect(await step(page, 'e', '[2 ward]', 'Enter')).toEqual({ pressed: 3, answers: 0 });
      expect(await body()).not.toEqual(hurt);
      expect(await step(page, 'u')).toEqual({ pressed: 1, answers: 0 });
      expect(await body()).toEqual(hurt);
      await step(page, 'u');
      expect(await state()).toEqual(whole);

      const before = await state();
      expect(await step(page, 'n')).toEqual({ pressed: 1, answers: 0 });
      expect((await state()).turn).not.toEqual(before.turn);

      if (id === 'freeform') {
        // It has no attack: the GM says what is done.
        expect(await step(page, 'i', '[swings at the Warden]', 'Enter')).toEqual({ pressed: 3, answers: 0 });
        await expect(log(page)).toContainText('swings at the Warden');
        await step(page, 'n');
        return;
      }

      // A round may open with stances or the like, before anyone can strike.
      const attackNow = async () => {
        const { fighters, acting } = await fightIn(page);
        const attack = fighters.find(({ id }) => id === acting[0])?.offers.find(({ attacks }) => attacks);
        return attack?.blocked === null && fighters.find(({ id }) => id === attack.targets?.at(-1));
      };
      for (let passes = 0; passes < 25 && !(await attackNow()); passes += 1) await step(page, 'n');
      const target = await attackNow();
      if (!target) throw new Error(`Nobody comes to attack in ${name}.`);
      const { pressed, answers } = await step(page, 'a', `[${target.name}]`, 'Enter');
      expect(pressed + answers).toBeLessThanOrEqual(4);
      await lastStepsSay(page, target.name);
    });
  }
});

test('Enter answers a form that begins with a menu', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'duel.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('duel.sixwatch');
  await expect(button(page, 'Start a fight')).toBeVisible();
  await step(page, 'f', '[2 sellswords]', 'Enter');
  await keys(page, 'Enter');
  await expect(question(page).getByRole('combobox').first()).toBeFocused();
  await keys(page, 'Enter');
  await lastStepsSay(page, 'Take stances');
});

test('a target lapses when they fall, and is never passed to one of their own side', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'brawl.sixwatch', '--sample', 'paramo');
  await sixwatch.start('brawl.sixwatch');
  await expect(button(page, 'Move to 8H')).toBeVisible();
  await step(page, 'f', '[3 zombies]', 'Enter');
  const attack = page.locator('[data-acts]');
  await page.getByTitle('Target Zombie 2').click();
  await expect(attack).toHaveText('Attack Zombie 2');
  await page.getByTitle('Let Zombie 1 act').click();
  await expect(actor(page)).toHaveText('Zombie 1');
  await expect(attack).not.toContainText('Zombie');
  await page.getByTitle('Let Bruno act').click();
  await expect(attack).toHaveText('Attack Zombie 2');
  await keys(page, 'd', '[99]', 'Enter');
  await expect(attack).toHaveText('Attack Zombie 1');
});
