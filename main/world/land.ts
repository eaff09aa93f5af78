import { sameCell } from '../../shared/grid.ts';
import type { Cell, Grid, MapPath } from '../../shared/map.ts';
import { pathPercent, terrainPercent, type Going, type Percent } from '../../shared/travel.ts';
import { CellMap } from './cell-map.ts';
import type { Ground } from './route.ts';

/** What a step is taken on: the terrain that it enters, or the path that it follows. */
export type Footing = { name: string; percent: Percent; diagonal: Percent };

type Way = { to: Cell; kind: string; percent: Percent };

/** A map as a traveller finds it. */
export class Land implements Ground {
  readonly grid: Grid;
  readonly going: Going;
  /** Undefined off the map. */
  readonly terrainAt: (cell: Cell) => string | undefined;
  readonly leastEffort: number;
  readonly #ways = new CellMap<Way[]>();
  readonly #percents = new Map<string, Percent | null>();

  constructor(grid: Grid, going: Going, paths: MapPath[], terrainAt: Land['terrainAt']) {
    this.grid = grid;
    this.going = going;
    this.terrainAt = terrainAt;
    // No usual terrain is quicker than 100.
    let least = Math.min(100, ...Object.values(going.terrains).map((percent) => percent ?? 100));
    for (const { kind, cells } of paths) {
      const percent = pathPercent(going, kind);
      if (percent === null) continue;
      least = Math.min(least, percent);
      for (const [index, cell] of cells.entries()) {
        const ways = this.#ways.get(cell) ?? this.#ways.set(cell, []);
        for (const to of [cells[index - 1], cells[index + 1]]) if (to) ways.push({ to, kind, percent });
      }
    }
    this.leastEffort = least * Math.min(100, going.diagonal);
  }

  /** A path counts only from one of its cells to the next, and only where it is no slower than the terrain. */
  footing(from: Cell, to: Cell): Footing | null {
    const terrain = this.terrainAt(to);
    if (terrain === undefined) return null;
    let name = terrain;
    let percent = this.#percentOf(terrain);
    for (const way of this.#ways.get(from) ?? []) {
      if (sameCell(way.to, to) && way.percent <= (percent ?? Infinity)) ({ kind: name, percent } = way);
    }
    const isDiagonal = this.grid.shape === 'square' && from.col !== to.col && from.row !== to.row;
    return percent === null ? null : { name, percent, diagonal: isDiagonal ? this.going.diagonal : 100 };
  }

  effort(from: Cell, to: Cell): number | null {
    const footing = this.footing(from, to);
    return footing && footing.percent * footing.diagonal;
  }

  isWay(from: Cell, to: Cell): boolean {
    return this.#ways.get(from)?.some((way) => sameCell(way.to, to)) ?? false;
  }

  #percentOf(terrain: string): Percent | null {
    let percent = this.#percents.get(terrain);
    if (percent === undefined) this.#percents.set(terrain, (percent = terrainPercent(this.going, terrain)));
    return percent;
  }
}
