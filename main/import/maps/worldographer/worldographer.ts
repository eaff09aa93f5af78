import { cellAt } from '../../../../shared/grid.ts';
import type { Cell, Grid, Naming, Point } from '../../../../shared/map.ts';
import { counted } from '../../../../shared/words.ts';
import { listed, quoted } from '../../wording.ts';
import { checkCellCount, refuse, type ImportedMap } from '../format.ts';
import { fromPixels } from '../geometry.ts';
import { numberOf, sizeOf } from '../reading/json.ts';
import { all, first, type Element } from '../reading/xml.ts';
import { Sketch } from '../sketch.ts';
import { meaningOfName, type NameMeaning } from '../terrain-names.ts';
import { drawThings, withoutPack } from './things.ts';

/** Whatever size it is drawn at, a cell is 300 by 300. */
const LAYOUTS = new Map<string, { grid: Grid; pitch: Point }>([
  ['COLUMNS', { grid: { shape: 'hex-flat', shift: 'odd' }, pitch: { x: 225, y: 300 } }],
  ['ROWS', { grid: { shape: 'hex-pointy', shift: 'odd' }, pitch: { x: 300, y: 225 } }],
  ['SQUARE', { grid: { shape: 'square', shift: null }, pitch: { x: 300, y: 300 } }],
]);
const HALF_CELL = 150;

type Paint = (cell: Cell, name: string, flags: { icy: boolean; gmOnly: boolean }) => void;

export function readWorldographer(map: Element): ImportedMap {
  const { hexOrientation = '' } = map.attributes;
  const { grid, pitch } =
    LAYOUTS.get(hexOrientation) ??
    refuse(`This Worldographer map has the unknown orientation ${quoted(hexOrientation)}.`);
  const sketch = new Sketch(grid, namingOf(first(map, 'gridandnumbering')));
  const toMap = fromPixels(grid, pitch, { x: HALF_CELL, y: HALF_CELL });
  const paint = painterOf(sketch);
  paintTiles(map, paint, sketch.warnings);

  // Layers are listed from the top down.
  const layers = all(map, 'maplayer').map(({ attributes }) => attributes.name);
  const depthOf = (name: string | undefined): number => layers.indexOf(name);
  const overlays = all(map, 'extraTerrain', 'mapLayer').map((layer) => ({
    layer,
    depth: depthOf(layer.attributes.name),
  }));
  for (const { layer, depth } of overlays.sort((a, b) => b.depth - a.depth)) {
    for (const { attributes } of all(layer, 'terrainAndLocation')) {
      // It is placed by its upper left corner.
      const [x, y] = (attributes.location ?? '').split(',');
      const cell = cellAt(grid, toMap({ x: numberOf(x) + HALF_CELL, y: numberOf(y) + HALF_CELL }));
      if (depth > depthOf('Terrain Land') && sketch.at(cell)) continue;
      paint(cell, attributes.name ?? '', { icy: attributes.icy === 'true', gmOnly: attributes.gmOnly === 'true' });
    }
  }
  drawThings(map, sketch, toMap);
  return sketch.finish('Worldographer');
}

function namingOf(numbering: Element | undefined): Naming {
  const { numberFirstCol, numberFirstRow, numberOrder } = numbering?.attributes ?? {};
  const origin = { col: Math.trunc(numberOf(numberFirstCol)), row: Math.trunc(numberOf(numberFirstRow)) };
  return {
    style: 'digits',
    ...((origin.col !== 0 || origin.row !== 0) && { origin }),
    ...(numberOrder === 'ROW_COL' && { swapped: true }),
  };
}

function painterOf(sketch: Sketch): Paint {
  const kinds = new Map<string, NameMeaning & { ground: string }>();
  return ({ col, row }, name, { icy, gmOnly }) => {
    const source = icy ? `${name} (icy)` : name;
    if (name === '' || name === 'Blank' || name.endsWith('/Blank')) return;
    const kind = kinds.get(source) ?? { ...meaningOfName(withoutPack(source)), ground: withoutPack(source) };
    kinds.set(source, kind);
    const { terrain, ground } = kind;
    sketch.put({
      col,
      row,
      terrain,
      features: [],
      label: '',
      source,
      ground,
      ...(gmOnly && { concealed: true, fog: 'unknown' }),
    });
  };
}

function paintTiles(map: Element, paint: Paint, warnings: string[]): void {
  const pairs = (first(map, 'terrainmap')?.text ?? '').trim().split('\t');
  const names = new Map(pairs.flatMap((name, at) => (at & 1 ? [] : [[pairs[at + 1]?.trim(), name.trim()] as const])));
  const [tiles, ...otherLevels] = all(map, 'tiles');
  const stated = sizeOf(tiles?.attributes.tilesWide) * sizeOf(tiles?.attributes.tilesHigh);
  checkCellCount(stated);

  const unknown = new Set<string>();
  let found = 0;
  // Each is a column, whatever its name and the orientation.
  all(tiles, 'tilerow').forEach(({ text }, col) => {
    (text.match(/\S.*/g) ?? []).forEach((line, row) => {
      const [index = '', elevation, icy, gmOnly] = line.split('\t', 4);
      if (elevation === undefined) return;
      checkCellCount(++found);
      if (!names.has(index)) unknown.add(quoted(index));
      paint({ col, row }, names.get(index) ?? `terrain ${index}`, { icy: icy === '1', gmOnly: gmOnly === '1' });
    });
  });

  if (found < stated) warnings.push(`The file lacks ${counted(stated - found, 'cell')} of the map.`);
  if (unknown.size > 0) warnings.push(`The file has no name for terrain ${listed([...unknown])}.`);
  if (otherLevels.length > 0) {
    const levelOf = (level?: Element): string => quoted(level?.attributes.viewLevel ?? '');
    warnings.push(`Only the level ${levelOf(tiles)} was read, not ${listed(otherLevels.map(levelOf))}.`);
  }
}
