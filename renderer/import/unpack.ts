import type { Extent, MapCell } from '../../shared/map.ts';
import type { MapPreview } from '../../shared/views/map-import.ts';

/** One of the file's own terrains, with the one that Sixwatch takes it for. */
export type Ground = { words: string; terrain: string; cells: number };

/** The commonest first. */
export function groundsOf({ looks, cells }: MapPreview): Ground[] {
  const counts = new Uint32Array(looks.length);
  for (let at = 2; at < cells.length; at += 3) counts[cells[at] ?? 0]! += 1;
  const grounds = looks.map(({ ground, terrain }, at) => ({ words: ground, terrain, cells: counts[at] ?? 0 }));
  return [...Map.groupBy(grounds.sort(commonestFirst), ({ words }) => words)]
    .map(([words, same]) => ({
      words,
      terrain: same[0]?.terrain ?? '',
      cells: same.reduce((sum, ground) => sum + ground.cells, 0),
    }))
    .sort(commonestFirst);
}

function commonestFirst(a: Ground, b: Ground): number {
  return b.cells - a.cells;
}

/** `terrains` holds the terrain for a ground, where that is not the reader's. */
export function cellsOf({ looks, cells, labels }: MapPreview, terrains: [string, string][]): MapCell[] {
  const [chosen, named] = [new Map(terrains), new Map(labels)];
  return Array.from({ length: cells.length / 3 }, (_, at) => {
    const {
      ground = '',
      terrain = '',
      features = [],
      region = '',
      concealed = false,
    } = looks[cells[at * 3 + 2] ?? 0] ?? {};
    return {
      col: cells[at * 3] ?? 0,
      row: cells[at * 3 + 1] ?? 0,
      terrain: chosen.get(ground) ?? terrain,
      features,
      label: named.get(at) ?? '',
      region,
      fog: 'unknown',
      concealed,
    };
  });
}

export function extentOfPreview({ cells }: MapPreview): Extent {
  const from = { col: cells[0] ?? 0, row: cells[1] ?? 0 };
  const to = { ...from };
  for (let at = 0; at < cells.length; at += 3) {
    const [col, row] = [cells[at] ?? 0, cells[at + 1] ?? 0];
    [from.col, from.row] = [Math.min(from.col, col), Math.min(from.row, row)];
    [to.col, to.row] = [Math.max(to.col, col), Math.max(to.row, row)];
  }
  return { from, to };
}
