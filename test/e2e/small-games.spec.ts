import { expect, test } from './harness.ts';
import { button, choice, field, pick, region, write } from './window.ts';

test('a freeform fight is run from nothing but names', async ({ page, sixwatch }) => {
  sixwatch.cli('new', 'any.sixwatch', '--ruleset', 'freeform');
  await sixwatch.start('any.sixwatch');
  const [actor, log, dialog] = [region(page, 'Actor'), region(page, 'Log'), page.getByRole('dialog')];
  const roster = page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
  const ogre = roster.filter({ hasText: 'Ogre' });

  await button(page, 'Start a fight').click();
  for (const name of ['Ada', 'Ogre']) {
    await field(dialog, 'Find a creature').fill(name);
    await page.keyboard.press('Enter');
  }
  await choice(dialog, 'Side of Ada').selectOption('The party');
  await button(page, 'Start the fight').click();

  await pick(actor, 'Add a track');
  await write(field(actor, 'Number or dice'), '19');
  await button(actor, 'Add a track').click();
  await write(ogre.getByRole('textbox'), '-7');
  await expect(log).toContainText('HP 19 → 12');

  await actor.getByRole('radio', { name: 'Tag', exact: true }).check();
  await write(field(actor, 'Tag'), 'prone');
  await button(actor, 'Tag Ogre').click();
  await expect(ogre).toContainText('prone');

  await pick(actor, 'Turn order');
  await choice(actor, 'Order').selectOption('Typed numbers');
  await button(actor, 'Turn order').click();
  for (const [name, number] of [
    ['Ada', '4'],
    ['Ogre', '15'],
  ]) {
    await expect(dialog).toContainText(`Initiative of ${name}`);
    await write(field(dialog, 'Initiative'), number);
    await button(dialog, 'Go on').click();
  }
  await expect(roster).toHaveText([/Ogre/, /Ada/]);

  await pick(actor, 'Untag');
  await button(actor, 'Untag Ogre').click();
  await expect(ogre).not.toContainText('prone');

  await write(field(actor, 'What they do'), 'gets up');
  await button(actor, 'Take a turn').click();
  await expect(log).toContainText('Ogre gets up');
  await pick(actor, 'Mark out');
  await button(actor, 'Mark out Ogre').click();
  await expect(ogre).toContainText('Out');
});
