import { holdCalls } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, field, go, region, undo } from './window.ts';

test.describe('a GM’s slips', () => {
  test.beforeEach(async ({ page, sixwatch }) => {
    await sixwatch.start();
    await page.getByRole('button', { name: 'Open the sample' }).click();
  });

  test('a double click attacks once, and Enter goes on with the next fighter', async ({ page }) => {
    await button(page, 'Start a fight').click();
    await field(page, 'Find a creature').fill('zombie');
    await page.keyboard.press('Enter');
    await page.getByRole('spinbutton', { name: 'How many: Zombie' }).fill('4');
    await button(page, 'Start the fight').click();
    await button(page, 'Attack Zombie 1').dblclick({ delay: 200 });
    const actor = region(page, 'Actor').getByRole('heading');
    await expect(actor).toHaveText('Bruno');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog').or(actor.filter({ hasText: 'Inés' }))).toBeVisible();
  });

  test('a second Enter, ahead of the answer to the first, does not send a form again', async ({ page }) => {
    await go(page, 'Rules');
    await button(page, /^Rulesets/).click();
    await button(page, 'Add house rules').click();
    const release = await holdCalls(page);
    await page.keyboard.type('Ours\n\n');
    release();
    await button(region(page, 'Ruleset editor'), 'Rulesets').click();
    await expect(region(page, 'This campaign’s own').getByRole('listitem')).toHaveCount(1);
  });

  test('a second number replaces the first, and Escape gives one up', async ({ page }) => {
    const hp = field(page, 'HP of Bruno');
    await hp.click();
    await page.keyboard.type('-3\n');
    await expect(hp).toHaveValue('6');
    await page.keyboard.type('4\n');
    await expect(region(page, 'Log')).toContainText('HP 6 → 4');
    await page.keyboard.type('1');
    await page.keyboard.press('Escape');
    await hp.blur();
    await expect(hp).toHaveValue('4');
  });

  test('Ctrl-Z in a form leaves the campaign behind it alone', async ({ page }) => {
    await button(page, 'Move to 8H').click();
    await go(page, 'Tables');
    await button(page, 'Paste a table').click();
    await page.keyboard.press('Control+z');
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+z');
    await expect(page.getByRole('status')).toHaveText('Undid “Move to 8H”');
  });

  test('word of an undo goes with the next step, of which it would seem to tell', async ({ page }) => {
    await page.clock.install();
    await button(page, 'Move to 8H').click();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('Control+z');
    await expect(page.getByText('Undid “Move to 8H”')).toBeVisible();
    await page.keyboard.press('Control+y');
    await expect(page.getByText('Redid “Move to 8H”')).toBeVisible();
    await undo(page);
    await expect(page.getByText('Redid “Move to 8H”')).toBeHidden();
    await page.clock.resume();
  });

  test('notes are saved at a pause, without leaving them', async ({ page }) => {
    await go(page, 'Party');
    await field(page, 'Notes').fill('Owes Tito money.');
    await expect(button(page, 'Undo “Edit Amaya”')).toBeEnabled();
    await page.reload();
    await go(page, 'Party');
    await expect(field(page, 'Notes')).toHaveValue('Owes Tito money.');
  });
});
