import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SIX_PART_DAY } from '../../main/world/clock.ts';
import { Land } from '../../main/world/land.ts';
import { arrivalCamping } from '../../main/world/legs.ts';
import { quickestRoute } from '../../main/world/route.ts';
import { cellKey, neighboursOf, sameCell } from '../../shared/grid.ts';
import { goingOf, pathPercent, terrainPercent } from '../../shared/travel.ts';

const GRIDS = [
  { shape: 'hex-flat', shift: 'odd' },
  { shape: 'hex-flat', shift: 'even' },
  { shape: 'hex-pointy', shift: 'odd' },
  { shape: 'hex-pointy', shift: 'even' },
  { shape: 'square', shift: null },
] as const;

const SIDE = 8;
/** Around 0, so that negative columns and rows are tried too. */
const CELLS = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  col: (at % SIDE) - 3,
  row: Math.floor(at / SIDE) - 3,
}));
const usually = (going = {}) => goingOf({ going, naming: { style: 'digits' } });

const aCell = fc.constantFrom(...CELLS);
const aWorld = fc.record({
  terrains: fc.array(fc.constantFrom('plains', 'plains', 'forest', 'mountains', 'ice', 'water', undefined), {
    minLength: CELLS.length,
    maxLength: CELLS.length,
  }),
  roads: fc.array(fc.tuple(aCell, fc.array(fc.nat(7), { minLength: 3, maxLength: 12 })), { maxLength: 4 }),
  ice: fc.integer({ min: 10, max: 400 }),
  road: fc.integer({ min: 10, max: 200 }),
  diagonal: fc.constantFrom(60, 100, 141, 250),
  from: aCell,
  to: aCell,
});

describe.each(GRIDS)('routes on $shape, $shift', (grid) => {
  it('step between neighbours, and cost what a plain search finds least', async () => {
    const seen = { found: 0, none: 0 };
    const property = fc.property(aWorld, ({ terrains, roads, ice, road, diagonal, from, to }) => {
      const ground = new Map(CELLS.map((cell, at) => [cellKey(cell), terrains[at]]));
      const paths = roads.map(([start, turns]) => {
        const cells = [start];
        for (const turn of turns) {
          const around = neighboursOf(grid, cells.at(-1));
          cells.push(around[turn % around.length]);
        }
        return { kind: 'road', label: '', cells };
      });
      const joins = new Set(
        paths.flatMap(({ cells }) => cells.slice(1).map((cell, at) => `${cellKey(cells[at])} ${cellKey(cell)}`)),
      );
      const cost = (a, b) => {
        const terrain = ground.get(cellKey(b));
        if (!terrain) return Infinity;
        const onRoad = joins.has(`${cellKey(a)} ${cellKey(b)}`) || joins.has(`${cellKey(b)} ${cellKey(a)}`);
        const across = { plains: 100, forest: 150, mountains: 300, ice, water: Infinity }[terrain];
        const isDiagonal = grid.shape === 'square' && a.col !== b.col && a.row !== b.row;
        const corners = [
          { col: a.col, row: b.row },
          { col: b.col, row: a.row },
        ];
        if (isDiagonal && !onRoad && corners.every((cell) => ground.get(cellKey(cell)) === 'water')) return Infinity;
        return Math.min(across, onRoad ? road : Infinity) * (isDiagonal ? diagonal : 100);
      };

      // Relaxes every step until nothing improves.
      const least = new Map([[cellKey(from), 0]]);
      const leastTo = (cell) => least.get(cellKey(cell)) ?? Infinity;
      for (let improved = true; improved;) {
        improved = false;
        for (const a of CELLS) {
          for (const b of neighboursOf(grid, a)) {
            if (leastTo(a) + cost(a, b) >= leastTo(b)) continue;
            least.set(cellKey(b), leastTo(a) + cost(a, b));
            improved = true;
          }
        }
      }

      const going = usually({ terrains: { ice }, paths: { road }, diagonal });
      const route = quickestRoute(new Land(grid, going, paths, (cell) => ground.get(cellKey(cell))), from, to);
      seen[route ? 'found' : 'none']++;
      if (!route) return void expect(leastTo(to)).toBe(Infinity);
      const walk = [from, ...route];
      expect(walk.at(-1)).toEqual(to);
      expect(route.every((cell, at) => neighboursOf(grid, walk[at]).some((other) => sameCell(other, cell)))).toBe(true);
      expect(leastTo(to)).toBeLessThan(Infinity);
      expect(route.reduce((sum, cell, at) => sum + cost(walk[at], cell), 0)).toBe(leastTo(to));
    });
    await fc.assert(property, { seed: 5, numRuns: 120 });
    expect(seen.found).toBeGreaterThan(40);
    expect(seen.none).toBeGreaterThan(5);
  });

  it('look at little of a vast map for a short way', () => {
    let looks = 0;
    const land = new Land(grid, usually(), [], () => (looks++, 'plains'));
    expect(quickestRoute(land, { col: 0, row: 0 }, { col: 20, row: 0 })).toHaveLength(20);
    expect(looks).toBeLessThan(2000);
  });
});

describe('costs', () => {
  it('count a road only along it, and a river not at all', () => {
    const line = (kind, row) => ({ kind, label: '', cells: [0, 1].map((col) => ({ col, row })) });
    const land = new Land(GRIDS[4], usually(), [line('road', 0), line('road', 1), line('river', 2)], () => 'forest');
    expect(land.footing({ col: 1, row: 0 }, { col: 0, row: 0 })).toMatchObject({ name: 'road', percent: 75 });
    expect(land.footing({ col: 0, row: 0 }, { col: 0, row: 1 })).toMatchObject({ name: 'forest', percent: 150 });
    expect(land.footing({ col: 0, row: 2 }, { col: 1, row: 2 })).toMatchObject({ name: 'forest', percent: 150 });
  });

  it('leave no gap in a diagonal line of water, but for a bridge', () => {
    const terrainAt = ({ col, row }) =>
      Math.max(Math.abs(col), Math.abs(row)) > 2 ? undefined : col === row ? 'water' : 'plains';
    const [from, to] = [
      { col: 1, row: 0 },
      { col: 0, row: 1 },
    ];
    const routeBy = (paths) => quickestRoute(new Land(GRIDS[4], usually(), paths, terrainAt), from, to);
    expect(routeBy([])).toBeNull();
    expect(routeBy([{ kind: 'road', label: '', cells: [from, to] }])).toEqual([to]);
  });

  it('take any word for a terrain or a path', () => {
    expect(terrainPercent(usually(), 'constructor')).toBe(100);
    expect(pathPercent(usually(), 'toString')).toBeNull();
  });
});

it.each([
  [6, 12, 18, 0],
  [6, 13, 31, 1],
  [14, 28, 66, 2],
  [22, 21, 55, 1],
])('from hour %i, %i hours of walking end at hour %i, after %i nights', (from, walking, time, nights) => {
  expect(arrivalCamping(SIX_PART_DAY, from * 3600, walking * 3600)).toEqual({ time: time * 3600, nights });
});
