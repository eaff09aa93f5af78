import { cellName, DIGITS } from '../../../shared/cell-names.ts';
import type { Cell, Grid, MapPath, Naming } from '../../../shared/map.ts';
import { counted, listed } from '../../../shared/words.ts';
import type { CellRow, MapRow } from '../../campaign/records.ts';
import { meaningOf } from '../../import/maps/terrain-words.ts';

/** A background and an icon from Text Mapper's Gnomeyland library. It skips a word that it has no picture for. */
const GROUNDS = new Map([
  ['plains', 'light-green grass'],
  ['scrub', 'light-green bushes'],
  ['farmland', 'soil fields'],
  ['forest', 'green forest'],
  ['conifers', 'dark-green fir-forest'],
  ['jungle', 'dark-green forest jungle'],
  ['hills', 'light-grey hill'],
  ['wooded hills', 'green forest-hill'],
  ['mountains', 'grey mountains'],
  ['volcano', 'dark-grey mountain volcano'],
  ['buttes', 'dust hill buttes'],
  ['badlands', 'dust desert badlands'],
  ['desert', 'sand desert'],
  ['swamp', 'dark-grey swamp'],
  ['tundra', 'light-grey tundra'],
  ['snow', 'white snow'],
  ['coast', 'sand coast'],
  ['water', 'water'],
  ['battlefield', 'dark-soil battlefield'],
]);

const LONGEST_PATH = 500;
const LARGEST_NUMBER = 9999;

/** A type is one word, and must not read as a label, a comment or a style. */
function typeWord(name: string): string {
  return name.replace(/[^\p{L}\p{N}\p{M}_]+/gu, '-').replace(/^-|-$/g, '');
}

function typesOf({ terrain, features }: CellRow): string {
  const icons = features.map((feature) => (feature === 'temple' ? 'shrine' : typeWord(feature)));
  return [GROUNDS.get(terrain) ?? typeWord(terrain), ...icons].filter(Boolean).join(' ') || 'empty';
}

/** A label goes into SVG as it is, and Obsidian reads a bar in one as a link. */
function labelOf(label: string): string {
  const text = label.replace(/\s+/g, ' ').trim().replaceAll('|', '¦');
  return text && ` "${text.replace(/[&<>"“”„]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
}

/** Text Mapper has one way to number. The map's own numbers are kept where they run the same way. */
function originOf({ origin, rowsUp }: Naming): Cell {
  return { col: origin?.col ?? 0, row: rowsUp ? 0 : (origin?.row ?? 0) };
}

function optionsOf({ shape, shift }: Grid, origin: Cell): string[] {
  if (shape === 'square') return [];
  const flipped = (shape === 'hex-flat' ? origin.col : origin.row) & 1;
  return [
    ...(shape === 'hex-pointy' ? ['option horizontal'] : []),
    ...((shift === 'odd') !== Boolean(flipped) ? ['option swap-even-odd'] : []),
  ];
}

function warningsOf({ grid, naming, picture }: MapRow, cells: CellRow[], options: string[]): string[] {
  const noted = cells.filter(({ notes, secret }) => notes || secret).length;
  const kinds = new Map(cells.map((cell) => [JSON.stringify([cell.terrain, cell.features]), cell]));
  const misread = [...kinds.values()].filter(
    (cell) => cell.terrain && meaningOf([typesOf(cell).split(' ')]).terrain !== cell.terrain,
  );
  const own = [...new Set(misread.map(({ terrain }) => `“${terrain}”`))].slice(0, 8);
  return [
    grid.shape === 'square' &&
      'The text does not say that these are squares: choose Square when you draw or import it.',
    options.length > 0 &&
      'Only Text Mapper for Obsidian knows this grid. The web site draws flat hexes, with the even columns pushed down.',
    (naming.style !== 'digits' || naming.swapped || naming.rowsUp) &&
      'The cells are numbered Text Mapper’s way: column, then row, from the top.',
    own.length > 0 && `Text Mapper has no word for ${listed(own)}, so Sixwatch would read another terrain back.`,
    noted > 0 && `Text Mapper has no notes or secrets, so those of ${counted(noted, 'cell')} are left out.`,
    cells.some(({ concealed, label, features }) => concealed && (label || features.length > 0)) &&
      'The text includes places that are hidden from the players.',
    picture && 'The picture is left out.',
  ].filter((warning) => typeof warning === 'string');
}

export function asTextMapper(map: MapRow, cells: CellRow[], paths: MapPath[]): { text: string; warnings: string[] } {
  const own = originOf(map.naming);
  const fits = cells.every(
    ({ col, row }) => Math.max(Math.abs(col + own.col), Math.abs(row + own.row)) <= LARGEST_NUMBER,
  );
  const origin = fits ? own : { col: 0, row: 0 };
  const at = ({ col, row }: Cell): string => cellName(DIGITS, { col: col + origin.col, row: row + origin.row });
  const options = optionsOf(map.grid, origin);

  const hexes = cells
    .toSorted((a, b) => a.col - b.col || a.row - b.row)
    .map((cell) => `${at(cell)} ${typesOf(cell)}${labelOf(cell.label)}`);
  const lines = paths.flatMap(({ kind, label, cells: route }) =>
    Array.from({ length: Math.ceil((route.length - 1) / LONGEST_PATH) }, (_, part) => {
      const stretch = route.slice(part * LONGEST_PATH, (part + 1) * LONGEST_PATH + 1);
      return `${stretch.map(at).join('-')} ${typeWord(kind) || 'trail'}${part === 0 ? labelOf(label) : ''}`;
    }),
  );
  const text = [
    `# ${map.name.replace(/\s+/g, ' ')}`,
    ...options,
    ...hexes,
    ...lines,
    'include gnomeyland.txt',
    '',
  ].join('\n');
  return { text, warnings: warningsOf(map, cells, options) };
}
