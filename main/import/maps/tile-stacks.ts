import { cellKey } from '../../../shared/grid.ts';
import type { Cell } from '../../../shared/map.ts';
import { checkCellCount, checkParts } from './format.ts';
import type { Sketch } from './sketch.ts';
import type { NameMeaning } from './terrain-names.ts';
import { joinUp } from './tile-paths.ts';

/** One picture as it is used in one layer. `ground` is its name without what sets its variants apart. */
export type Tile = NameMeaning & { source: string; ground: string; hidden: boolean };

/** Cells with the same tiles share one stack, so its meaning is worked out once. */
type Stack = { tile: Tile; below: Stack | undefined; above?: Map<Tile, Stack>; meaning?: Meaning };
type Meaning = { base: Tile; source: string; features: string[]; hiddenFeatures: string[]; paths: Tile[] };

/** Layers of tiles, laid from the bottom up. */
export class TileStacks {
  readonly #cells = new Map<string, Cell & { stack: Stack }>();
  readonly #bottoms = new Map<Tile, Stack>();
  #stacks = 0;

  lay({ col, row }: Cell, tile: Tile): void {
    const key = cellKey({ col, row });
    const cell = this.#cells.get(key);
    const known = cell ? (cell.stack.above ??= new Map<Tile, Stack>()) : this.#bottoms;
    let stack = known.get(tile);
    if (!stack) {
      checkParts(++this.#stacks, 'different pile');
      known.set(tile, (stack = { tile, below: cell?.stack }));
    }
    if (cell) cell.stack = stack;
    else checkCellCount(this.#cells.set(key, { col, row, stack }).size);
  }

  drawOn(sketch: Sketch): void {
    const networks = new Map<string, { kind: string; hidden: boolean; cells: Cell[] }>();
    for (const { col, row, stack } of this.#cells.values()) {
      const { base, source, features, hiddenFeatures, paths } = (stack.meaning ??= meaningOf(stack));
      sketch.put({ col, row, terrain: base.terrain, features: [...features], label: '', source, ground: base.ground });
      for (const feature of hiddenFeatures) sketch.mark({ col, row }, { feature, hidden: true });
      for (const { path: kind, hidden } of paths) {
        const network = networks.get(`${kind} ${hidden}`) ?? { kind, hidden, cells: [] };
        network.cells.push({ col, row });
        networks.set(`${kind} ${hidden}`, network);
      }
    }
    for (const { kind, hidden, cells } of networks.values()) {
      for (const route of joinUp(sketch.grid, cells)) sketch.addPath({ kind, label: '', cells: route }, hidden);
    }
  }
}

function meaningOf(stack: Stack): Meaning {
  const topFirst: Tile[] = [];
  for (let layer: Stack | undefined = stack; layer; layer = layer.below) topFirst.push(layer.tile);
  const shown = topFirst.filter(({ hidden }) => !hidden);
  const groundIn = (tiles: Tile[]): Tile | undefined =>
    tiles.find(({ isKnown, path }) => isKnown && !path) ??
    tiles.find(({ path, features }) => !path && features.length === 0) ??
    tiles.find(({ isKnown }) => isKnown) ??
    tiles.at(-1);
  const featuresOf = (tiles: Tile[]): string[] => [...new Set(tiles.flatMap(({ features }) => features))];
  const base = groundIn(shown) ?? groundIn(topFirst) ?? stack.tile;
  return {
    base,
    source: [...new Set(topFirst.toReversed().map(({ source }) => source))].join(', '),
    features: featuresOf(shown),
    hiddenFeatures: featuresOf(topFirst.filter(({ hidden }) => hidden)),
    // A river that fills its cells is water, and no line.
    paths: topFirst.filter((tile) => tile.path && !(tile === base && tile.terrain === 'water')),
  };
}
