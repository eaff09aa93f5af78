import { cellName } from '../../../shared/cell-names.ts';
import { neighboursOf, sameCell } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { goingOf, type HeadStart } from '../../../shared/travel.ts';
import type { MapRow, Records } from '../../campaign/records.ts';
import { CellMap } from '../../world/cell-map.ts';
import { Land, type Footing } from '../../world/land.ts';
import { quickestRoute } from '../../world/route.ts';
import { pathsOn } from '../play/courses.ts';

/** Terrain is read a strip of a column at a time, as the search comes to it, so a short route reads little. */
const STRIP = 32;

export function isRooms({ naming }: MapRow): boolean {
  return naming.style === 'rooms';
}

export function landOf(records: Records, map: MapRow): Land {
  const strips = new CellMap<(string | undefined)[]>();

  function read(col: number, top: number): (string | undefined)[] {
    const [found] = records.cells.select<{ json: string }>(
      `SELECT json_group_array(json_array("row", terrain)) AS json FROM cells
       WHERE mapId = ? AND col = ? AND "row" BETWEEN ? AND ?`,
      map.id,
      col,
      top,
      top + STRIP - 1,
    );
    const strip = new Array<string | undefined>(STRIP);
    for (const [row, terrain] of JSON.parse(found?.json ?? '[]') as [number, string][]) strip[row - top] = terrain;
    return strip;
  }

  return new Land(map.grid, goingOf(map), pathsOn(records, map.id), ({ col, row }) => {
    const key = { col, row: Math.floor(row / STRIP) };
    const top = key.row * STRIP;
    return (strips.get(key) ?? strips.set(key, read(col, top)))[row - top];
  });
}

export type Leg = { to: Cell; footing: Footing };

/** The legs of the quickest route, or the sentence that says why there is none. */
export function legsBetween(map: MapRow, land: Land, from: Cell, to: Cell, head: HeadStart | null): Leg[] | string {
  const [start, end] = [cellName(map.naming, from), cellName(map.naming, to)];
  const terrain = land.terrainAt(to);
  if (terrain === undefined) return `${map.name} has no cell ${end}.`;
  if (sameCell(from, to)) return `The party is already at ${end}.`;

  const around = (cell: Cell, other: Cell): Cell[] => (isRooms(map) ? [other] : neighboursOf(map.grid, cell));
  if (!around(to, from).some((cell) => land.footing(cell, to))) {
    return `${end} cannot be entered: ${terrain || 'bare ground'} is impassable, and no road leads in.`;
  }
  if (!around(from, to).some((cell) => land.footing(from, cell))) {
    return `The party cannot leave ${start}: all around it is impassable, or off the map.`;
  }
  const cells = isRooms(map) ? [{ col: to.col, row: to.row }] : quickestRoute(land, from, to, head);
  if (!cells) return `No route leads from ${start} to ${end}: impassable ground or a gap in the map lies between.`;
  return cells.flatMap((cell, index) => {
    const footing = land.footing(cells[index - 1] ?? from, cell);
    return footing ? { to: cell, footing } : [];
  });
}
