import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { cellName } from '../../../shared/cell-names.ts';
import { at, names, read, worldXml, wxx } from './reading.ts';

const world = (body?: string, options?) => read(wxx(worldXml(body, options)));
const place = (x, y, level = 'WORLD') => `<location viewLevel="${level}" x="${x}" y="${y}"/>`;
const feature = (type, x, y, name, attributes = '') =>
  `<feature type="${type}" ${attributes}>${place(x, y)}<label>${place(0, 0)}${name}\n</label></feature>`;

it('reads each tile row as a column, without the blank cells, in either byte order', () => {
  const map = world();
  expect(map).toMatchObject({ grid: { shape: 'hex-flat', shift: 'odd' }, warnings: [] });
  expect(names(map.cells)).toBe('0000 0001 0100 0101 0200');
  expect(map.cells.map(({ terrain }) => terrain)).toEqual([
    'water',
    'snow',
    'wooded hills',
    'wooded hills',
    'wooded hills',
  ]);
  expect(at(map, 2, 0)).toMatchObject({
    source: 'Classic/Hills Forest Mixed',
    ground: 'Hills Forest Mixed',
    concealed: true,
  });
  expect(read(gzipSync(Buffer.from(`\ufeff${worldXml()}`, 'utf16le')))).toEqual(map);
});

it('keeps the printed numbers without moving a cell', () => {
  const map = world('', { numbering: 'numberFirstCol="1" numberFirstRow="11" numberOrder="ROW_COL"' });
  expect([cellName(map.naming, at(map, 2, 0)), map.grid.shift]).toEqual(['1103', 'odd']);
});

it.each([
  ['COLUMNS', 'hex-flat', 375, 600],
  ['ROWS', 'hex-pointy', 600, 375],
  ['SQUARE', 'square', 450, 450],
])('places a feature by its own location in %s', (orientation, shape, x, y) => {
  const map = world(`<features>${feature('Classic/Settlement Capital', x + 60, y - 60, 'Salt & Iron')}</features>`, {
    orientation,
  });
  expect(map.grid.shape).toBe(shape);
  expect(at(map, 1, 1)).toMatchObject({ label: 'Salt & Iron', features: ['city'] });
});

it('keeps what is for the GM alone from the players', () => {
  const map = world(`<features>${feature('Cave', 150, 150, 'Den', 'isGMOnly="true"')}
    ${feature('Village', 375, 300, 'Ham')}${feature('Shrine', 375, 300, 'Cult', 'mapLayer="Plots"')}</features>
    <shapes><shape type="Path" tags="Trail" isGMOnly="true"><p x="375" y="590"/><p x="375" y="610"/></shape></shapes>`);
  expect(at(map, 0, 0)).toMatchObject({ label: 'Den', features: ['cave'], concealed: true });
  expect(at(map, 1, 0)).toMatchObject({ label: 'Ham', features: ['village'], secret: 'Also here: Cult, temple' });
  expect([map.paths, at(map, 1, 1).secret]).toEqual([[], 'A hidden trail runs through here.']);
});

it('reads notes as text, and warns of another level', () => {
  const html =
    '<html><head><style>p{}</style></head><body><p>1 &lt; 2</p><ul><li>Rats</li><li>Bats</li></ul></body></html>';
  const map = world(`<labels><label>${place(150, 150, 'KINGDOM')}Gulf</label></labels>
    <notes><note key="WORLD,375.0,300.0" title="Cellar"><notetext><![CDATA[${html}]]></notetext></note></notes>`);
  expect([at(map, 0, 0).label, at(map, 1, 0).notes]).toEqual(['Gulf', 'Cellar\n1 < 2\n\n• Rats\n• Bats']);
  expect(map.warnings).toEqual([expect.stringContaining('“KINGDOM”')]);
});

it('draws roads and rivers along their own lines', () => {
  const { paths, warnings } = world(`<shapes>
    <shape type="Path" tags="Stone road"><p type="m" x="150" y="150"/><p x="375" y="300"/><p type="m" x="375" y="600"/><p x="600" y="450"/></shape>
    <shape type="Path" tags="" strokeColor="0.3,0.6,0.9,1.0"><p type="m" x="150" y="150"/><p type="c" x="150" y="450" cx1="210" cy1="250" cx2="210" cy2="350"/></shape>
    <shape type="Oval" tags=""><p x="0" y="0"/><p x="9" y="9"/></shape></shapes>`);
  expect(paths.map(({ kind, cells }) => `${kind} ${names(cells)}`)).toEqual([
    'road 0000 0100',
    'road 0101 0201',
    'river 0000 0001',
  ]);
  expect(paths[2].line).toContainEqual({ x: 0.3, y: 0.866 });
  expect(warnings).toEqual([expect.stringContaining('1 shape')]);
});

it('lays extra terrain over or under the tiles, by its layer', () => {
  const lava = (location) => `<terrainAndLocation name="Classic/Mountain Volcano" location="${location}"/>`;
  const map = world(`<extraTerrain><mapLayer name="Above Terrain">${lava('225.0,150.0')}</mapLayer>
    <mapLayer name="Below All">${lava('0.0,0.0')}${lava('450.0,300.0')}</mapLayer></extraTerrain>`);
  expect([at(map, 1, 0), at(map, 0, 0), at(map, 2, 1)].map(({ terrain }) => terrain)).toEqual([
    'volcano',
    'water',
    'volcano',
  ]);
});
