import { expect, test } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { readingOf } from '../../main/commands/dispatcher.ts';
import { campaignAsMarkdown } from '../../main/commands/exporting/campaign.ts';
import { wordsFor } from '../../shared/markup/words.ts';
import { pageFor } from '../../shared/views/ledger.ts';
import { aTable } from '../support/table.ts';

const TEXT = '# Ask **[[Orlok|a friend]]** %%Orlok%%<!--Orlok-->![[Orlok.png]]\n\n> [!secret]\n> Orlok bites.';
const HIDDEN = /Orlok|%%|\*\*/;

async function allTold() {
  const gm = await aTable('freeform', { kit: false });
  await gm.byDefaults('character.create', { role: 'pc', name: 'Ana', from: 'plain' });
  await gm.run('note.add', { name: 'Órlok' });
  await gm.run('rumour.create', { text: TEXT });
  await gm.run('rumour.tell');
  await gm.run('handout.give', await gm.run('handout.create', { title: 'Letter', text: TEXT }));
  const { id } = await gm.run('case.open', { name: 'The gold' });
  await gm.run('case.edit', { id, text: TEXT, reward: TEXT });
  await gm.run('clue.add', { caseId: id, name: 'Coin', text: TEXT });
  await gm.run('case.setClue', { case: id, clue: 'Coin', state: 'found' });
  await gm.run('caseEvent.add', { caseId: id, text: TEXT });
  await gm.run('caseEvent.setOff', { id: (await gm.run('case.list'))[0].events[0].id });
  await gm.run('case.close', { case: id, outcome: 'solved' });
  const prepared = await gm.run('prepared.add', { name: 'Ambush' });
  await gm.run('prepared.edit', { ...prepared, text: TEXT });
  return { ...gm, prepared };
}

function vaultOf({ path }) {
  const file = CampaignFile.open(path, null);
  const vault = campaignAsMarkdown(readingOf(file));
  file.close();
  return vault;
}

test.for([
  [TEXT, 'Ask a friend'],
  ['2d6*10 gold\nor 3 * 4\n\nLater', '2d6*10 gold\nor 3 * 4\n\nLater'],
  ['3. Salt\n4. Iron\n   - cold', '3. Salt\n4. Iron\n• cold'],
  ['| A | B |\n|-|-|\n| [[x\\|1]] | 2 |\n| 3 | 4 |', 'A · B\n1 · 2\n3 · 4'],
])('%j reads as %j', ([text, words]) => {
  expect(wordsFor('players', text)).toBe(words);
});

test('the players’ books give only the words that are theirs', async () => {
  const gm = await allTold();
  const pieces = (await gm.run('paper.list'))
    .filter(({ kind }) => kind === 'ledger')
    .map(({ kind, id }) => ({ kind, id }));
  const books = JSON.stringify((await gm.run('paper.pieces', { pieces })).map(({ page }) => pageFor('players', page)));
  expect(books.match(/Ask a friend"/g)).toHaveLength(5);
  expect(books).not.toMatch(HIDDEN);
});

test('the log’s open lines and the recap give only the words that are the players’', async () => {
  const gm = await allTold();
  await gm.run('prepared.start', { ...gm.prepared, as: 'meeting' });
  const open = JSON.stringify((await gm.run('log.view', { lines: 50 })).entries.filter(({ secret }) => !secret));
  expect(open.match(/Ask a friend/g)).toHaveLength(5);
  expect(open).not.toMatch(HIDDEN);
  expect(wordsFor('players', (await gm.run('session.view', { id: 1 })).recap)).not.toMatch(HIDDEN);
});

test('the vault keeps the links of the books and of read-aloud text', async () => {
  const vault = vaultOf(await allTold());
  expect(vault.get('Books/Rumours and handouts.md')).toContain('| Ask **[[Órlok\\|a friend]]**');
  expect(vault.get('Books/Cases.md')).toContain('\n# Ask **[[Órlok|a friend]]**');
  expect(vault.get('Encounters/Ambush.md')).toContain('[[Órlok|a friend]]');
});

test.for(['Dead', 'Retired'])('the vault says that a character is %s', async (word) => {
  const gm = await allTold();
  await gm.byDefaults('character.setPresence', { character: 'Ana', presence: word.toLowerCase() });
  expect(vaultOf(gm).get('Party/Ana.md')).toContain(`**${word}.**`);
});
