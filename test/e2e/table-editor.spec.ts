import { expect, test } from './harness.ts';
import { button, field, go, undo } from './window.ts';

test('drops tables twice, and types and pastes another that links to one', async ({ page, context, sixwatch }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  expect(sixwatch.cli('new', 'fen.sixwatch', '--empty').status).toBe(0);
  await sixwatch.start('fen.sixwatch');
  await go(page, 'Tables');

  const notes = '## Weather\n\n1. Rain\n2. Fog\n\n## Smells\n\n1. Peat\n2. Smoke\n';
  for (const action of ['Add 2 tables', 'Replace 2 tables']) {
    const dataTransfer = await page.evaluateHandle(`(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([${JSON.stringify(notes)}], 'fen.md'));
      return transfer;
    })()`);
    await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
    await expect(page.getByRole('region', { name: 'Preview' })).toContainText('d2 was inferred');
    await button(page, action).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.getByRole('region', { name: 'Tables' }).getByRole('listitem')).toHaveText([/Smells/, /Weather/]);

  const rows = page.getByRole('row', { name: /^Row/ });
  await page.getByText('Type or paste to add rows').click();
  await page.keyboard.type('Hail\nA whiff of [[sme\n, faint\n');
  await expect(field(page, 'Dice')).toHaveValue('d4');
  await page.evaluate(`navigator.clipboard.writeText('Sleet\\tcold\\nSun\\twarm\\n')`);
  await page.keyboard.press('Control+v');
  await expect(rows.last()).toHaveText(/6\s*Sun\s*warm\s*16\.7%/);

  await page.keyboard.press('Alt+ArrowUp');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('Control+c');
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('Sleet\tcold\nA whiff of [[Smells]], faint\t');
  await expect(page.getByRole('grid')).toHaveAttribute('aria-busy', 'false');
  await undo(page);
  await expect(rows).toHaveText([/Rain/, /Fog/, /Hail/, /whiff/, /Sleet/, /Sun/]);
});
