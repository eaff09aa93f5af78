import { call } from './calls.ts';
import { expect, test } from './harness.ts';
import { button, choice, field, go, pick, region, undo, write } from './window.ts';

test('a character buys with the party’s money, hands some over, and stashes the rest', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await call(page, 'app.sample', {});
  await call(page, 'character.create', { role: 'pc', name: 'Wren', from: 'plain' });
  await go(page, 'Party');
  await button(page.getByRole('main'), 'Things').click();
  const dialog = page.getByRole('dialog');
  const holders = region(page, 'Holders');

  await button(holders, 'Currencies').click();
  await button(dialog, 'Add a currency').click();
  await dialog
    .getByRole('textbox', { name: /^Name of/ })
    .last()
    .fill('Pearls');
  await dialog
    .getByRole('textbox', { name: /^Short name of/ })
    .last()
    .fill('pearls');
  await dialog.getByRole('spinbutton').last().fill('500');
  await button(dialog, 'Save').click();
  await write(field(page, 'Purse, pearls'), '1');

  await button(holders, /^Wren/).click();
  const wren = region(page, 'Things of Wren');
  await button(wren, 'Buy').click();
  await button(dialog, /^Torch/).click();
  await dialog.getByRole('spinbutton', { name: 'How many' }).fill('5');
  await choice(dialog, 'Paid by').selectOption({ index: 0 });
  await button(dialog, 'Buy').click();
  await expect(wren.getByRole('listitem', { name: 'Torch' })).toContainText('5 ×');
  await expect(button(holders, /^Held in common/)).not.toContainText('pearls');

  await button(wren, 'Hand over Torch').click();
  await choice(dialog, 'To').selectOption({ index: 1 });
  await button(dialog, 'Give').click();
  await expect(wren.getByRole('listitem', { name: 'Torch' })).toContainText('4 ×');

  await button(wren, 'Hand over').click();
  await pick(dialog, 'Stash');
  await button(dialog, 'Everything').click();
  await button(dialog, 'Stash').click();
  await expect(wren).toContainText('No items.');
  await expect(button(holders, /^8I/)).toContainText('Torch ×4');
  await undo(page);
  await expect(wren.getByRole('listitem', { name: 'Torch' })).toContainText('4 ×');
});
