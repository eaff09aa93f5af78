import { cellName } from '../../../shared/cell-names.ts';
import { centreOf } from '../../../shared/grid.ts';
import { isWithin } from '../../../shared/map-blocks.ts';
import type { Cell, Point } from '../../../shared/map.ts';
import type { DrawnCell } from '../../../shared/views/map-views.ts';
import { terrainGlyphs } from '../glyphs.ts';
import { LINE_HEIGHT, placeLabels } from '../labels.ts';
import { overlap, type Box } from '../layout.ts';
import { PALETTES } from '../palette.ts';
import { groundOf, inPixels, isBlank, SANS, SERIF, showsPicture, type Pen, type Shot } from './scene.ts';
import { isCrossed, landmarksIn, showsTerrain } from './symbols.ts';

const NAMES_FROM = 22;
const PATH_LABELS_FROM = 6;
const OVERHANG_PX = 10;
/** In the grid's units. Printed sheets overlap by enough that every cell is this far inside one of them. */
const NAMED_INSIDE = 0.55;
/** More would not find room, and each is tried against all before it. */
const MOST_LABELS = 400;
const REGION_INK = 'light-dark(#6a3049, #e6bccd)';

type Named = Cell & { label: string };
type Sheet = Pick<Shot, 'grid' | 'bounds' | 'audience'>;

function write(pen: Pen, text: string, x: number, y: number, halo?: string | false, widest?: number): void {
  if (halo) {
    pen.strokeStyle = halo;
    pen.strokeText(text, x, y, widest);
  }
  pen.fillText(text, x, y, widest);
}

/** Each cell's name, and the word for a terrain that has no glyph. */
export function drawNames(shot: Shot): void {
  const { pen, cells, scale, palette } = shot;
  if (!cells || scale < NAMES_FROM) return;
  const onPaper = palette.look === 'paper';
  const faint = onPaper ? '#000' : palette.colour('light-dark(#2a2118b0, #ece2cfa0)');
  // A picture does not follow the theme, and may be of any colour: full ink on a pale halo reads on all.
  const overPicture = onPaper ? palette : PALETTES.light;
  inPixels(shot, (place) => {
    pen.lineWidth = Math.min(3.5, scale * 0.09);
    pen.font = `${Math.round(2 * Math.min(11.5, scale * (onPaper ? 0.32 : 0.2625))) / 2}px ${SANS}`;
    // A scan has its own numbers at the top of its cells, as a rule.
    const drop = (shot.image ? 0.72 : -0.54) * scale;
    let inHand = '';
    for (const cell of cells) {
      const { x, y } = place(cell);
      const pictured = showsPicture(shot, cell);
      const halo = pictured ? overPicture.page : !isBlank(shot, cell) && isCrossed(shot, cell) && groundOf(shot, cell);
      const ink = pictured ? overPicture.ink : faint;
      if (ink !== inHand) pen.fillStyle = inHand = ink;
      write(pen, cellName(shot.naming, cell), x, y + drop, halo);
    }
    pen.fillStyle = faint;
    pen.font = `italic ${Math.round(scale * 0.3)}px ${SERIF}`;
    for (const cell of cells) {
      const { terrain } = cell;
      if (!terrain || terrainGlyphs.has(terrain) || !showsTerrain(shot, cell)) continue;
      const { x, y } = place(cell);
      const word = terrain.length > 13 ? `${terrain.slice(0, 12)}…` : terrain;
      write(pen, word, x, y + 0.1 * scale, groundOf(shot, cell), scale * 1.5);
    }
  });
}

/** Lettering is pushed inside the bounds, so that of a cell at or beyond them would land on another. */
function isOnSheet({ grid, bounds }: Sheet, cell: Cell): boolean {
  const { x, y } = centreOf(grid, cell);
  return Math.min(x - bounds.left, bounds.right - x, y - bounds.top, bounds.bottom - y) >= NAMED_INSIDE;
}

/** The brackets of a concealed cell are for the GM alone. */
export function placeNames(sheet: Sheet, landmarks: DrawnCell[]): Named[] {
  return landmarks
    .filter((cell) => cell.label && isOnSheet(sheet, cell))
    .map(({ col, row, label, concealed }) => ({
      col,
      row,
      label: concealed && sheet.audience === 'gm' ? `[${label}]` : label,
    }));
}

/** A path is named at the middle of what can be seen of it. */
function pathNames(shot: Shot): Named[] {
  const { patch, paths } = shot;
  return patch.keep(paths, () =>
    paths.flatMap(({ label, cells }) => {
      const free = (label ? cells : []).flatMap((cell) => patch.at(cell) ?? []);
      const open = free.filter((cell) => !cell.label && !isBlank(shot, cell));
      const middle = open[Math.floor(open.length / 2)];
      return middle ? [{ ...middle, label }] : [];
    }),
  );
}

