import { cellKey } from '../../shared/grid.ts';
import { BLOCK_SIDE, forPlayers, isWithin, unabridged } from '../../shared/map-blocks.ts';
import type { Cell, Extent, MapDrawing } from '../../shared/map.ts';
import type { Audience, DrawnCell } from '../../shared/views/map-views.ts';

/** `col` and `row` count blocks. */
export type BlockPlace = Cell & { step: number };

/** `slots` holds the cells row by row, with gaps. `landmarks` are those with a feature or a label. */
export type Block = BlockPlace & { cells: DrawnCell[]; slots: (DrawnCell | undefined)[]; landmarks: DrawnCell[] };

/** From afar, one cell stands for as many as take this much room. */
const SMALLEST_CELL_PX = 4.5;
const CELL_WIDTH = 1.6;

export function stepAt(scale: number): number {
  return 2 ** Math.max(0, Math.min(16, Math.ceil(Math.log2(SMALLEST_CELL_PX / (scale * CELL_WIDTH)))));
}

export function blockHolding({ col, row }: Cell, step: number): BlockPlace {
  return { col: Math.floor(col / step / BLOCK_SIDE), row: Math.floor(row / step / BLOCK_SIDE), step };
}

export function blocksOver({ from, to }: Extent, step: number): BlockPlace[] {
  if (to.col < from.col || to.row < from.row) return [];
  const [first, last] = [blockHolding(from, step), blockHolding(to, step)];
  const places: BlockPlace[] = [];
  for (let row = first.row; row <= last.row; row += 1) {
    for (let col = first.col; col <= last.col; col += 1) places.push({ col, row, step });
  }
  return places;
}

export function extentOfBlock({ col, row, step }: BlockPlace): Extent {
  const side = BLOCK_SIDE * step;
  return { from: { col: col * side, row: row * side }, to: { col: (col + 1) * side - 1, row: (row + 1) * side - 1 } };
}

function slotOf({ col, row, step }: BlockPlace, cell: Cell): number {
  return (Math.floor(cell.row / step) - row * BLOCK_SIDE) * BLOCK_SIDE + Math.floor(cell.col / step) - col * BLOCK_SIDE;
}

/** Gaps within `blank` become empty cells: the players get a bare grid, which does not give away the land's shape. */
export function blockOf(place: BlockPlace, given: DrawnCell[], blank: Extent | null): Block {
  const slots = new Array<DrawnCell | undefined>(BLOCK_SIDE ** 2);
  const { from, to } = extentOfBlock(place);
  for (let row = from.row; blank && row <= to.row; row += place.step) {
    for (let col = from.col; col <= to.col; col += place.step) {
      if (isWithin(blank, { col, row })) slots[slotOf(place, { col, row })] = unabridged({ col, row });
    }
  }
  for (const cell of given) slots[slotOf(place, cell)] = cell;
  const cells = slots.filter((cell) => cell !== undefined);
  return { ...place, cells, slots, landmarks: cells.filter(({ label, features }) => label || features[0]) };
}

/** Gives the cells of a map in memory as `map.block` gives those of a saved one. */
export function cutIntoBlocks({ cells, picture }: MapDrawing, audience: Audience): (place: BlockPlace) => DrawnCell[] {
  const shown = audience === 'gm' ? cells : forPlayers(cells, Boolean(picture));
  const cuts = new Map<number, Map<string, DrawnCell[]>>();
  return (place) => {
    const { step } = place;
    const cut =
      cuts.get(step) ??
      Map.groupBy(
        shown.filter(({ col, row }) => col % step === 0 && row % step === 0),
        (cell) => cellKey(blockHolding(cell, step)),
      );
    cuts.set(step, cut);
    return cut.get(cellKey(place)) ?? [];
  };
}

/** The blocks of one step that are to hand. It never changes, so what is worked out from it can be kept with it. */
export class Patch {
  readonly blocks: Block[];
  readonly step: number;
  readonly #byRow = new Map<number, Map<number, Block>>();
  readonly #kept = new Map<unknown, unknown>();

  constructor(blocks: Block[], step: number) {
    this.blocks = blocks;
    this.step = step;
    for (const block of blocks) {
      this.#byRow.set(block.row, (this.#byRow.get(block.row) ?? new Map<number, Block>()).set(block.col, block));
    }
  }

  covers(cell: Cell): boolean {
    return this.#blockAt(cell) !== undefined;
  }

  /** From afar, the cell that stands for it. */
  at(cell: Cell): DrawnCell | undefined {
    const block = this.#blockAt(cell);
    return block?.slots[slotOf(block, cell)];
  }

  within(span: Extent): DrawnCell[] {
    return this.blocks.flatMap(({ cells }) => cells.filter((cell) => isWithin(span, cell)));
  }

  keep<Value>(key: unknown, workOut: () => Value): Value {
    if (!this.#kept.has(key)) this.#kept.set(key, workOut());
    return this.#kept.get(key) as Value;
  }

  #blockAt(cell: Cell): Block | undefined {
    const { col, row } = blockHolding(cell, this.step);
    return this.#byRow.get(row)?.get(col);
  }
}
