import { sameCell } from '../../shared/grid.ts';
import type { Cell, Grid, MapPath } from '../../shared/map.ts';
import { pathPercent, terrainPercent, type Going, type Percent } from '../../shared/travel.ts';
import { remembered } from '../engine/remembered.ts';
import { CellMap } from './cell-map.ts';
import type { Ground } from './route.ts';

/** What a step is taken on: the terrain that it enters, or the path that it follows. */
export type Footing = { name: string; percent: Percent; diagonal: Percent };

type Way = { to: Cell; kind: string };
type Network = { ways: CellMap<Way[]>; kinds: Set<string> };

/** By the list of paths, which is the same one from step to step. */
const networkOf = remembered((paths: MapPath[]): Network => {
  const network = { ways: new CellMap<Way[]>(), kinds: new Set(paths.map(({ kind }) => kind)) };
  for (const { kind, cells } of paths) {
    for (const [index, cell] of cells.entries()) {
      const ways = network.ways.get(cell) ?? network.ways.set(cell, []);
      for (const to of [cells[index - 1], cells[index + 1]]) if (to) ways.push({ to, kind });
    }
  }
  return network;
});

/** A map as a traveller finds it. */
export class Land implements Ground {
  readonly grid: Grid;
  readonly going: Going;
  /** Undefined off the map. */
  readonly terrainAt: (cell: Cell) => string | undefined;
  readonly leastEffort: number;
  readonly #ways: CellMap<Way[]>;
  /** Null for a kind that cannot be followed. */
  readonly #pathPercents: Map<string, Percent | null>;
  readonly #percents = new Map<string, Percent | null>();

  constructor(grid: Grid, going: Going, paths: MapPath[], terrainAt: Land['terrainAt']) {
    this.grid = grid;
    this.going = going;
    this.terrainAt = terrainAt;
    const { ways, kinds } = networkOf(paths);
    this.#ways = ways;
    this.#pathPercents = new Map([...kinds].map((kind) => [kind, pathPercent(going, kind)]));
    const percents = [...Object.values(going.terrains), ...this.#pathPercents.values()];
    // No usual terrain is quicker than 100.
    this.leastEffort = Math.min(100, ...percents.map((percent) => percent ?? 100)) * Math.min(100, going.diagonal);
  }

  /** A path counts only from one of its cells to the next, and only where it is no slower than the terrain. */
  footing(from: Cell, to: Cell): Footing | null {
    const terrain = this.terrainAt(to);
    if (terrain === undefined) return null;
    let name = terrain;
    let percent = this.#percentOf(terrain);
    for (const way of this.#ways.get(from) ?? []) {
      const along = this.#percentAlong(way, to);
      if (along !== null && along <= (percent ?? Infinity)) [name, percent] = [way.kind, along];
    }
    return percent === null
      ? null
      : { name, percent, diagonal: this.#isDiagonal(from, to) ? this.going.diagonal : 100 };
  }

  effort(from: Cell, to: Cell): number | null {
    const footing = this.footing(from, to);
    return footing && !this.#isSqueeze(from, to) ? footing.percent * footing.diagonal : null;
  }

  isWay(from: Cell, to: Cell): boolean {
    return this.#ways.get(from)?.some((way) => this.#percentAlong(way, to) !== null) ?? false;
  }

  /** Two impassable squares that touch at their corners leave no gap, unless a path was drawn through it. */
  #isSqueeze(from: Cell, to: Cell): boolean {
    if (!this.#isDiagonal(from, to)) return false;
    return (
      this.#bars({ col: from.col, row: to.row }) && this.#bars({ col: to.col, row: from.row }) && !this.isWay(from, to)
    );
  }

  #bars(cell: Cell): boolean {
    const terrain = this.terrainAt(cell);
    return terrain !== undefined && this.#percentOf(terrain) === null;
  }

  #isDiagonal(from: Cell, to: Cell): boolean {
    return this.grid.shape === 'square' && from.col !== to.col && from.row !== to.row;
  }

  #percentAlong(way: Way, to: Cell): Percent | null {
    return sameCell(way.to, to) ? (this.#pathPercents.get(way.kind) ?? null) : null;
  }

  #percentOf(terrain: string): Percent | null {
    let percent = this.#percents.get(terrain);
    if (percent === undefined) this.#percents.set(terrain, (percent = terrainPercent(this.going, terrain)));
    return percent;
  }
}
