import { expect, test } from 'vitest';
import { aTable } from '../support/table.ts';

async function aGm() {
  const gm = await aTable();
  const listings = await gm.run('paper.list', {});
  return {
    ...gm,
    idOf: (name) => listings.find((listing) => listing.name === name).id,
    sheetOf: async (kind, id) => (await gm.run('paper.pieces', { pieces: [{ kind, id }] }))[0]?.encounter,
  };
}

test.for([
  ['3', 3],
  ['2d4+1', 9],
  // One roll in 36 passes 12, and one in 108 passes 16.
  ['1d6!', 16],
])('a count of %s gets %i lines of boxes', async ([count, lines]) => {
  const gm = await aGm();
  const { id } = await gm.run('prepared.add', { name: 'Ambush' });
  await gm.run('prepared.addFoe', { id, creatureId: gm.idOf('Bandit'), name: 'Bandit', count });
  const [{ members }] = (await gm.sheetOf('encounter', id)).groups;
  expect(members).toHaveLength(lines);
  expect(members.at(-1)).toMatchObject({ name: `Bandit ${lines}` });
});

test('the running fight prints its foes with their wounds, under one stat block', async () => {
  const gm = await aGm();
  expect(await gm.sheetOf('fight', 0)).toBeUndefined();
  await gm.run('fight.bringIn', { joining: [{ creatureId: gm.idOf('Bandit'), name: 'Bandit', count: 2 }] });
  const { fighters } = await gm.run('fight.status', {});
  await gm.run('character.edit', { id: fighters.find(({ name }) => name === 'Bandit 2').id, tracks: { hp: 1 } });
  const { groups } = await gm.sheetOf('fight', 0);
  expect(groups).toMatchObject([{ name: 'Bandit', count: '2' }]);
  expect(groups[0].members.map(({ tracks }) => tracks[0].value)).toEqual([6, 1]);
});

test('a packet holds each thing once, and outlives what is deleted', async () => {
  const gm = await aGm();
  const pieces = ['Wraith', 'La Locutora'].map((name) => ({ kind: 'character', id: gm.idOf(name) }));
  const items = pieces.map((piece) => ({ ...piece, card: true, copies: 1 }));
  await gm.run('packet.set', { items: [...items, items[0]], flowing: true, withNotes: false });
  expect(await gm.run('packet.view', {})).toEqual({ items, flowing: true, withNotes: false });
  await gm.run('character.delete', { id: gm.idOf('Wraith') });
  expect(await gm.run('paper.pieces', { pieces })).toMatchObject([{ person: { name: 'La Locutora' } }]);
});
