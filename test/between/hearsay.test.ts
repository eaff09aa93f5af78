import { expect, it } from 'vitest';
import { CampaignFile } from '../../main/campaign/file.ts';
import { readingOf } from '../../main/commands/dispatcher.ts';
import { hearsayPages } from '../../main/commands/hearsay/ledger.ts';
import { pageFor } from '../../shared/views/ledger.ts';
import { aTable } from '../support/table.ts';

const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

async function aTavern() {
  const gm = await aTable('freeform', { kit: false });
  for (const name of ['Ana', 'Bo']) await gm.byDefaults('character.create', { role: 'pc', name, from: 'plain' });
  await gm.run('rumour.create', { text: 'The well is dry', truth: 'false', secret: 'It hides a stair.' });
  await gm.run('rumour.create', { text: 'The miller is rich' });
  return {
    ...gm,
    hearers: async () => (await gm.run('hearsay.view')).items.map(({ hearers }) => hearers.map(({ name }) => name)),
  };
}

it('tells those who are here, each rumour once, and keeps the truth from the players’ recap', async () => {
  const gm = await aTavern();
  await gm.run('character.setPresence', { character: 'Bo', presence: 'away' });
  const told = [await gm.run('rumour.tell'), await gm.run('rumour.tell')];
  expect(told.map(({ text }) => text).sort()).toEqual(['The miller is rich', 'The well is dry']);
  expect(await gm.refusal('rumour.tell')).toBe('They have heard every rumour.');
  await gm.run('rumour.tell', { rumour: 'well', to: ['ana', 'Bo'] });
  expect(await gm.hearers()).toEqual([['Ana', 'Bo'], ['Ana']]);

  const [open, secret] = (await gm.run('session.view', { id: 1 })).recap.split('> [!secret]');
  expect(open).toContain('Heard by Ana: “The well is dry”');
  expect(open).not.toMatch(/False|stair/);
  expect(secret).toContain('It hides a stair.');
});

it('can roll any of 66 rumours, which a d66 could not', async () => {
  const gm = await aTavern();
  for (let count = 3; count <= 66; count++) await gm.run('rumour.create', { text: `Tale ${count}` });
  expect((await gm.answering('rumour.tell', {}, [7])).text).toBe('Tale 7');
});

it('refuses an unclear rumour or listener, and remembers a deleted one', async () => {
  const gm = await aTavern();
  expect(await gm.refusal('rumour.tell', { rumour: 'The' })).toContain('More than one');
  expect(await gm.refusal('rumour.tell', { rumour: 'dragon' })).toContain('dragon');
  expect(await gm.refusal('rumour.tell', { to: ['Cy'] })).toContain('Cy');
  const { id } = await gm.run('rumour.tell', { rumour: 'well' });
  await gm.run('hearsay.untell', { id, characterId: (await gm.named('Ana')).id });
  await gm.run('character.delete', { id: (await gm.named('Bo')).id });
  expect(await gm.hearers()).toEqual([['Bo'], []]);
});

it('keeps a handout’s picture and who has had it', async () => {
  const gm = await aTavern();
  const { id } = await gm.run('handout.create', { title: 'A poster' });
  expect(await gm.refusal('handout.setPicture', { id, image: { name: 'a.txt', base64: 'aGk=' } })).toContain('a.txt');
  await gm.run('handout.setPicture', { id, image: { name: 'dot.png', base64: DOT } });
  await gm.run('handout.give', { id });
  await gm.restart();
  const { imageId, hearers } = (await gm.run('hearsay.view')).items.at(-1);
  expect(hearers).toMatchObject([{ name: 'Ana', session: 1 }, { name: 'Bo' }]);
  expect((await gm.run('picture.image', { imageId })).base64).toBe(DOT);
});

it('shows the players a false mark just like a true one, through the fog, and nothing of the land', async () => {
  const gm = await aTable();
  const [{ mapId, col, row }] = await gm.run('prepared.findCells', { text: '2C' });
  const seen = async (audience) =>
    (await gm.run('map.block', { mapId, col: 0, row: 0, step: 1, audience })).find(
      (cell) => cell.col === col && cell.row === row,
    );
  const { id } = await gm.run('mark.create', { cell: { mapId, col, row }, label: 'Gold', secret: 'Dug up.' });
  const alike = { col, row, label: 'Gold', features: ['treasure'] };
  expect(await seen('players')).toEqual(alike);

  await gm.run('mark.edit', { id, isTrue: false });
  expect(await seen('players')).toEqual(alike);
  expect(await seen('gm')).toMatchObject({ marked: 'false', label: 'Gold (false)' });
  const [entry] = await gm.run('map.key', { mapId, from: { col, row }, to: { col, row } });
  expect(entry.marks).toEqual(['“Gold”, which is false. Dug up.']);

  await gm.run('mark.edit', { id, shown: false });
  expect(await seen('players')).toBeUndefined();
  await gm.byDefaults('map.delete', { mapId });
  expect((await gm.run('hearsay.view')).marks.at(-1)).toMatchObject({ label: 'Gold', cell: null });
});

it('keeps a handout’s secret passage out of the players’ copy of the books', async () => {
  const gm = await aTavern();
  await gm.run('handout.create', { title: 'Letter', text: 'Come *alone*.\n\n> [!secret]\n> It is a trap.' });
  const { id } = (await gm.run('hearsay.view')).items.find(({ kind }) => kind === 'handout');
  await gm.run('handout.give', { id });
  const file = CampaignFile.open(gm.path, null);
  const [page] = hearsayPages(readingOf(file));
  file.close();
  expect(JSON.stringify(pageFor('gm', page))).toContain('GM only: It is a trap.');
  expect(pageFor('players', page).sections.at(-1).table.rows).toEqual([['Letter', 'Come alone.', 'Ana and Bo']]);
});
