import type { Cell } from '../../../shared/map.ts';
import { stemOf } from '../file-names.ts';
import { quoted } from '../wording.ts';
import { checkCellCount, refuse, type ImportedMap } from './format.ts';
import { withoutHtml } from './reading/html.ts';
import { fieldsOf, listOf, sizeOf, textOf, type Fields } from './reading/json.ts';
import { Sketch } from './sketch.ts';
import { isTelling, meaningOfName } from './terrain-names.ts';
import { TileStacks, type Tile } from './tile-stacks.ts';

export function isHexKit(root: Fields): boolean {
  return 'infoLayer' in root || ('layers' in root && 'topStaggered' in root);
}

export function readHexKit(map: Fields): ImportedMap {
  const width = sizeOf(map.width) || refuse('This Hex Kit map does not say how wide it is.');
  const size = width * sizeOf(map.height);
  checkCellCount(size);
  const cellOf = (index: number): Cell => ({ col: index % width, row: Math.floor(index / width) });
  const sketch = new Sketch({ shape: map.topStaggered === true ? 'hex-flat' : 'hex-pointy', shift: 'odd' });

  const stacks = new TileStacks();
  const fogged = new Set<number>();
  for (const { label, visible, tiles } of listOf(map.layers).map(fieldsOf)) {
    const known = new Map<string, Tile>();
    if (listOf(tiles).length < size) sketch.warnings.push(`The layer ${quoted(textOf(label))} ends early.`);
    listOf(tiles).forEach((each, index) => {
      const { source } = fieldsOf(each);
      if (typeof source !== 'string' || source === '') return;
      if (label === 'FOW') return void fogged.add(index);
      if (source.startsWith('Blank:')) return;
      const tile = known.get(source) ?? tileOf(textOf(source), visible === false);
      known.set(source, tile);
      stacks.lay(cellOf(index), tile);
    });
  }
  stacks.drawOn(sketch);

  listOf(map.infoLayer).forEach((info, index) => {
    const { label, data } = fieldsOf(info);
    const { text, visible } = fieldsOf(label);
    if (text) sketch.mark(cellOf(index), { label: textOf(text), hidden: visible === false });
    if (data) sketch.mark(cellOf(index), { note: withoutHtml(textOf(data)) });
  });

  const read = sketch.finish('Hex Kit');
  if (fogged.size > 0)
    for (const cell of read.cells) cell.fog = fogged.has(cell.row * width + cell.col) ? 'unknown' : 'seen';
  read.warnings.push(
    'Which way Hex Kit’s hexes lie is a guess. Compare the grid with your map, and change it if need be.',
  );
  return read;
}

/** `Pack:/HK - Ocean/HK_ocean_014.png` is told by its file, or else by its folder. The pack's name says nothing. */
function tileOf(source: string, hidden: boolean): Tile {
  const [file = '', folder = ''] = source
    .slice(source.indexOf(':') + 1)
    .split(/[/\\]/)
    .reverse();
  const readings = [stemOf(file), folder]
    .map((name) =>
      name
        .slice(0, 200)
        .replace(/^HK[\s_-]+|[\s_-]*\d+$/gi, '')
        .replaceAll('_', ' '),
    )
    .filter(Boolean)
    .map((ground) => ({ ...meaningOfName(ground), ground }));
  const told = readings.find(isTelling);
  return { ...(told ?? readings[0] ?? { ...meaningOfName(file), ground: file }), source, hidden };
}
