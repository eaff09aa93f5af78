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
  ['3. Salt\n4. Iron\n   - cold', '3. Salt\n4. Iron\n- cold'],
  ...[
    'Pull:\n\n1. red\n4. green\n2. blue',
    '2d4*level coins, level*2 gems and 1d4*level pots',
    '~~~ Beware ~~~',
    '> 10 men',
    '+ 50 gold',
    '______',
  ].map((text) => [text, text]),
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

test('the log’s secret lines give the GM a clue and an event in full', async () => {
  const gm = await allTold();
  const [{ id: caseId }] = await gm.run('case.list');
  await gm.run('case.resume', { id: caseId });
  await gm.run('caseEvent.add', { caseId, text: '> [!secret]\n> Vera flees.' });
  await gm.run('caseEvent.setOff', { id: (await gm.run('case.list'))[0].events[1].id });
  const { entries } = await gm.run('log.view', { lines: 50 });
  const secret = JSON.stringify(entries.filter((entry) => entry.secret));
  expect(secret.match(/GM only: (Orlok bites|Vera flees)/g)).toHaveLength(3);
  expect(JSON.stringify(entries.filter((entry) => !entry.secret))).not.toMatch(/Vera|gold: "/);
});

test('a waiting encounter keeps its passages marked, so that the players’ screen leaves them out', async () => {
  const gm = await allTold();
  await gm.run('prepared.start', { ...gm.prepared, as: 'meeting' });
  expect(wordsFor('players', (await gm.run('travel.here')).encounter.text)).toBe('Ask a friend');
});

test('after a rename, a rumour is found by its old words, and its passage shows the new name', async () => {
  const gm = await allTold();
  const { id } = await gm.run('note.add', { name: 'Bart' });
  await gm.run('rumour.create', { text: 'See [[Bart]].\n\n> [!secret]\n> [[Bart]] lies.' });
  await gm.run('note.rename', { id, name: 'Burt' });
  const { text } = await gm.run('rumour.tell', { rumour: 'See [[Bart]]' });
  expect(text).toBe('See [[Burt|Bart]].\n\n> [!secret]\n> [[Burt]] lies.');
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
