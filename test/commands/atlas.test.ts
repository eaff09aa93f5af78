import { describe, expect, test } from 'vitest';
import { aTable } from '../support/table.ts';

const HEXES = { shape: 'hex-flat', shift: 'even' };
const SQUARES = { shape: 'square', shift: null };
const cells = (...pairs) => pairs.map(([col, row]) => ({ col, row }));

async function anAtlas(grid: object = HEXES) {
  const table = await aTable('minimal-d6');
  const { run, exported } = table;
  const { mapId } = await run('map.create', { name: 'Isle', blank: { grid, columns: 6, rows: 5, terrain: 'water' } });
  const at = (col, row) => ({ mapId, col, row });
  return {
    ...table,
    mapId,
    at,
    cell: (col, row) => run('map.cell', at(col, row)),
    paths: async () => (await run('map.view', { mapId })).paths,
    /** Runs a change, and checks that one undo takes all of it back and one redo brings it again. */
    async step(name, input) {
      const before = exported();
      const result = await run(name, input);
      const after = exported();
      expect(after).not.toBe(before);
      await run('history.undo');
      expect(exported()).toBe(before);
      await run('history.redo');
      expect(exported()).toBe(after);
      return result;
    },
  };
}

describe('a blank map', () => {
  test('starts at 0101, and is refused past the limit', async () => {
    const { run, step, refusal } = await anAtlas();
    const blank = { grid: SQUARES, columns: 3, rows: 2, terrain: '' };
    const { mapId } = await step('map.create', { name: 'Keep', blank });
    expect((await run('map.view', { mapId })).extent).toEqual({ from: { col: 1, row: 1 }, to: { col: 3, row: 2 } });
    expect(await refusal('map.create', { name: 'World', blank: { ...blank, columns: 1001, rows: 1000 } })).toBe(
      'That makes 1,001,000 cells, and a map may have 1,000,000 cells at most.',
    );
    expect(await run('map.list')).toMatchObject([{ cells: 30 }, { cells: 6 }]);
  });

  test('finds a cell by its number or its name, accents aside', async () => {
    const { run, mapId, at } = await anAtlas();
    await run('map.editCell', { ...at(1, 1), label: 'Old Páramo road' });
    await run('map.editCell', { ...at(4, 2), label: 'Páramo' });
    const find = async (text) => (await run('map.find', { mapId, text })).map(({ name }) => name);
    expect(await find('paramo')).toEqual(['0402', '0101']);
    expect(await find('0305')).toEqual(['0305']);
    expect(await find('0909')).toEqual([]);
    expect(await find('%')).toEqual([]);
  });
});

