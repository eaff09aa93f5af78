import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

const upload = (name, text) => ({ name, base64: Buffer.from(text).toString('base64') });
const table = (name, cells, rest = {}) => ({
  name,
  dice: `d${cells.length}`,
  description: '',
  columns: [],
  replacement: true,
  rows: cells.map((text, at) => ({ min: at + 1, max: at + 1, cells: [text] })),
  ...rest,
});
const begin = () => aTable('minimal-d6', { kit: false });

describe('importing tables', () => {
  it('knows a row again whose link has followed a rename, but not one that is only another link', async () => {
    const gm = await begin();
    const road = (text) => ({ files: [upload('road.md', `# Road\n1. A [[Beasts]]\n2. [[${text}]]`)] });
    const [{ id }] = (await gm.run('table.import', road('Wolves'))).tables;
    const rows = ['A [[Animals]]', '[[Wolves]]'].map((text, at) => ({
      min: at + 1,
      max: at + 1,
      entry: { text, creatures: [] },
      first: { text: 'Tracks', creatures: [] },
      once: true,
    }));
    await gm.run('table.edit', { id, name: 'Road', dice: 'd2', rows });
    await gm.run('table.import', road('Bears'));
    expect(JSON.parse(gm.exported()).tableRows.toSorted((a, b) => a.position - b.position)).toMatchObject([
      { entry: { text: 'A [[Beasts]]' }, first: { text: 'Tracks' }, once: true },
      { entry: { text: '[[Bears]]' }, first: null, once: false },
    ]);
  });

  it('replaces a table of the same name, whose unchanged rows keep what the GM added', async () => {
    const gm = await begin();
    const first = await gm.run('table.import', { files: [upload('a.md', '# Sky\n1. Rain\n2. Fog')] });
    const [{ id }] = first.tables;
    const rows = ['Rain', 'Fog'].map((text, at) => ({
      min: at + 1,
      max: at + 1,
      entry: { text, creatures: [] },
      once: true,
    }));
    await gm.run('table.edit', { id, name: 'Sky', dice: 'd2', rows });
    await gm.run('table.roll', { name: 'Sky', faces: [2] });

    const second = await gm.run('table.import', { files: [upload('b.md', '# sky\n1. Fog\n2. Hail\n3. Sun')] });
    expect(second.tables).toEqual([{ id, name: 'sky', replaced: true }]);
    expect((await gm.run('table.view', { id })).rows).toMatchObject([
      { entry: { text: 'Fog' }, once: true, drawn: true },
      { entry: { text: 'Hail' }, once: false },
      { entry: { text: 'Sun' }, once: false },
    ]);
  });

  it('knows a table again that came with a folder, under a longer name', async () => {
    const gm = await begin();
    const [fen, hills] = [upload('fen.md', '# Sky\n1. Rain\n2. Fog'), upload('hills.md', '# Sky\n1. Sun\n2. Hail')];
    const { tables } = await gm.run('table.import', { files: [fen, hills] });
    expect((await gm.run('table.import', { files: [hills] })).tables).toEqual([{ ...tables[1], replaced: true }]);
  });

  it('makes links follow a table that was renamed in the preview', async () => {
    const gm = await begin();
    const tables = [
      table('Loot', ['[[gems]] [[Gems|some]]', '\\[[Gems]]']),
      table('Jewels', ['opal', 'jet'], { readAs: 'Gems' }),
    ];
    const [{ id }] = (await gm.run('table.importCorrected', { tables })).tables;
    const { rows } = await gm.run('table.view', { id });
    expect(rows.map(({ entry }) => entry.text)).toEqual(['[[Jewels]] [[Jewels|some]]', '\\[[Gems]]']);
  });

  it('keeps a link to a table whose new name holds markup', async () => {
    const gm = await begin();
    const tables = [table('Hoard', ['[[Gems]]']), table('Gems [cut|raw]', ['opal'], { readAs: 'Gems' })];
    await gm.run('table.importCorrected', { tables });
    expect(await gm.run('table.roll', { name: 'Hoard' })).toEqual({ text: 'opal' });
  });

  it('refuses two tables of one name, and adds neither', async () => {
    const gm = await begin();
    const tables = [table('Páramo', ['a', 'b']), table('paramo', ['c', 'd'])];
    await expect(gm.run('table.importCorrected', { tables })).rejects.toThrow('Two of these tables');
    expect(await gm.run('table.list')).toEqual([]);
  });

  it.each([
    ['0101 swamp\n0102 forest\n0103 hills\n', { maps: 1, tables: 0, creatures: 0 }],
    ['Sky\n1 Rain\n2 Fog\n', { maps: 0, tables: 1, creatures: 0 }],
    ['Dear all, the game is off.', { maps: 0, tables: 0, creatures: 0 }],
  ])('tells by its content what %j holds', async (text, contents) => {
    const gm = await begin();
    expect(await gm.run('files.contents', { files: [upload('a.txt', text)] })).toEqual(contents);
  });
});
