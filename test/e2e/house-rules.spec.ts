import { expect, test } from './harness.ts';
import { button, field, go, pick, region } from './window.ts';
import { append, create, saved } from './workshop.ts';

const HOUSE_RULE = `
conditions:
  pumped: { text: Running on adrenaline., lasts: the fight, changes: { fighting: 2, wounds.max: 3 } }
actions:
  steel_yourself: { label: Steel yourself, when: [free], do: [{ give: pumped }] }
  rally:
    when: [free]
    target: anyone
    several: true
    inputs: { cry: { kind: text } }
    do: [{ log: '@name to @target.name: @cry' }]
`;

test('a house rule is added to Zombie Run, and used in a fight', async ({ page, sixwatch }) => {
  await sixwatch.start();
  await button(page, /^New campaign/).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('radio')).toHaveCount(11);
  await field(dialog, 'Name').fill('The mall');
  await pick(dialog, 'Zombie Run');
  for (const part of [...(await dialog.getByRole('radio').all()), button(dialog, 'Create')])
    await expect(part).toBeInViewport();
  await button(dialog, 'Create').click();
  await go(page, 'Rules');
  await button(page, /^Rulesets/).click();
  await button(page, 'Add house rules').first().click();
  await create(page, 'Mall rules');
  await append(page, HOUSE_RULE);
  await saved(page);
  await button(page, 'Put in force').click();

  await go(page, 'Run');
  await button(page, 'Start a fight').click();
  await field(page, 'Find a creature').fill('Looter');
  await page.keyboard.press('Enter');
  await button(page, 'Start the fight').click();
  const [actor, log] = [region(page, 'Actor'), region(page, 'Log')];
  await pick(actor, 'Steel yourself');
  await button(actor, 'Steel yourself').click();
  await expect(log).toContainText('Pumped for the fight');
  await expect(page.getByRole('list', { name: 'Order of play' })).toContainText('Pumped');

  await pick(actor, 'Rally');
  const last = (await actor.getByRole('group', { name: 'Targets' }).locator('label').last().innerText()).trim();
  await page.getByTitle(`Target ${last}`).click();
  await expect(actor.getByRole('checkbox', { checked: true })).toHaveAccessibleName(last);
  await field(actor, 'Cry').fill('Run!');
  await page.keyboard.press('Enter');
  await expect(log).toContainText(`to ${last}: Run!`);
});
