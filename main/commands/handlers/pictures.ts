import { cellName } from '../../../shared/cell-names.ts';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { pictureCommands } from '../../../shared/commands/pictures.ts';
import { Refusal } from '../../../shared/failure.ts';
import { cellKey } from '../../../shared/grid.ts';
import { extentOf, isWithin } from '../../../shared/map-blocks.ts';
import type { Cell, Extent, Picture } from '../../../shared/map.ts';
import { MOST_PICTURE_CELLS } from '../../../shared/picture-files.ts';
import { counted } from '../../../shared/words.ts';
import { freshId, partyIn, type CellRow, type MapRow } from '../../campaign/records.ts';
import { BLANK_CELL, PLAIN_MAP } from '../../campaign/rows-of/maps.ts';
import { TIED_TO_CELLS, tiesTo } from '../atlas/cells.ts';
import { refitMarches } from '../atlas/marches.ts';
import { setGrid } from '../atlas/paths.ts';
import type { Changing, Handlers, Reading, Reads } from '../context.ts';
import { putParty } from '../play/party.ts';
import { requireCell, requireMap } from '../play/places.ts';
import { keepingCellLinks } from '../notes/cell-links.ts';
import { setNaming } from '../play/renaming.ts';
import { rasterIn } from '../uploads.ts';

type Sent = ParsedInputOf<'picture.import'>['image'];
type Placed = Pick<CellRow, 'id' | 'col' | 'row'>;

const WRITTEN = `(label <> '' OR notes <> '' OR secret <> '' OR features <> '[]' OR links <> '[]')`;

function keep(
  { images }: Changing,
  { name, base64, width, height }: Sent,
): Pick<Picture, 'imageId' | 'width' | 'height'> {
  const { type, bytes, ...size } = rasterIn({ name, base64 });
  if (size.width * size.height !== width * height) {
    throw new Refusal('unreadable', `${name} is ${size.width} × ${size.height} pixels, not ${width} × ${height}.`);
  }
  return { imageId: images.add({ type, bytes }), width, height };
}

function requirePictured(context: Reading, mapId: number): MapRow & { picture: Picture } {
  const { picture, ...map } = requireMap(context, mapId);
  if (!picture) throw new Refusal('not-found', `${map.name} has no picture.`, { field: 'mapId' });
  return { ...map, picture };
}

function cellsOf({ from, to }: Extent): Cell[] {
  const [cols, rows] = [to.col - from.col + 1, to.row - from.row + 1];
  if (cols < 1 || rows < 1) throw new Refusal('invalid', 'The grid has no cells left.', { field: 'extent' });
  if (cols * rows > MOST_PICTURE_CELLS) {
    const message = `The grid has ${cols} × ${rows} cells, and a picture may have ${MOST_PICTURE_CELLS}.`;
    throw new Refusal('invalid', message, { field: 'extent' });
  }
  return Array.from({ length: cols * rows }, (_, at) => ({
    col: from.col + (at % cols),
    row: from.row + Math.floor(at / cols),
  }));
}

/** Tells the cells that a trim must spare, since more than paint would go with them. */
function sparing(context: Reading, { id: mapId, naming }: MapRow): (cell: Placed) => boolean {
  const { records } = context;
  const ids = new Set([
    ...records.cells.where(`mapId = ? AND (${WRITTEN} OR fog = 'visited')`, mapId).map(({ id }) => id),
    ...records.parties.all().map(({ cellId }) => cellId),
    ...records.maps.all().map(({ parentCellId }) => parentCellId),
  ]);
  const ruled = new Set(records.encounterRules.all({ mapId, kind: 'cell' }).map(({ target }) => target));
  return (cell) => ids.has(cell.id) || ruled.has(cellName(naming, cell)) || tiesTo(context, cell).length > 0;
}

/**
 * Where the grid ends, for the dialog and the refit alike. A cell that an earlier trim spared may lie far beyond.
 * `spared` is slow, and is asked of few.
 */
function edgesOf(cells: Placed[], spared: (cell: Placed) => boolean): Extent | null {
  let edges: Extent | null = null;
  for (const cell of cells) {
    if ((edges && isWithin(edges, cell)) || spared(cell)) continue;
    edges = extentOf(edges ? [edges.from, edges.to, cell] : [cell]);
  }
  return edges ? grownOver(cells, edges) : extentOf(cells);
}

/**
 * Takes in each adjoining row or column that lacks at most a third of its cells, which were then rubbed out rather than
 * trimmed. The sides take turns, lest it run off along a spared road.
 */
