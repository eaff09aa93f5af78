import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { LOG_PART } from '../../main/campaign/remembered.ts';
import { MOST_RANKED, THING_BATCH } from '../../main/campaign/search/index.ts';
import { aTable } from '../support/table.ts';

async function staleAfter(gm, name, input = {}) {
  let stale = [];
  const stop = gm.listen((event) => (stale = event.stale));
  await gm.run(name, input);
  stop();
  return stale;
}

async function written(gm, sql, rows) {
  const db = new Sqlite(gm.path);
  const add = db.prepare(sql);
  db.transaction(() => rows.forEach((row) => add.run(row)))();
  db.close();
  await gm.restart();
}

async function addTable(gm, text) {
  const rows = [{ min: 1, max: 6, entry: { text, creatures: [] } }];
  const [id] = (await gm.run('table.add', { tables: [{ name: 'Moor', dice: 'd6', rows }] })).ids;
  return async () => (await gm.run('table.view', { id })).rows[0].entry.creatures[0].creatureId;
}

test('a move or a wound has no query asked again that reads a whole map or every name', async () => {
  const gm = await aTable();
  const costly = ['map.view', 'map.list', 'map.rules', 'going.view', 'markup.marks', 'creature.names'];
  const [{ id }] = await gm.run('character.list', { onlyCompany: true });
  const stale = [
    ...(await staleAfter(gm, 'travel.move', { to: '7I' })),
    ...(await staleAfter(gm, 'history.undo')),
    ...(await staleAfter(gm, 'character.edit', { id, look: 'Muddy' })),
  ];
  expect(stale).toContain('map.block');
  expect(stale.filter((name) => costly.includes(name))).toEqual([]);
});

test('what does alter those has them asked again, and so does its undo', async () => {
  const gm = await aTable();
  const { mapId } = await gm.run('party.where');
  const [{ id }] = await gm.run('character.list', { onlyCompany: true });
  for (const [name, input, queries] of [
    ['map.addCells', { mapId, cells: [{ col: 11, row: 1 }], terrain: 'hills' }, ['map.view', 'map.list']],
    ['map.editCell', { mapId, col: 5, row: 7, terrain: 'ice' }, ['map.rules', 'going.view', 'travel.route']],
    ['map.editCell', { mapId, col: 5, row: 7, label: 'Cairn' }, ['markup.marks']],
    ['character.edit', { id, name: 'Quince' }, ['markup.marks', 'creature.names']],
  ]) {
    expect(await staleAfter(gm, name, input)).toEqual(expect.arrayContaining(queries));
    expect(await staleAfter(gm, 'history.undo')).toEqual(expect.arrayContaining(queries));
  }
});

test('turning to another party, or to other rules, has what depends on them asked again', async () => {
  const gm = await aTable();
  await gm.run('party.split', { members: ['Tito'] });
  expect(await staleAfter(gm, 'party.choose', { party: 'The party' })).toEqual(
    expect.arrayContaining(['prepared.list', 'prepared.findCells']),
  );
  expect(await staleAfter(gm, 'ruleset.use', { id: 'freeform' })).toContain('ruling.list');
});

test('the remembered bestiary follows a new creature, a change of role, undo and redo', async () => {
  const gm = await aTable();
  const linked = await addTable(gm, '2d4 gnolls');
  expect(await linked()).toBeNull();
  const { id } = await gm.run('character.create', { role: 'template', name: 'Gnoll', from: 'plain' });
  expect(await linked()).toBe(id);
  await gm.run('history.undo');
  expect(await linked()).toBeNull();
  await gm.run('history.redo');
  expect(await linked()).toBe(id);
  await gm.run('character.edit', { id, role: 'pc' });
  expect(await linked()).toBeNull();
});

test('nothing is remembered of a command that was refused halfway', async () => {
  const gm = await aTable();
  const row = (min, max) => ({ min, max, entry: { text: '[[Moor]]', creatures: [] } });
  const tables = [{ name: 'Moor', dice: 'd6', rows: [row(1, 3), row(6, 4)] }];
  expect(await gm.refusal('table.add', { tables })).toMatch(/runs backwards/);
  expect(await gm.refusal('table.roll', { name: 'Moor' })).toMatch(/no table “Moor”/);
});

test('the log of a fighter with few lines is whole, and follows an undo that reaches far back', async () => {
  const gm = await aTable();
  const lines = ['The Ogre wakes', ...Array(2 * LOG_PART - 10).fill('Rain')];
  await written(
    gm,
    `INSERT INTO log (sceneId, time, kind, text, steps, secret) VALUES (1, 0, 'roll', ?, '[]', 0)`,
    lines,
  );
  const told = async () =>
    (await gm.run('log.view', { lines: 9, filter: { fighter: 'Ogre' } })).entries.map(({ text }) => text);
  expect(await told()).toEqual(['The Ogre wakes']);

  const rain = async () => {
    for (let rolls = 0; rolls < 120; rolls++) await gm.run('dice.roll', { dice: 'd6' });
  };
  await gm.run('ruling.add', { text: 'The Ogre swims', action: null, onlyWith: '' });
  expect(await told()).toEqual(['The Ogre wakes', 'Ruling: The Ogre swims']);
  await rain();
  expect(await told()).toEqual(['The Ogre wakes', 'Ruling: The Ogre swims']);
  await gm.run('history.goTo', { id: null });
  await rain();
  expect(await told()).toEqual(['The Ogre wakes']);
});

test('a search reads a large campaign in batches, and of too many matches gives the closest names first', async () => {
  const gm = await aTable();
  const others = Array.from({ length: THING_BATCH + MOST_RANKED }, (_, at) => `Orchard ${at}`);
  const names = ['Old quince', 'Quince jelly', 'Quince', ...others];
  await written(gm, `INSERT INTO notes (name, text) VALUES (?, 'A quince tree')`, names);
  const search = () => gm.run('search.find', { typed: 'quince', each: 4 });
  expect(await search()).toMatchObject({ reading: true, partial: true });
  while ((await search()).reading);
  const { found, more, partial } = await search();
  expect(found.map(({ name }) => name)).toEqual([
    'Quince',
    'Quince jelly',
    'Old quince',
    expect.stringMatching(/^Orchard/),
  ]);
  expect([more, partial]).toEqual([true, false]);
});