describe('painting', () => {
  test('changes one layer and leaves the rest, off the edge too', async () => {
    const { run, step, mapId, at, cell } = await anAtlas();
    await run('map.editCell', { ...at(1, 1), notes: 'Gulls', features: ['ruin'] });
    const stroke = { mapId, cells: cells([0, 1], [1, 1], [2, 1], [1, 1]) };
    await step('map.paint', { ...stroke, paint: { layer: 'terrain', word: 'glass' } });
    await step('map.paint', { ...stroke, paint: { layer: 'region', word: 'The Shards' } });
    await step('map.paint', { ...stroke, paint: { layer: 'fog', word: 'seen' } });
    await step('map.paint', { ...stroke, paint: { layer: 'feature', word: 'tower', erase: false } });
    expect(await cell(1, 1)).toMatchObject({
      terrain: 'glass',
      region: 'The Shards',
      fog: 'seen',
      features: ['tower', 'ruin'],
      notes: 'Gulls',
    });
    expect(await run('map.words', { mapId })).toEqual({
      terrains: ['glass', 'water'],
      regions: ['The Shards'],
      features: ['ruin', 'tower'],
      pathKinds: [],
    });
    await step('map.paint', { ...stroke, paint: { layer: 'feature', word: 'tower', erase: true } });
    expect((await cell(1, 1)).features).toEqual(['ruin']);
  });

  test('a fill is held in by a slanting wall of squares, and a region by its terrain', async () => {
    const { run, step, mapId, at, cell } = await anAtlas(SQUARES);
    await run('map.paint', { mapId, cells: cells([3, 1], [2, 2], [1, 3]), paint: { layer: 'terrain', word: 'hills' } });
    await step('map.fill', { ...at(1, 1), paint: { layer: 'terrain', word: 'swamp' } });
    await step('map.fill', { ...at(6, 5), paint: { layer: 'region', word: 'The Sea' } });
    expect(await Promise.all([cell(2, 1), cell(1, 2), cell(2, 2), cell(3, 2)])).toMatchObject([
      { terrain: 'swamp', region: '' },
      { terrain: 'swamp', region: '' },
      { terrain: 'hills', region: '' },
      { terrain: 'water', region: 'The Sea' },
    ]);
  });

  test('adds cells only where there are none', async () => {
    const { step, mapId, cell } = await anAtlas();
    await step('map.addCells', { mapId, cells: cells([6, 1], [7, 1], [7, 1]), terrain: 'coast' });
    expect(await Promise.all([cell(6, 1), cell(7, 1)])).toMatchObject([{ terrain: 'water' }, { terrain: 'coast' }]);
  });

  test('the remover spares whatever the GM wrote, and says so', async () => {
    const { run, step, refusal, mapId, at } = await anAtlas();
    await run('map.editCell', { ...at(1, 1), secret: 'Gold' });
    await run('map.setRule', { mapId, scope: { kind: 'cell', target: '0102' }, chance: { in: 1, of: 2 } });
    await run('map.create', { name: 'Caves', inside: at(1, 3) });
    await run('party.put', at(1, 4));
    const { remark } = await step('map.removeCells', { mapId, cells: cells([1, 1], [1, 2], [1, 3], [1, 4], [1, 5]) });
    expect(remark).toContain('Kept 0101, 0102, 0103 and 0104');
    expect((await run('map.list'))[0].cells).toBe(29);

    expect((await step('map.removeCell', at(1, 3))).remark).toBe(
      'Removed 0103, with the way into Caves. Undo brings it back.',
    );
    expect((await run('map.list'))[1]).toMatchObject({ name: 'Caves', parent: null });
    await step('map.removeCell', at(1, 2));
    expect((await run('map.rules', { mapId })).rules).toEqual([]);
    expect(await refusal('map.removeCell', at(1, 4))).toBe('The party is at 0104. Put it elsewhere first.');
  });
});

describe('paths', () => {
  test('are drawn, carried on, named, cut and erased', async () => {
    const { run, step, refusal, mapId, cell, paths } = await anAtlas(SQUARES);
    const river = { mapId, kind: 'river' };
    await step('map.drawPath', { ...river, label: '', cells: cells([1, 2], [4, 2], [3, 2]) });
    await step('map.drawPath', { ...river, label: '', cells: cells([6, 2], [3, 2]) });
    await run('map.drawPath', { mapId, kind: 'road', label: '', cells: cells([3, 1], [3, 3]) });
    await step('map.namePath', { pathId: (await cell(5, 2)).ways[0].id, label: 'The Eel' });
    expect((await paths())[0]).toMatchObject({
      label: 'The Eel',
      cells: cells([1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2]),
    });

    expect(await step('map.erasePaths', { ...river, cells: cells([3, 2]) })).toEqual({ remark: null });
    expect((await paths()).map(({ label, cells: course }) => [label, course.length])).toEqual([
      ['', 3],
      ['The Eel', 2],
      ['The Eel', 3],
    ]);
    expect((await run('map.erasePaths', { ...river, cells: cells([3, 2]) })).remark).toBe('No river runs there.');
    expect((await step('map.erasePaths', { ...river, cells: cells([1, 2], [5, 2]) })).remark).toContain(
      'Nothing is left of The Eel',
    );
    await step('map.deletePath', { pathId: (await cell(3, 1)).ways[0].id });
    expect(await paths()).toEqual([]);
    expect(await refusal('map.drawPath', { ...river, label: '', cells: cells([1, 1]) })).toContain(
      'drag from one cell',
    );
    expect(await refusal('map.drawPath', { ...river, label: '', cells: cells([1, 1], [1e9, 1]) })).toContain('at most');
  });

  test('stay joined when the grid changes', async () => {
    const { run, step, mapId, paths } = await anAtlas(SQUARES);
    await run('map.drawPath', { mapId, kind: 'road', label: '', cells: cells([1, 1], [2, 2]) });
    await step('map.configure', { mapId, grid: HEXES });
    expect((await paths())[0].cells).toHaveLength(3);
  });
});

