import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey, neighboursOf } from '../../../shared/grid.ts';
import { KIT, layer, names, read, refusal, SHORES, tmx, worldXml, wxx } from './reading.ts';

const TILED = tmx(`${layer([1, 2, 3, 1, 2, 3])}${layer([4, 4, 0, 0, 5, 0])}<objectgroup name="Roads">
  <object x="20" y="15" rotation="10"><polyline points="0,0 60,30"/></object><object name="Fells" x="0" y="0" width="90" height="70"/></objectgroup>`);
const TILED_JSON = JSON.stringify({
  height: 2,
  hexsidelength: 6,
  layers: [{ data: [1, 2, 3, 4], height: 2, width: 2 }, { objects: [{ name: 'Well', x: 7, y: 6 }] }],
  orientation: 'hexagonal',
  tileheight: 12,
  tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: 'sea' }] }],
  tilewidth: 14,
});
const WORLD = worldXml('<shapes><shape tags="road"><p x="150" y="150"/><p x="600" y="450"/></shape></shapes>');

describe('a file that is cut short', () => {
  const cut = (text, at) => text.slice(0, text.indexOf(at));
  it.each([
    ['Tiled XML', cut(TILED, ',2,3<'), '0000 0100 0200 0001'],
    ['Tiled JSON', cut(TILED_JSON, 'Well'), '0000 0100 0001 0101'],
    ['Worldographer', wxx(cut(WORLD, '2\t1\t0\t0')), '0000 0001'],
    ['Worldographer’s gzip', wxx(WORLD).subarray(0, -20), '0000 0001 0100 0101 0200'],
    ['Perilous Shores', cut(JSON.stringify(SHORES), 'q0_r1'), '0000 0100'],
    ['Hex Kit', cut(JSON.stringify(KIT), 'goo'), '0000 0100'],
  ])('gives what there is of %s', (_, file, cells) => {
    const map = read(file);
    expect(names(map.cells)).toBe(cells);
    expect(map.warnings[0]).toContain('This file is cut short.');
  });

  it('says so where nothing is left', () => {
    expect(refusal(cut(TILED, '<layer'))).toBe('This file is cut short. This Tiled map has no painted cells.');
    expect(refusal(wxx(WORLD).subarray(0, 12))).toContain('cut short');
  });
});

it('names a mislabelled file, and a Hexographer map', () => {
  expect(read(wxx(WORLD), {}, { name: 'vale.TMX' }).warnings).toEqual([
    '“vale.TMX” is named as a Tiled file, but is a Worldographer file, and was read as one.',
  ]);
  expect(refusal(Uint8Array.of(0xac, 0xed, 0, 5, 1, 2), { name: 'vale.hxm' })).toContain('save it as a .wxx file');
});

it.each([
  ['64 MB', () => new Uint8Array(64 * 2 ** 20 + 1)],
  ['128 MB', () => Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(2 ** 20))))],
  ['1,000,000 cells', () => tmx(layer([1]), { width: 1001, height: 1000 })],
  ['1,000,000 cells', () => wxx(WORLD.replace('tilesWide="3"', 'tilesWide="500001"'))],
  ['1,000,000 cells', () => ({ ...KIT, width: 500_001 })],
  ['16,000,000 tiles', () => tmx(layer([1]).repeat(17), { width: 1000, height: 1000 })],
  ['XML entities', () => `<!DOCTYPE map [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]><map orientation="&b;"/>`],
  ['100 deep', () => tmx('<group>'.repeat(100))],
  ['100 deep', () => `{"layers":${'['.repeat(100)}`],
  ['2,000,000 lines', () => `0101 sea${'\n'.repeat(2_000_001)}`],
  ['2,000,000 JSON values', () => `{"layers":[${'[],'.repeat(2_000_000)}`],
  ['100,000 from 0', () => tmx(layer('<chunk x="100001" y="0" width="1" height="1">1</chunk>'))],
  [
    'more tiles than its size',
    () =>
      tmx(
        `<layer><data encoding="base64" compression="gzip">${gzipSync(Buffer.alloc(1e6, 1)).toString('base64')}</data></layer>`,
      ),
  ],
])('refuses a file past the limit of %s', (limit, file) => {
  expect(refusal(file())).toContain(limit);
});

it('gives a sound map or a refusal for any cut and scrambled file', async () => {
  const files = [
    TILED,
    TILED_JSON,
    WORLD,
    JSON.stringify(SHORES),
    JSON.stringify(KIT),
    'x,y,Hex,Terrain,Name\n1,2,0102,sea,"A, b"\n2,2,0202,hill,',
    '0101 hill "Top"\n0102 sea\n0101-0304 road',
  ];
  const scraps = fc.constantFrom(
    '',
    '-',
    '0',
    '9999',
    '1e30',
    '.5',
    '"',
    ',',
    '\n',
    '<',
    '>',
    '&',
    '{',
    '[',
    ']',
    'null',
    '\0',
  );
  const edits = fc.array(fc.record({ where: fc.nat(2000), length: fc.nat(6), scrap: scraps }), { maxLength: 4 });
  await fc.assert(
    fc.property(fc.constantFrom(...files), edits, fc.option(fc.nat(2000), { freq: 2 }), (file, changes, end) => {
      const scrambled = changes.reduce((text, { where, length, scrap }) => {
        const start = where % text.length;
        return text.slice(0, start) + scrap + text.slice(start + length);
      }, file);
      let map;
      try {
        map = read(scrambled.slice(0, end === null ? undefined : end % file.length));
      } catch (error) {
        if (error instanceof Refusal) return;
        throw error;
      }
      expect(new Set(map.cells.map(cellKey)).size).toBe(map.cells.length);
      expect(map.cells.every(({ col, row }) => Number.isInteger(col) && Number.isInteger(row))).toBe(true);
      for (const { cells } of map.paths) {
        expect(
          cells.slice(1).every((next, at) => neighboursOf(map.grid, cells[at]).map(cellKey).includes(cellKey(next))),
        ).toBe(true);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
