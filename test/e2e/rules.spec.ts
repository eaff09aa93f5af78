import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { postChanges } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, undo, write } from './window.ts';
import { append, create, editor, mistakes, preview, rewrite, saved, standing, toEndOfText } from './workshop.ts';

test.beforeEach(async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'moor.sixwatch', '--ruleset', 'warped');
  await sixwatch.start('moor.sixwatch');
  await go(page, 'Rules');
  await expect(region(page, 'Contents')).toBeVisible();
});

test('the reference can be searched, and narrowed to our rulings', async ({ page }) => {
  const passages = page.getByRole('article').locator('section > p');
  await expect(page.getByRole('article')).toContainText('Lance Dyas');
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('RIPOSTE');
  await expect(passages.filter({ hasNotText: /riposte/i })).toHaveCount(0);
  await expect(passages.filter({ hasNotText: /^\s*Ruling/ }).first()).toBeVisible();
  await page.getByRole('checkbox', { name: 'Only our rulings' }).check();
  await expect(passages.filter({ hasNotText: /^\s*Ruling/ })).toHaveCount(0);
  await expect(passages.first()).toContainText('Ruling');
});

test('an option is changed in mid-campaign, logged, and used by the next roll', async ({ page }) => {
  await button(page, /^Options/).click();
  await choice(page, 'Dice').selectOption('4d6');
  await go(page, 'Run');
  await expect(region(page, 'Log')).toContainText('Dice d20 → 4d6');
  await button(region(page, 'The party'), 'Wren').click();
  await button(region(page, 'Actor'), 'Check').click();
  await expect(region(page, 'Log').getByRole('img', { name: /^d6 showing/ })).toHaveCount(4);
});

const entry = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
const rulesets = (page: Page) => button(page, /^Rulesets/).click();

async function more(page: Page, name: string, what: string) {
  await button(page, `More for ${name}`).click();
  await button(page.getByRole('dialog'), what).click();
}

/** Leaves a new game open as text, in force. */
async function beginGame(page: Page) {
  await rulesets(page);
  await button(page, 'New game').click();
  await create(page, 'Brawl');
  await button(page, 'Put in force').click();
  await expect(standing(page)).toHaveText('This text is in force.');
  await toEndOfText(page);
}

test('a copy of a shipped file is exported, deleted, and imported again', async ({ page }) => {
  await rulesets(page);
  const name = (await page.getByRole('listitem', { name: /^Drudgeons/ }).getAttribute('aria-label'))!;
  await more(page, name, 'Copy');
  await create(page, 'Chores');
  await expect(standing(page)).toContainText('Not in force. This campaign plays Warped');
  async function exported() {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    expect(download.suggestedFilename()).toBe('chores.yaml');
    return readFileSync(await download.path(), 'utf8');
  }
  const copy = await exported();
  expect(copy).toMatch(/^id: chores$[^]*^actions:$/m);
  await append(page, '\n# Añadido por nosotros\n');
  await page.keyboard.type('# and typed\n#');
  const text = await exported();
  expect(text).toBe(`${copy}\n# Añadido por nosotros\n# and typed\n#`);

  await rulesets(page);
  await more(page, 'Chores', 'Delete');
  await expect(entry(page, 'Chores')).toBeHidden();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'chores.yaml', mimeType: 'application/yaml', buffer: Buffer.from(text) });
  await button(region(page, 'Ruleset editor'), 'Put in force').click();
  await expect(standing(page)).toHaveText('This text is in force.');
  await rulesets(page);
  await button(page, 'Add its starter kit').click();
  await expect(page.getByRole('status')).toContainText('Added the starter kit of Chores');
});

test('a dropped file opens with its mistakes marked, and one that is no ruleset is refused', async ({ page }) => {
  async function drop(name: string, text: string) {
    const dataTransfer = await page.evaluateHandle(
      `(() => { const held = new DataTransfer(); held.items.add(new File(${JSON.stringify([text])}, '${name}')); return held; })()`,
    );
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  }
  await drop('shopping.txt', 'eggs\nflour');
  await expect(page.getByRole('alert')).toContainText('shopping.txt is not a ruleset file');
  const lines = [
    'format: 1',
    'id: duel',
    'name: Duel',
    'fields:',
    '  grit: { default: 3 }',
    'values:',
    '  guard: 2 + @grot',
  ];
  await drop('duel.yaml', lines.join('\r\n'));
  await expect(editor(page).locator('.cm-lintRange-error')).toHaveText(/^@?grot$/);
  await expect(preview(page)).toContainText('Nothing to show yet');
});

test('a mistake is marked in place, while the last good version plays and is previewed', async ({ page }) => {
  await beginGame(page);
  await page.keyboard.insertText('values:\n  guard: 2 + @might');
  await expect(preview(page)).toContainText('Guard');
  await expect(standing(page)).toHaveText('This text is in force.');
  await page.keyboard.insertText('\n  wit: 1 + @witts');
  await expect(standing(page)).toHaveText('1 mistake. The last good version stays in force.');
  await expect(editor(page).locator('.cm-lintRange-error')).toHaveText(/^@?witts$/);
  await expect(mistakes(page)).toContainText(/Line \d+.*witts/);

  await go(page, 'Party');
  await expect(page.getByRole('term')).toContainText(['Hit points', 'Guard']);
  await go(page, 'Rules');
  await expect(preview(page)).toContainText('Last good version');
  await expect(preview(page).getByRole('term')).toHaveText(['Hit points', 'Guard']);
  await button(mistakes(page), /^(?!Line).*wits/).click();
  await expect(standing(page)).toHaveText('This text is in force.');
  await expect(preview(page).getByRole('term')).toHaveText(['Hit points', 'Guard', 'Wit']);
});