function grownOver(cells: Cell[], start: Extent): Extent {
  const present = new Set(cells.map(cellKey));
  const edges = { from: { ...start.from }, to: { ...start.to } };
  function grow(end: keyof Extent, axis: keyof Cell): boolean {
    const next = edges[end][axis] + (end === 'to' ? 1 : -1);
    const along = axis === 'col' ? 'row' : 'col';
    let lacking = 0;
    for (let at = edges.from[along]; at <= edges.to[along]; at++)
      if (!present.has(cellKey({ ...edges.from, [axis]: next, [along]: at }))) lacking += 1;
    if (3 * lacking > edges.to[along] - edges.from[along] + 1) return false;
    edges[end][axis] = next;
    return true;
  }
  let hasGrown = true;
  while (hasGrown)
    hasGrown = [grow('from', 'col'), grow('from', 'row'), grow('to', 'col'), grow('to', 'row')].includes(true);
  return edges;
}

export const pictureHandlers: Handlers<typeof pictureCommands> = {
  'picture.image'({ imageId }, { images }) {
    const image = images.get(imageId);
    if (!image) throw new Refusal('not-found', 'That picture is no longer in the campaign.', { field: 'imageId' });
    return { type: image.type, base64: image.bytes.toString('base64') };
  },

  'picture.lay'({ mapId }, context) {
    const map = requirePictured(context, mapId);
    const { name, grid, naming, picture } = map;
    const cells = context.records.cells.select<Placed>('SELECT id, col, "row" FROM cells WHERE mapId = ?', mapId);
    const written = context.records.cells.select<Cell>(
      `SELECT col, "row" FROM cells WHERE mapId = ? AND ${WRITTEN}`,
      mapId,
    );
    return { name, grid, naming, picture, extent: edgesOf(cells, sparing(context, map)), written };
  },

  'picture.import'({ name, grid, naming, extent, image, toMap, ground, tint }, context) {
    const { records } = context;
    const cells = cellsOf(extent);
    const picture = { ...keep(context, image), toMap, ground, tint };
    const mapId = records.maps.insert({ ...PLAIN_MAP, id: freshId(records), name, grid, naming, picture });
    for (const cell of cells) records.cells.insert({ ...BLANK_CELL, mapId, ...cell, terrain: ground });
    if (partyIn(records).cellId === null) {
      const middle = (axis: keyof Cell): number => Math.floor((extent.from[axis] + extent.to[axis]) / 2);
      putParty(context, requireCell(context, { mapId, col: middle('col'), row: middle('row') }));
    }
    return { label: `Import the map ${name}`, result: { mapId } };
  },

  'picture.refit'({ mapId, name, grid, naming, extent, image, toMap, ground, tint }, context) {
    const { records } = context;
    const map = requirePictured(context, mapId);
    const wanted = cellsOf(extent);
    const spared = sparing(context, map);
    const old = records.cells.all({ mapId });
    const before = edgesOf(old, spared);
    const present = new Set(old.map(cellKey));
    // Inside the old edges, a missing cell is one that the GM rubbed out.
    const added = wanted.filter((cell) => !present.has(cellKey(cell)) && !(before && isWithin(before, cell)));
    const trimmed = new Set(old.filter((cell) => !isWithin(extent, cell) && !spared(cell)));
    function trim(): void {
      for (const cell of old) {
        if (trimmed.has(cell)) records.cells.delete({ id: cell.id });
        else if (cell.terrain === map.picture.ground) records.cells.update(cell.id, { terrain: ground });
      }
      setNaming(context, mapId, naming);
    }
    keepingCellLinks(records, trim, () => {
      for (const cell of added) records.cells.insert({ ...BLANK_CELL, mapId, ...cell, terrain: ground });
    });
    refitMarches(records, mapId);
    setGrid(context, map, grid);
    const picture = { ...map.picture, ...(image && keep(context, image)), toMap, ground, tint };
    records.maps.update(mapId, { name, picture });
    const { size } = trimmed;
    const remark = size > 0 ? `Removed ${counted(size, 'cell')}. Undo brings ${size > 1 ? 'them' : 'it'} back.` : null;
    return { label: image ? `Replace the picture of ${name}` : `Refit ${name}`, result: { remark } };
  },
};

export const pictureReads: Reads = {
  'picture.image': [],
  'picture.lay': ['maps', 'cells', 'parties', 'encounterRules', ...TIED_TO_CELLS],
};
