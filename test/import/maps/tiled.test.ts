import { deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { at, FLAT, layer, names, read, refusal, terrains, TILESET, tmx } from './reading.ts';

const GIDS = [1, 2, 0, 3, 0xf0000001, 2];
const TERRAINS = ['plains', 'conifers', 'water', 'plains', 'conifers'];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const GRASS = layer(Array(36).fill(1));
const objects = (body, attributes = '', grid = FLAT) =>
  read(tmx(`${GRASS}<objectgroup ${attributes}>${body}</objectgroup>`, { width: 6, height: 6, grid }));

describe('tiles', () => {
  it.each([
    ['', BYTES],
    ['zlib', deflateSync(BYTES)],
    ['gzip', gzipSync(BYTES)],
    ['zstd', zstdCompressSync(BYTES)],
  ])('are read from base64 with compression “%s”, in XML and JSON alike', (compression, bytes) => {
    const data = bytes.toString('base64');
    const xml = read(tmx(`<layer><data encoding="base64" compression="${compression}">\n ${data}\n</data></layer>`));
    expect([names(xml.cells), terrains(xml), xml.warnings]).toEqual(['0000 0100 0001 0101 0201', TERRAINS, []]);
    const json = {
      orientation: 'hexagonal',
      staggeraxis: 'x',
      staggerindex: 'odd',
      layers: [{ width: 3, height: 2, encoding: 'base64', compression, data }],
      tilesets: [{ firstgid: 1, source: '../land.tsx' }],
    };
    expect(read(json, { '../land.tsx': TILESET })).toEqual(xml);
  });

  it('are read from CSV and from elements', () => {
    expect(terrains(read(tmx(layer(GIDS))))).toEqual(TERRAINS);
    const elements = GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('');
    expect(terrains(read(tmx(`<layer><data>${elements}</data></layer>`)))).toEqual(TERRAINS);
  });

  it('lie in an infinite map’s chunks, whatever size it states', () => {
    const chunk = '<chunk x="-2" y="-4" width="2" height="2">0,1,3,0</chunk>';
    const map = read(
      tmx(`<group><group>${layer(chunk)}</group></group>`, { grid: `${FLAT} infinite="1"`, width: 9000, height: 9000 }),
    );
    expect(names(map.cells)).toBe('-01-04 -02-03');
  });

  it('take terrain from the top layer that shows, and features from all', () => {
    const body = layer([1, 1]) + layer([2, 5]) + `<group visible="0">${layer([5, 3])}</group>`;
    expect(read(tmx(body, { width: 2, height: 1 })).cells).toMatchObject([
      { terrain: 'conifers', ground: 'pine forest', features: ['tower'], concealed: true },
      { terrain: 'plains', ground: 'Grass', features: ['tower'] },
    ]);
  });

  it('of a road are joined up without triangles', () => {
    const map = read(tmx(layer([1, 1, 1, 1, 1, 1]) + layer([4, 4, 0, 4, 0, 4])));
    expect(map.paths.flatMap(({ cells }) => cells.slice(1))).toHaveLength(3);
    expect(new Set(terrains(map))).toEqual(new Set(['plains']));
  });

  it('without a name go by their number, their layer or their terrain brush', () => {
    const brushes = `<tileset firstgid="10" name="desert"><wangsets><wangset><wangcolor name="Grass"/><wangcolor name="Marsh"/>
      <wangtile tileid="1" wangid="0,2,0,2,0,1,0,2"/></wangset></wangsets></tileset>`;
    const map = read(
      tmx(layer([6, 10, 11, 0]) + layer([0, 0, 0, 10], 'name="Hills"'), {
        width: 4,
        height: 1,
        tileset: TILESET + brushes,
      }),
    );
    expect(map.cells.map(({ ground, terrain }) => [ground, terrain])).toEqual([
      ['land 5', 'land 5'],
      ['desert 0', 'desert 0'],
      ['Marsh', 'swamp'],
      ['Hills (desert 0)', 'hills'],
    ]);
  });

  it.each([
    ['was not found', {}],
    ['is not a Tiled tileset', { 'a b.tsx': 'Dear all' }],
    ['is cut short', { 'a b.tsx': '<tileset><tile id="0"' }],
  ])('are still read where the tileset %s', (fault, beside) => {
    const map = read(tmx(layer(GIDS), { tileset: '<tileset firstgid="1" source="a b.tsx"/>' }), beside);
    expect(map.cells).toHaveLength(5);
    expect(map.warnings[0]).toContain(`The tileset “a b.tsx” ${fault}`);
  });

  it('of a damaged layer are left out by name', () => {
    const map = read(
      tmx(`${layer(GIDS)}<layer name="Top"><data encoding="base64" compression="zlib">AAAA</data></layer>`),
    );
    expect([terrains(map), map.warnings]).toEqual([TERRAINS, ['The layer “Top” is damaged, and was left out.']]);
  });
});

describe('objects', () => {
  it('label the nearest centre on each grid', () => {
    const labelled = (x, y, grid) =>
      names(
        objects(`<object name="Well" x="${x}" y="${y}"><point/></object>`, '', grid).cells.filter(({ label }) => label),
      );
    expect(labelled(110, 78, FLAT)).toBe('0302');
    expect(labelled(110, 72, FLAT)).toBe('0301');
    expect(
      labelled(
        92,
        80,
        'orientation="hexagonal" staggeraxis="y" staggerindex="even" tilewidth="30" tileheight="40" hexsidelength="20"',
      ),
    ).toBe('0202');
    expect(labelled(63, 33, 'orientation="orthogonal" tilewidth="32" tileheight="16"')).toBe('0102');
  });

  it('with a tile stand on their lower left corner, and move with their layer', () => {
    const map = objects('<object gid="5" name="Spire" x="0" y="60" width="40" height="30"/>', 'offsetx="60"');
    expect(at(map, 2, 1)).toMatchObject({ label: 'Spire', features: ['tower'] });
  });

  it('give text, notes and secrets, and are concealed when hidden', () => {
    const properties =
      '<properties><property name="notes">Two\nlines</property><property name="secret" value="Gold"/></properties>';
    const map = objects(`<object x="0" y="5" width="40" height="20">${properties}<text>Old &amp; New</text></object>
      <object name="Den" x="80" y="15" visible="0"/>`);
    expect(at(map, 0, 0)).toMatchObject({ label: 'Old & New', notes: 'Two\nlines', secret: 'Gold' });
    expect(at(map, 2, 0)).toMatchObject({ label: 'Den', concealed: true });
  });

  it('are paths when they are lines, and regions when they are named areas', () => {
    const map = objects(
      '<object name="Ayle" x="20" y="15"><polyline points="0,0 0,60"/></object><object name="Fells" x="70" y="0" width="20" height="90"/>',
      'name="Rivers"',
    );
    expect(map.paths).toMatchObject([
      {
        kind: 'river',
        label: 'Ayle',
        line: [
          { x: 0, y: 0 },
          { x: 0, y: 3.464 },
        ],
      },
    ]);
    expect(names(map.paths[0].cells)).toBe('0000 0001 0002');
    expect(names(map.cells.filter(({ region }) => region === 'Fells'))).toBe('0200 0201 0202');
  });

  it('take their name from a template', () => {
    const file = tmx(`${layer(GIDS)}<objectgroup><object template="inn.tx" x="20" y="15"/></objectgroup>`);
    const map = read(file, { 'inn.tx': '<template><object name="The Pike" type="inn"/></template>' });
    expect(map.cells[0]).toMatchObject({ label: 'The Pike', features: ['camp'] });
  });

  it('are named in a warning where there is no cell', () => {
    expect(objects('<object name="Far" x="320" y="15"/>').warnings).toEqual([
      'Left out, as no painted cell is there: “Far” at 1000.',
    ]);
  });
});

it('refuses a staggered map, and shows an isometric one from above', () => {
  expect(refusal(tmx(layer(GIDS), { grid: 'orientation="staggered"' }))).toContain('“staggered”');
  expect(read(tmx(layer(GIDS), { grid: 'orientation="isometric"' }))).toMatchObject({
    grid: { shape: 'square', shift: null },
    warnings: [expect.stringContaining('isometric')],
  });
});