describe('inner maps', () => {
  test('are listed under their parents, and make no circle', async () => {
    const { run, step, refusal, mapId, at, cell } = await anAtlas();
    const blank = { grid: SQUARES, columns: 2, rows: 2, terrain: '' };
    const { mapId: moon } = await run('map.create', { name: 'Moon', blank });
    const { mapId: town } = await step('map.create', { name: 'Town', blank, inside: at(2, 2) });
    const { mapId: inn } = await run('map.create', { name: 'Inn', inside: { mapId: town, col: 1, row: 1 } });
    await run('map.addRooms', { mapId: inn, text: 'Taproom\nCellar' });
    expect(await run('map.list')).toMatchObject([
      { name: 'Isle', depth: 0, parent: null },
      { name: 'Town', depth: 1, parent: { mapId, name: '0202' }, isRooms: false },
      { name: 'Inn', depth: 2, isRooms: true },
      { name: 'Moon', depth: 0 },
    ]);
    expect(await refusal('map.openInto', { mapId: inn, col: 0, row: 2, innerId: mapId })).toBe(
      'This cell already lies inside Isle, so it cannot open into it.',
    );
    expect(await refusal('map.openInto', { ...at(1, 1), innerId: mapId })).toContain('is on Isle');

    await step('map.openInto', { ...at(2, 2), innerId: moon });
    expect((await cell(2, 2)).opensInto).toEqual({ id: moon, name: 'Moon' });
    expect((await run('map.list')).find(({ id }) => id === town).parent).toBeNull();
  });

  test('deleting one sets the party outside, and keeps the maps within it', async () => {
    const { run, step, at } = await anAtlas();
    const { mapId } = await run('map.create', { name: 'Barrow', inside: at(2, 2) });
    await run('map.addRooms', { mapId, text: 'Stairs' });
    await run('map.create', { name: 'Deeps', inside: { mapId, col: 0, row: 1 } });
    await run('party.put', { mapId, col: 0, row: 1 });
    await step('map.delete', { mapId });
    expect(await run('party.where')).toEqual(at(2, 2));
    expect(await run('map.list')).toMatchObject([{ name: 'Isle' }, { name: 'Deeps', parent: at(2, 2) }]);
  });

  test.for([1, 2])('deleting one gives its cell to the map with the party, %i down', async (depth) => {
    const { run, step, at } = await anAtlas();
    const blank = { grid: SQUARES, columns: 2, rows: 2, terrain: '' };
    const make = async (name, inside) => (await run('map.create', { name, blank, inside })).mapId;
    const upper = await make('Upper', at(2, 2));
    await make('Well', { mapId: upper, col: 1, row: 1 });
    const lower = await make('Lower', { mapId: upper, col: 2, row: 2 });
    const pit = await make('Pit', { mapId: lower, col: 2, row: 2 });
    await run('party.put', { mapId: depth === 1 ? lower : pit, col: 1, row: 1 });
    await step('map.delete', { mapId: upper });
    expect(await run('map.list')).toMatchObject([
      { name: 'Isle' },
      { name: 'Lower', parent: at(2, 2) },
      { name: 'Pit', depth: 2 },
      { name: 'Well', parent: null },
    ]);
    for (let level = 0; level < depth; level += 1) await run('party.leave');
    expect(await run('party.where')).toEqual(at(2, 2));
  });

  test('a room keeps its writing, its rule and the party as the list is reordered', async () => {
    const { run, step, refusal, at } = await anAtlas();
    const { mapId } = await run('map.create', { name: 'Barrow', inside: at(2, 2) });
    await step('map.addRooms', { mapId, text: '1. Gate: rusted shut\n2. Hall\n3. Crypt' });
    for (const [target, of] of [
      ['1', 4],
      ['2', 6],
      ['3', 8],
    ]) {
      await run('map.setRule', { mapId, scope: { kind: 'cell', target }, chance: { in: 1, of } });
    }
    await run('party.put', { mapId, col: 0, row: 3 });
    await step('map.moveRoom', { mapId, row: 3, to: 1 });
    await step('map.removeCell', { mapId, col: 0, row: 2 });
    const room = (row) => run('map.cell', { mapId, col: 0, row });
    expect(await Promise.all([room(1), room(2)])).toMatchObject([
      { label: 'Crypt', check: { chance: { of: 8 } } },
      { label: 'Hall', check: { chance: { of: 6 } } },
    ]);
    expect((await run('map.rules', { mapId })).rules).toHaveLength(2);
    expect(await run('party.where')).toEqual({ mapId, col: 0, row: 1 });
    expect(await refusal('map.addRooms', { mapId, text: ' \n' })).toBe('Type the name of a room, or paste a list.');
    expect(await refusal('map.addCells', { mapId, cells: cells([1, 1]), terrain: '' })).toContain('list of rooms');
  });
});

