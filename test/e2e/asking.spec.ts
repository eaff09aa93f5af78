import { expect, test } from './harness.ts';
import { button, region, useRealDice } from './window.ts';

test('a question keeps the keys and the mouse until it is answered or closed', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /^Open the sample/).click();
  await useRealDice(page, 'Everyone');
  const tab = (await button(page, 'Tables').boundingBox())!;
  await button(page, 'Roll the table').focus();
  await page.keyboard.press('Enter');
  const question = page.getByRole('dialog', { name: 'Roll real dice' });
  await expect(question).toHaveAttribute('aria-modal', 'true');

  for (const key of ['Tab', 'Shift+Tab']) {
    for (let press = 0; press < 8; press++) {
      await page.keyboard.press(key);
      await expect(question.locator(':focus')).toHaveCount(1);
    }
  }
  await page.mouse.click(tab.x + 5, tab.y + 5);
  await expect(question.locator(':focus')).toHaveCount(1);
  await button(question, 'Cancel').focus();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await expect(page.getByRole('main', { name: 'Run' })).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(question).toBeHidden();
  await expect(button(page, 'Roll the table')).toBeFocused();
  await expect(region(page, 'Log')).not.toContainText('Páramo encounters');
});