/** A region is named in those of its cells that are nearest to its middle: the first of them that has room. */
function regionNames({ patch, grid }: Shot): { name: string; size: number; spots: Cell[] }[] {
  return patch.keep(regionNames, () => {
    const inRegions = patch.blocks.flatMap(({ cells }) => cells.filter(({ region }) => region));
    return [...Map.groupBy(inRegions, ({ region }) => region)].map(([name, cells]) => {
      const centres = cells.map((cell) => ({ cell, ...centreOf(grid, cell) }));
      const mean = (axis: keyof Point): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / cells.length;
      const [x, y] = [mean('x'), mean('y')];
      const spots = centres
        .map((centre) => ({ cell: centre.cell, away: (centre.x - x) ** 2 + (centre.y - y) ** 2 }))
        .sort((a, b) => a.away - b.away)
        .slice(0, 12);
      return { name, size: Math.sqrt(cells.length) * patch.step, spots: spots.map(({ cell }) => cell) };
    });
  });
}

function writeRegions(shot: Shot, place: (cell: Cell) => Point, within: Box, keepClear: Box[], halo: string): void {
  const { pen, scale, palette } = shot;
  const taken: Box[] = [];
  pen.save();
  pen.fillStyle = palette.colour(REGION_INK);
  pen.textBaseline = 'middle';
  for (const { name, size, spots } of regionNames(shot)) {
    const across = size * scale * 1.6;
    if (across < 36 || !spots.some((spot) => isWithin(shot.span, spot))) continue;
    const fontSize = Math.round(Math.max(11, Math.min(Math.max(13, scale * 0.36), 18, across / name.length)));
    pen.font = `600 ${fontSize}px ${SERIF}`;
    pen.letterSpacing = `${Math.round(fontSize * 0.15)}px`;
    const text = (name.length > 32 ? `${name.slice(0, 31)}…` : name).toUpperCase();
    const half = pen.measureText(text).width / 2;
    const boxes = spots
      .filter((spot) => isOnSheet(shot, spot))
      .map(place)
      .map((at) => {
        const x = Math.max(within.left + half, Math.min(within.right - half, at.x));
        // A little high, to pass between the names of cells.
        const top = at.y - 0.2 * scale - fontSize / 2;
        return { left: x - half, right: x + half, top, bottom: top + fontSize };
      });
    const free = boxes.filter((box) => !taken.some((other) => overlap(box, other)));
    const box = free.find((one) => !keepClear.some((other) => overlap(one, other))) ?? free[0];
    if (!box) continue;
    taken.push(box);
    write(pen, text, box.left + half, box.top + fontSize / 2, halo);
  }
  pen.restore();
}

/** Labels are set in pixels, so that they stay legible at any zoom. */
export function drawLabels(shot: Shot): void {
  const { pen, scale, palette, bounds, box, party } = shot;
  const fontSize = Math.round(2 * Math.max(11.5, Math.min(18, scale * 0.36))) / 2;
  const halo = palette.colour(`color-mix(in srgb, ${palette.page} 90%, transparent)`);
  // A frame that cannot be moved has no more room than it shows.
  const overhang = shot.once ? Math.min(OVERHANG_PX, Math.max(0, bounds.top - box.top) * scale) : OVERHANG_PX;
  const within = {
    left: (bounds.left - box.left) * scale - overhang,
    right: (bounds.right - box.left) * scale + overhang,
    top: (bounds.top - box.top) * scale - overhang,
    bottom: (bounds.bottom - box.top) * scale + overhang,
  };
  const landmarks = landmarksIn(shot)
    .sort((a, b) => Number(!a.features[0]) - Number(!b.features[0]))
    .slice(0, MOST_LABELS);
  const ofPaths =
    scale < PATH_LABELS_FROM
      ? []
      : pathNames(shot).filter((cell) => isWithin(shot.span, cell) && isOnSheet(shot, cell));

  inPixels(shot, (place) => {
    const keepClear = [...landmarks.filter(({ features }) => features[0]), ...(party ? [party] : [])].map((cell) => {
      const [{ x, y }, reach] = [place(cell), scale * 0.4];
      return { left: x - reach, right: x + reach, top: y - reach, bottom: y + reach };
    });
    const labels = [
      ...placeNames(shot, landmarks).map((cell) => ({ text: cell.label, at: place(cell), ofPath: false })),
      ...ofPaths.map((path) => ({ text: path.label, at: place(path), ofPath: true })),
    ];
    const placed = placeLabels(labels, {
      cellRadius: scale,
      fontSize,
      within,
      keepClear,
      overFirst: Boolean(shot.image),
    });
    pen.lineWidth = 3.2;
    writeRegions(shot, place, within, [...keepClear, ...placed.map((label) => label.box)], halo);
    pen.fillStyle = palette.ink;
    for (const { lines, x, top, ofPath } of placed) {
      pen.font = `${ofPath ? 'italic 500' : '650'} ${fontSize}px ${SERIF}`;
      lines.forEach((line, number) => write(pen, line, x, top + (number + 0.78) * fontSize * LINE_HEIGHT, halo));
    }
  });
}
