import { expect, test } from 'vitest';
import { aTable } from '../support/table.ts';

// These lists are kept between changes, so each must follow every kind of change, and its undo.

test('the list of notes follows a text, a name and an undo', async () => {
  const { run } = await aTable('minimal-d6', { kit: false });
  const listed = async () => (await run('note.list')).map(({ name, opening }) => `${name}: ${opening}`);
  const { id } = await run('note.add', { name: 'Day 10', text: '# Day 10\nRain' });
  await run('note.add', { name: 'Day 9', text: 'Sun' });
  expect(await listed()).toEqual(['Day 9: Sun', 'Day 10: Rain']);
  await run('note.write', { id, text: '# Day 10\nSnow' });
  expect(await listed()).toEqual(['Day 9: Sun', 'Day 10: Snow']);
  await run('note.rename', { id, name: 'Day 1' });
  expect(await listed()).toEqual(['Day 1: Day 10', 'Day 9: Sun']);
  await run('history.undo');
  expect(await listed()).toEqual(['Day 9: Sun', 'Day 10: Snow']);
});

test('the list of tables follows a range, a row and an undo', async () => {
  const { run } = await aTable('minimal-d6', { kit: false });
  const body = (...ranges) => ({
    name: 'Omens',
    dice: 'd6',
    rows: ranges.map(([min, max]) => ({ min, max, entry: { text: 'Crows', creatures: [] } })),
  });
  const [id] = (await run('table.add', { tables: [body([1, 6])] })).ids;
  const counts = async () => (await run('table.list')).map(({ rowCount, warningCount }) => [rowCount, warningCount]);
  expect(await counts()).toEqual([[1, 0]]);
  const [row] = (await run('table.view', { id })).rows;
  await run('table.edit', { id, ...body(), rows: [{ ...body([1, 4]).rows[0], id: row.id }] });
  expect(await counts()).toEqual([[1, 1]]);
  await run('table.edit', { id, ...body([1, 4], [5, 6]) });
  expect(await counts()).toEqual([[2, 0]]);
  await run('history.undo');
  expect(await counts()).toEqual([[1, 1]]);
});

test('a search of the bestiary follows an edit and its undo', async () => {
  const { run } = await aTable();
  const found = async (text) => (await run('creature.search', { roles: ['template'], text })).matching;
  const [{ id }] = await found('');
  expect(await found('verdigris')).toEqual([]);
  await run('character.edit', { id, notes: 'Smells of verdigris.' });
  expect(await found('verdigris')).toMatchObject([{ id }]);
  await run('history.undo');
  expect(await found('verdigris')).toEqual([]);
});

test('what links to a note follows a text and an undo', async () => {
  const { run } = await aTable('minimal-d6', { kit: false });
  const { id: ford } = await run('note.add', { name: 'Ford', text: '' });
  const { id } = await run('note.add', { name: 'Inn', text: 'Near the [[Ford]], the old [[ford]].' });
  const linking = async () =>
    (await run('markup.backlinks', { to: { kind: 'note', id: ford } })).map(({ name }) => name);
  expect(await linking()).toEqual(['Inn']);
  await run('note.write', { id, text: 'Far from water.' });
  expect(await linking()).toEqual([]);
  await run('history.undo');
  expect(await linking()).toEqual(['Inn']);
});
