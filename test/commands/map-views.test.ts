import { describe, expect, it } from 'vitest';
import { aTable } from '../support/table.ts';

async function aMap(columns: number, rows: number) {
  const gm = await aTable('freeform');
  const blank = { grid: { shape: 'hex-flat', shift: 'even' }, columns, rows, terrain: 'forest' };
  const { mapId } = await gm.run('map.create', { name: 'Weald', blank });
  await gm.run('map.paint', {
    mapId,
    cells: [1, 2].flatMap((col) => [1, 2].map((row) => ({ col, row }))),
    paint: { layer: 'fog', word: 'unknown' },
  });
  const block = (more = {}) => gm.run('map.block', { mapId, col: 0, row: 0, step: 1, audience: 'gm', ...more });
  const edit = (col, row, change) => gm.run('map.editCell', { mapId, col, row, ...change });
  return { gm, mapId, block, edit };
}

describe('a map’s view', () => {
  it('has the extent of a ragged map, and none of its cells', async () => {
    const { gm, mapId, block } = await aMap(3, 2);
    const added = [
      { col: -4, row: 1 },
      { col: 2, row: 9 },
      { col: 3, row: -1 },
    ];
    await gm.run('map.addCells', { mapId, cells: added, terrain: 'water' });
    const view = await gm.run('map.view', { mapId });
    expect(view.extent).toEqual({ from: { col: -4, row: -1 }, to: { col: 3, row: 9 } });
    expect(view).not.toHaveProperty('cells');
    expect(await block({ col: -1 })).toEqual([{ col: -4, row: 1, terrain: 'water' }]);
  });

  it('has no extent while the map is empty', async () => {
    const gm = await aTable('freeform');
    expect((await gm.run('map.view', await gm.run('map.create', { name: 'Crypt' }))).extent).toBeNull();
  });
});

describe('a block', () => {
  it('holds 32 cells a side, and from afar only a sample', async () => {
    const { block } = await aMap(70, 70);
    expect(await block({ col: 1, row: 1 })).toHaveLength(1024);
    const sample = await block({ step: 16 });
    expect(sample).toHaveLength(16);
    expect(sample).toContainEqual({ col: 64, row: 16, terrain: 'forest' });
  });

  it('tells the players of known cells alone, and nothing that is concealed or noted', async () => {
    const { block, edit } = await aMap(2, 2);
    await edit(1, 1, { fog: 'visited', label: 'Inn', features: ['village'], notes: 'Warm.', secret: 'A spy.' });
    await edit(1, 2, { fog: 'seen', label: 'Lair', features: ['cave'], concealed: true });
    await edit(2, 2, { label: 'Tomb', terrain: 'hills' });
    expect(await block({ audience: 'players' })).toEqual([
      { col: 1, row: 1, terrain: 'forest', fog: 'visited', label: 'Inn', features: ['village'] },
      { col: 1, row: 2, terrain: 'forest', fog: 'seen' },
    ]);
    expect((await block())[0]).toMatchObject({ noted: true });
  });
});

it('a key lists the cells of a part that have something written, or open into a map', async () => {
  const { gm, mapId, edit } = await aMap(4, 4);
  await edit(1, 2, { secret: 'A spy.' });
  await edit(4, 4, { label: 'Beyond' });
  await gm.run('map.create', { name: 'Crypt', inside: { mapId, col: 2, row: 1 } });
  expect(await gm.run('map.key', { mapId, from: { col: 1, row: 1 }, to: { col: 3, row: 3 } })).toMatchObject([
    { col: 1, row: 2, secret: 'A spy.', opensInto: null },
    { col: 2, row: 1, opensInto: 'Crypt' },
  ]);
});
