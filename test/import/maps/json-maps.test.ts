import { describe, expect, it } from 'vitest';
import { at, KIT, names, read, SHORES, terrains } from './reading.ts';

describe('a Perilous Shores map', () => {
  const map = read(SHORES);

  it('has its hexes, places and areas', () => {
    expect(map).toMatchObject({ name: 'The Grey Reach', grid: { shape: 'hex-pointy', shift: 'even' }, warnings: [] });
    expect(terrains(map)).toEqual(['forest', 'hills', 'water', 'plains']);
    expect(map.cells.map(({ region }) => region)).toEqual(['Mirk', 'North Isle', undefined, undefined]);
    expect(at(map, 1, 1)).toMatchObject({ label: 'Eelmouth', features: ['city'], notes: 'Walled.\nSmells of tar.' });
    expect(at(map, 1, 0).label).toBe('Tomb of Ash');
  });

  it('has roads through the centres, and rivers along the edges', () => {
    const [road, sea, river] = map.paths;
    expect([road, sea].map(({ kind, cells }) => `${kind} ${names(cells)}`)).toEqual([
      'road 0100 0101',
      'sea route 0001 -0101',
    ]);
    expect(river.line?.map(({ x, y }) => [x, y])).toEqual([
      [1.732, -0.5],
      [1.732, 0.5],
      [0.866, 1],
      [0.866, 2],
    ]);
  });

  it('keeps a line separator in a name', () => {
    expect(read({ ...SHORES, name: 'One\u2028Two' })).toMatchObject({ name: 'One\nTwo', warnings: [] });
  });
});

describe('a Hex Kit map', () => {
  const map = read(KIT);

  it('is told by its pictures’ names, then their folders, and never their pack', () => {
    expect(map.cells.map(({ ground, terrain }) => `${ground}: ${terrain}`)).toEqual([
      'forest: forest',
      'Swamps: swamp',
      'goo: goo',
    ]);
    expect(map.paths.map(({ kind, cells }) => `${kind} ${names(cells)}`)).toEqual(['road 0000 0100']);
  });

  it('has labels, notes and fog', () => {
    expect(map.cells).toMatchObject([
      { fog: 'seen' },
      { fog: 'unknown', label: 'Pike Hall', notes: 'Cold & wet' },
      { label: 'Lair', concealed: true },
    ]);
  });
});
