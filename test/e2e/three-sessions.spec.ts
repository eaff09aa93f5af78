import { expect, pdfPages, test } from './harness.ts';
import { button, choice, field, go, region, typeFaces, useRealDice } from './window.ts';

test('three sessions of the sample end in the bounty', async ({ page, sixwatch }) => {
  test.setTimeout(300_000);
  const books = page.getByRole('dialog', { name: 'The party’s books' });
  const openBooks = (tab) => button(page.getByRole('group', { name: 'The party’s books', exact: true }), tab).click();
  const turnTo = (tab) => button(books.getByRole('group', { name: 'Parts of the party’s books' }), tab).click();
  const closeBooks = () => button(books, 'Close').first().click();
  const members = region(page, 'The party').getByRole('listitem');
  const silver = () =>
    Object.fromEntries(
      JSON.parse(sixwatch.cli('export', 'moor.sixwatch').stdout).holdings.map(({ name, coins }) => [
        name,
        coins.s ?? 0,
      ]),
    );

  /** Off the road, a 2 meets nobody. */
  async function walk(party, ...cells) {
    for (const cell of cells) {
      await button(page, `Move to ${cell}`).click();
      await typeFaces(page, /Encounter/, '2');
      await expect(page.getByRole('img', { name: `${party}, at ${cell}` })).toBeVisible();
    }
  }

  async function nextSession(ending, tito) {
    await openBooks('Session');
    await button(books, `End session ${ending}`).click();
    await expect(region(page, 'Recap')).toContainText(`Session ${ending}`);
    await button(books, `Open session ${ending + 1}`).click();
    await expect(button(page, new RegExp(`^Undo.*Open session ${ending + 1}`))).toBeAttached();
    await expect(books).toBeHidden();
    await openBooks('Who is here');
    await choice(books, 'Presence of Tito').selectOption(tito);
    await closeBooks();
  }

  sixwatch.cli('new', 'moor.sixwatch', '--sample', 'paramo');
  await sixwatch.start('moor.sixwatch');
  await useRealDice(page, 'Everyone');

  await test.step('the party hires a guide, and sets out', async () => {
    await openBooks('Followers');
    await button(books, 'Hire a follower').click();
    const hiring = page.getByRole('dialog', { name: 'Hire a follower' });
    await field(hiring, 'Name').fill('Remedios');
    await field(hiring, 'Work').fill('Guide');
    await choice(hiring, 'Employer').selectOption('Amaya');
    await field(hiring, 'Wage, s').fill('2');
    await button(hiring, 'Hire').click();
    await closeBooks();
    await expect(members).toHaveCount(5);
    await walk('The party', '7H', '6H', '6G');
    await nextSession(1, 'Away');
  });

  await test.step('without Tito they split, rejoin, and loot the lair', async () => {
    await expect(members).toHaveCount(4);
    await button(page, 'Split').click();
    const splitting = page.getByRole('dialog', { name: 'Split the party' });
    await splitting.getByRole('checkbox', { name: 'Bruno' }).check();
    await field(splitting, 'The new party’s name').fill('Scout');
    await button(splitting, 'Split off').click();
    await walk('Scout', '5F', '4F');
    const scoutsTime = await page.getByRole('timer').textContent();
    await button(page.getByRole('group', { name: 'The party in hand' }), /^The party 6G/).click();
    await walk('The party', '5F', '4F');
    await expect(page.getByRole('timer')).toHaveText(scoutsTime);
    await button(page, 'Rejoin').click();
    await expect(members).toHaveCount(4);
    await walk('The party', '4E', '3E');

    await useRealDice(page, 'Nobody');
    await button(page.getByRole('list', { name: 'Prepared here' }), /^Fight/).click();
    const fighters = page.getByRole('list', { name: 'Order of play' }).getByRole('listitem');
    await expect(fighters.filter({ hasText: 'Remedios' })).toHaveCount(1);
    await expect(fighters.filter({ hasText: 'Tito' })).toHaveCount(0);
    const foes = fighters.filter({ hasText: /Bandit|La Locutora/ });
    for (const foe of await foes.all()) {
      await foe.getByRole('spinbutton').or(foe.getByRole('textbox')).first().fill('0');
      await page.keyboard.press('Enter');
      await expect(foe).toContainText('Down');
    }
    await button(page, 'End it and take the loot').click();
    await expect(region(page, 'Log')).toContainText('Key to the strongbox');
    await nextSession(2, 'Present');
    expect(silver()).toMatchObject({ Tito: 22 });
    expect(silver().Bruno).toBeGreaterThan(9);
  });

  await test.step('they collect at 3B', async () => {
    await expect(members).toHaveCount(5);
    await useRealDice(page, 'Everyone');
    await walk('The party', '3D', '3C', '3B');
    await button(region(page, 'Open cases'), /^The bounty/).click();
    await button(books, 'Close the case').click();
    await button(books, 'Solved').click();
    await expect(books).toContainText('Reward, paid');
    await turnTo('Session');
    await button(books, 'End session 3').click();
    await expect(region(page, 'Recap')).toContainText('The bounty');
    expect(silver().Tito).toBeGreaterThanOrEqual(22 + 40);
    await closeBooks();
  });

  await test.step('the books can be searched and printed', async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('salt seller');
    await page.getByRole('option', { name: /Salt/ }).click();
    await expect(field(books, 'What is said')).toHaveValue('No ghost will cross a line of salt.');
    await closeBooks();

    await go(page, 'Print');
    await page.getByRole('checkbox', { name: 'All of the party’s books' }).check();
    await expect(page.getByRole('article', { name: /Followers/ })).toBeAttached();
    const pdf = await page.pdf();
    expect((await pdfPages(pdf)).join(' ')).toMatch(
      /Remedios[^]*Key to the strongbox|Key to the strongbox[^]*Remedios/,
    );
  });
});