test('keys and names are completed, with quotes where they are needed, and Escape then Tab leaves', async ({
  page,
}) => {
  async function take(typed: string, offered: string) {
    await page.keyboard.type(typed);
    await page
      .getByRole('listbox')
      .getByRole('option', { name: new RegExp(`^${offered}`) })
      .click();
  }
  await beginGame(page);
  await take('valu', 'values');
  await take('guard: @mi', 'might');
  await page.keyboard.type(' * 2');
  await expect(editor(page)).toContainText("guard: '@might * 2'");
  await write(field(preview(page), 'Might'), '7');
  await expect(preview(page).getByRole('definition').filter({ hasText: /^14$/ })).toBeVisible();
  await toEndOfText(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(editor(page)).not.toBeFocused();
});

test('Enter and Tab indent, and a pasted section goes to the margin', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await beginGame(page);
  await page.keyboard.type('conditions:\ndazed:\ntext: Sees stars.');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('prone:');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('text: Flat out.\n');
  await page.evaluate(`navigator.clipboard.writeText('values:\\n  guard: 3')`);
  await page.keyboard.press('ControlOrMeta+v');
  await expect
    .poll(async () => (await editor(page).locator('.cm-line').allTextContents()).slice(-7))
    .toEqual([
      'conditions:',
      '  dazed:',
      '    text: Sees stars.',
      '  prone:',
      '    text: Flat out.',
      'values:',
      '  guard: 3',
    ]);
});

test('Go to finds an action, and the trial follows the cursor', async ({ page }) => {
  await beginGame(page);
  await pick(preview(page), 'Trial');
  await expect(preview(page).getByRole('radio', { name: 'Sleep' })).toBeChecked();
  await choice(page, 'Go to').focus();
  await choice(page, 'Go to').selectOption({ label: '\u2003attack' });
  await expect(editor(page).locator('.cm-activeLine')).toHaveText('attack:');
  await expect(preview(page).getByRole('radio', { name: 'Attack' })).toBeChecked();
});

test('the trial says when the sample lacks the action that is being written', async ({ page }) => {
  await beginGame(page);
  await pick(preview(page), 'Trial');
  const game = 'format: 1\nid: brawl\nname: Brawl\nfields:\n  spells: { kind: picks }\n';
  await rewrite(page, `${game}actions:\n  glow:\n    learned: spells\n    do: [say: It glows]`);
  await expect(preview(page)).toContainText('Robin does not have the action “glow”');
  await pick(preview(page), 'Sheet');
  await button(preview(page), 'Add to Spells').click();
  await page.getByRole('dialog').getByText('Glow').click();
  await page.keyboard.press('Escape');
  await pick(preview(page), 'Trial');
  await expect(preview(page)).toContainText('It glows');
  await rewrite(page, game);
  await expect(preview(page)).not.toContainText('It glows');
  await expect(preview(page)).not.toContainText('does not have');
});

test('a rest can be tried on samples who need one', async ({ page }) => {
  await beginGame(page);
  await write(field(preview(page), 'Might'), '12');
  await pick(preview(page), 'Trial');
  await pick(preview(page), 'Sleep');
  await expect(region(page, 'Robin')).toContainText('No change');
  await page.getByRole('checkbox', { name: 'Tracks start at half' }).check();
  await expect(region(page, 'Robin')).toContainText(/Hit points 6 → \d+/);
});

test('typing is one undo step, has its own undo, and outlasts a reload', async ({ page }) => {
  await beginGame(page);
  await page.keyboard.type('# first');
  await undo(page);
  await expect(editor(page)).not.toContainText('# f');
  await expect(button(page, /^Undo/)).toContainText('Switch to Brawl');
  await button(page, /^Redo/).click();
  await expect(editor(page)).toContainText('# first');

  await append(page, ', second');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(editor(page)).toContainText(/# first$/);
  await saved(page);
  await expect(button(page, /^Redo/)).toBeDisabled();

  // The save that the page begins as it goes is lost.
  await postChanges(page);
  await page.route('**/call', (route) =>
    route.request().postData()?.includes('ruleset.save') ? route.abort() : route.continue(),
  );
  await page.keyboard.insertText(', third');
  await expect(standing(page)).toContainText('Not saved.');
  await page.reload();
  await page.unrouteAll();
  await go(page, 'Rules');
  await rulesets(page);
  await button(entry(page, 'Brawl'), 'Edit').click();
  await toEndOfText(page);
  await expect(editor(page)).toContainText(/# first, third$/);
  await expect(standing(page)).toHaveText('This text is in force.');
});

test('house rules add an action to a coded game, which is tried and then played', async ({ page }) => {
  await rulesets(page);
  await button(page, 'More for Minimal d6').click();
  await expect(page.getByRole('dialog')).toContainText('no file to copy');
  await button(page.getByRole('dialog'), 'Add house rules').click();
  await create(page, 'Kicks');
  const kick = '{ target: other, when: [turn, outside], do: [{ lose: target.hp, amount: 1 }] }';
  await rewrite(page, `format: 1\nid: kicks\nname: Kicks\nextends: minimal-d6\nactions:\n  kick: ${kick}\n`);
  await pick(preview(page), 'Trial');
  await pick(preview(page), 'Kick');
  await expect(region(page, 'Bandit')).toContainText(/\d+ → \d+/);
  await expect(region(page, 'Robin')).toContainText('No change');

  await button(page, 'Put in force').click();
  await go(page, 'Run');
  await button(region(page, 'The party'), 'Wren').click();
  await pick(region(page, 'Actor'), 'Kick');
  await button(region(page, 'Actor'), /^Kick /).click();
  await expect(region(page, 'Log')).toContainText(/Wren.*Kick[^]*HP \d+ → \d+/i);
});
