import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOG_BATCH } from '../../main/campaign/search/index.ts';
import { aTable } from '../support/table.ts';

const search = async (gm, typed) => (await gm.run('search.find', { typed })).found;
const names = async (gm, typed) => (await search(gm, typed)).map(({ name }) => name);

test('finds every kind of thing, whatever the case and accents, by the start of each word', async () => {
  const gm = await aTable();
  expect(await names(gm, 'paramo')).toEqual(
    expect.arrayContaining(['Running the Páramo', 'Páramo encounters', 'El Páramo']),
  );
  expect(await names(gm, 'INES')).toEqual(['Inés']);
  expect((await names(gm, 'wrai'))[0]).toBe('Wraith');
  expect((await names(gm, '3b'))[0]).toBe('3B Santa Brígida');
  expect(await names(gm, 'tiptoes')).toEqual(['Temple encounters']);
  const [cell] = await search(gm, 'garn sanct');
  expect(cell).toMatchObject({ name: '4 Sanctum', where: 'Temple of the Cobra', thing: { kind: 'cell', row: 4 } });
  expect(cell.snippet).toContainEqual({ text: 'garnet', marked: true });
});

test.for([
  ['Bjørn’s Straße', 'bjorn strasse'],
  ['Ἀθῆναι', 'αθηναι'],
  ['Ёлка', 'елк'],
  ['北の古城にて', '古城'],
  ['Cafe\u0301', 'CAFÉ'],
])('%s is found by %s', async ([text, typed]) => {
  const gm = await aTable();
  await gm.run('note.add', { name: 'Far away', text });
  expect(await names(gm, typed)).toEqual(['Far away']);
});

test('takes any characters', async () => {
  const gm = await aTable();
  const piece = fc.oneof(
    fc.constantFrom(...'" * ( ) : ^ - + \0 AND OR NOT NEAR name: the'.split(' '), ' '),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece), async (pieces) => {
      expect(await gm.refusal('search.find', { typed: pieces.join('') })).toBeUndefined();
    }),
    { seed: 1 },
  );
  expect(await names(gm, '"inés*(')).toEqual(['Inés']);
});

test('follows changes, undo and redo, and leaves no trace in the campaign', async () => {
  const gm = await aTable();
  const before = gm.exported();
  expect(await names(gm, 'quince')).toEqual([]);
  expect(gm.exported()).toBe(before);

  const [{ thing }] = await search(gm, '3B');
  const { id } = await gm.run('note.add', { name: 'Orchard', text: 'A quince tree' });
  await gm.run('map.editCell', { mapId: thing.mapId, col: thing.col, row: thing.row, secret: 'Quinces' });
  expect(await names(gm, 'quince')).toEqual(['Orchard', '3B Santa Brígida']);
  await gm.run('note.remove', { id });
  await gm.run('map.delete', { mapId: thing.mapId });
  expect(await names(gm, 'quince')).toEqual([]);
  for (let steps = 0; steps < 3; steps++) await gm.run('history.undo');
  expect(await names(gm, 'quince')).toEqual(['Orchard']);
  await gm.run('history.redo');
  await gm.restart();
  expect(await names(gm, 'quince')).toEqual(['Orchard', '3B Santa Brígida']);
});

test('lists the log newest first, and forgets a line that is undone', async () => {
  const gm = await aTable();
  const rolls = async () =>
    (await search(gm, '7d1')).map(({ snippet }) => /= (\d+)/.exec(snippet.map(({ text }) => text).join(''))[1]);
  await gm.run('dice.roll', { dice: '7d1' });
  expect(await rolls()).toEqual(['7']);
  await gm.run('dice.roll', { dice: '7d1+1' });
  expect(await rolls()).toEqual(['8', '7']);
  await gm.run('history.undo');
  await gm.run('dice.roll', { dice: '3d1' });
  expect(await rolls()).toEqual(['7']);
});

test('reads a long log in batches, back to its first line', async () => {
  const gm = await aTable();
  const db = new Sqlite(gm.path);
  const add = db.prepare(
    `INSERT INTO log (sceneId, time, kind, text, steps, secret) VALUES (1, 0, 'roll', ?, '[]', 0)`,
  );
  db.transaction(() => {
    add.run('A quince falls');
    for (let line = 0; line < LOG_BATCH; line++) add.run('Rain');
  })();
  db.close();
  await gm.restart();
  expect(await gm.run('search.find', { typed: 'quince' })).toMatchObject({ found: [], reading: true });
  expect(await gm.run('search.find', { typed: 'quince' })).toMatchObject({
    found: [{ thing: { kind: 'log' } }],
    reading: false,
  });
});

test('finds a prepared encounter, and links to it follow its name', async () => {
  const gm = await aTable();
  const { id } = await gm.run('prepared.add', { name: 'Toll' });
  await gm.run('prepared.edit', { id, notes: 'They want quinces.' });
  const place = await gm.run('party.where');
  await gm.run('map.editCell', { ...place, secret: 'See [[Toll]].' });
  await gm.run('prepared.edit', { id, name: 'Ambush' });
  expect((await gm.run('search.find', { typed: 'quince' })).found).toMatchObject([
    { thing: { kind: 'encounter', id } },
  ]);
  expect((await gm.run('map.cell', place)).secret).toBe('See [[Ambush]].');
});
