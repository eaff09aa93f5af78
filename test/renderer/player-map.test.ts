import { expect, it } from 'vitest';
import { symbolsOf } from '../../renderer/map/draw/scene.ts';
import { sceneOf } from '../../renderer/player/framing.ts';
import { watched } from '../players/support.ts';

it('draws the players a mark in a cell that they have never seen, and nothing of its land', async () => {
  const { run, view } = await watched();
  await run('players.switch', { map: true });
  const { map } = await view();
  const marked = map.cells.find(({ label }) => label === 'Treasure');
  const span = { from: { col: 0, row: 0 }, to: { col: 12, row: 12 } };
  const { patch } = sceneOf(map, span, { left: 0, top: 0, right: 1, bottom: 1 }, null);
  expect(patch.at(marked)).toMatchObject({ label: 'Treasure', terrain: '' });
});

it('draws the players a mark’s symbol beside the one that its cell has', async () => {
  const { run, view } = await watched();
  await run('players.switch', { map: true });
  const { mapId, col, row } = await run('party.where');
  await run('map.editCell', { mapId, col, row, features: ['village', 'cave'] });
  await run('mark.create', { cell: { mapId, col, row }, label: 'Gold' });
  const cell = (await view()).map.cells.find((one) => one.col === col && one.row === row);
  expect(symbolsOf({ audience: 'players' }, cell)).toEqual(['village', 'treasure']);
});
