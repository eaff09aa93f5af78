import { gzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { readMap } from '../../../main/import/map.ts';
import { cellName } from '../../../shared/cell-names.ts';
import { failureOf } from '../../../shared/failure.ts';

const bytesOf = (file) =>
  Buffer.from(typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file));

export function read(file, beside = {}, options = {}) {
  return readMap(bytesOf(file), (name) => (name in beside ? bytesOf(beside[name]) : null), options);
}

export function refusal(file, options = {}) {
  try {
    read(file, {}, options);
  } catch (error) {
    expect(failureOf(error).code).toBe('unreadable');
    return failureOf(error).message;
  }
  return 'accepted';
}

export const names = (cells) => cells.map((each) => cellName({ style: 'digits' }, each)).join(' ');
export const at = (map, col, row) => map.cells.find((cell) => cell.col === col && cell.row === row);
export const terrains = (map) => map.cells.map(({ terrain }) => terrain);

export const TILESET = `<tileset firstgid="1" name="land" tilecount="6">
  <tile id="0" type="Grass"/>
  <tile id="1"><properties><property name="Terrain" value="pine forest"/></properties></tile>
  <tile id="2"><image source="art/hexOcean03.png"/></tile>
  <tile id="3" class="road"/>
  <tile id="4" class="Old Tower"/>
</tileset>`;

export const FLAT =
  'orientation="hexagonal" staggeraxis="x" staggerindex="odd" tilewidth="40" tileheight="30" hexsidelength="20"';

export function tmx(body, { width = 3, height = 2, grid = FLAT, tileset = TILESET } = {}) {
  return `<?xml version="1.0"?>\n<map ${grid} width="${width}" height="${height}">\n${tileset}\n${body}\n</map>`;
}

export const layer = (gids, attributes = 'name="Ground"') =>
  `<layer ${attributes}><data encoding="csv">${gids}</data></layer>`;

/** Three columns of two cells. */
export function worldXml(body = '', { orientation = 'COLUMNS', numbering = '' } = {}) {
  const column = (...cells) => `<tilerow>\n${cells.map((cell) => `${cell}\t0\tZ\n`).join('')}</tilerow>\n`;
  return `<?xml version='1.1' encoding='utf-16'?>
<map hexWidth="46.18" hexOrientation="${orientation}"><gridandnumbering ${numbering}/>
<terrainmap>Classic/Water Sea\t0\tBlank\t7\tClassic/Hills Forest Mixed\t2</terrainmap>
<maplayer name="Plots" isVisible="false"/><maplayer name="Above Terrain"/><maplayer name="Terrain Land"/><maplayer name="Below All"/>
<tiles viewLevel="WORLD" tilesWide="3" tilesHigh="2">
${column('0\t-3\t0\t0', '0\t-3\t1\t0')}${column('2\t1\t0\t0', '2\t1\t0\t0')}${column('2\t1\t0\t1', '7\t1\t0\t0')}</tiles>
${body}</map>`;
}

export const wxx = (xml) => gzipSync(Buffer.from(`\ufeff${xml}`, 'utf16le').swap16());

export const SHORES = {
  name: 'The Grey Reach',
  layout: 'even-r',
  hexes: {
    q0_r0: { q: 0, r: 0, terrain: 'forest-dark' },
    q1_r0: { q: 1, r: 0, terrain: 'rocks', danger: { name: 'Tomb of Ash' } },
    q0_r1: { q: 0, r: 1, terrain: 'water' },
    q1_r1: { q: 1, r: 1, town: { name: 'Eelmouth', type: 'city', walled: true, info: 'Smells of tar.' } },
  },
  rivers: { first: { parent: null, channel: ['q0_r0:q1_r0', 'q1_r1:q0_r0', 'q0_r1:q1_r1'] } },
  roads: { first: ['q1_r0', 'q1_r1'] },
  searoutes: { first: ['q0_r1', 'q-1_r1'] },
  features: [
    { name: 'Mirk', hexes: ['q0_r0'] },
    { name: 'North Isle', hexes: ['q0_r0', 'q1_r0'] },
    { name: 'Eelmouth', hexes: ['q1_r1'] },
  ],
};

const tiles = (...sources) => sources.map((source) => source && { source, rotation: 0, mirror: false });
export const KIT = {
  width: 2,
  height: 2,
  infoLayer: [
    {},
    { label: { text: 'Pike Hall', visible: true }, data: '<p>Cold &amp; wet</p>' },
    { label: { text: 'Lair', visible: false } },
  ],
  topStaggered: false,
  layers: [
    {
      label: 'Base',
      tiles: tiles(
        'Seas:/HK - Forest/HK_forest_004.png',
        'Seas:/Swamps/07.png',
        'Seas:/Odd/goo_1.png',
        'Blank://blank.png',
      ),
    },
    { label: 'Ways', tiles: tiles('Seas:/Roads/bend.png', 'Seas:/Roads/end.png', null, null) },
    { label: 'FOW', tiles: tiles(null, 'Seas:/Fog/fog.png', null, 'Seas:/Fog/fog.png') },
  ],
};