describe('a cell', () => {
  test('passes over a link to what is deleted, until that is undone', async () => {
    const { run, step, refusal, at, cell } = await anAtlas();
    const { id } = await run('character.create', { role: 'npc', from: 'random' });
    const link = { kind: 'character', id };
    await step('map.editCell', { ...at(1, 1), links: [link, link], concealed: true });
    expect(await cell(1, 1)).toMatchObject({ links: [link], concealed: true });
    await run('character.delete', { id });
    expect((await cell(1, 1)).links).toEqual([]);
    expect(await refusal('map.editCell', { ...at(1, 2), links: [link] })).toContain('no longer in the campaign');
    await run('history.undo');
    expect((await cell(1, 1)).links).toMatchObject([link]);
  });

  test('keeps its rule under new numbering', async () => {
    const { run, step, mapId, cell } = await anAtlas();
    await run('map.setRule', { mapId, scope: { kind: 'cell', target: '0304' }, chance: { in: 1, of: 9 } });
    await step('map.configure', { mapId, naming: { style: 'letter-number' } });
    expect(await cell(3, 4)).toMatchObject({ name: 'C4', check: { chance: { of: 9 } } });
  });

  test('is unknown again after the fog is reset, unless the party stands there', async () => {
    const { run, step, mapId, at, cell } = await anAtlas();
    await run('party.put', at(1, 1));
    await run('party.put', at(5, 4));
    await step('map.configure', { mapId, lifting: 'cell' });
    await step('map.resetFog', { mapId });
    expect((await Promise.all([cell(1, 1), cell(5, 3), cell(5, 4)])).map(({ fog }) => fog)).toEqual([
      'unknown',
      'unknown',
      'visited',
    ]);
  });
});

test.each([
  [
    'loot lying there',
    'loot.find',
    { name: 'Cairn', lines: [{ count: '1', currency: null, name: 'Idol' }], take: false },
  ],
  ['someone left there', 'character.setPresence', { character: 'Tito', presence: 'left' }],
  ['a parked fight', 'fight.park', {}],
])('the brush spares a cell for %s', async (words, name, input) => {
  const gm = await aTable();
  const blank = { grid: { shape: 'square', shift: null }, columns: 2, rows: 1, terrain: 'plains' };
  const { mapId } = await gm.run('map.create', { name: 'Yard', blank });
  await gm.run('party.put', { mapId, col: 1, row: 1 });
  if (name === 'fight.park') await gm.byDefaults('roster.join', { text: 'a bandit' });
  await gm.run(name, input);
  await gm.run('party.put', { mapId, col: 2, row: 1 });
  expect((await gm.run('map.removeCells', { mapId, cells: [{ col: 1, row: 1 }] })).remark).toMatch(/^Kept 0101/);
  expect((await gm.run('map.removeCell', { mapId, col: 1, row: 1 })).remark).toContain(`with ${words}.`);
});
