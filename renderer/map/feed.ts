import { extentOf, unabridged } from '../../shared/map-blocks.ts';
import type { Cell, Extent, MapDrawing } from '../../shared/map.ts';
import type { Audience, DrawnCell, MapView } from '../../shared/views/map-views.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { blockHolding, blockOf, blocksOver, cutIntoBlocks, Patch, type Block, type BlockPlace } from './patch.ts';

export type BlockReader = (place: BlockPlace) => Promise<Block>;

/** Out of view, so that panning back fetches nothing. */
const SPARE_BLOCKS = 32;
/** A browser has six connections, and commands need some. */
const AT_ONCE = 3;

export function extentOfMap(map: MapDrawing | MapView): Extent | null {
  return 'cells' in map ? extentOf(map.cells) : map.extent;
}

export function readerOf(backend: Backend, map: MapDrawing | MapView, audience: Audience): BlockReader {
  const blank = audience === 'players' ? extentOfMap(map) : null;
  if ('cells' in map) {
    const cut = cutIntoBlocks(map, audience);
    return (place) => Promise.resolve(blockOf(place, cut(place), blank));
  }
  return async (place) => {
    const outcome = await backend.read('map.block', { mapId: map.id, audience, ...place });
    if (outcome.kind === 'failed') throw new Error(outcome.failure.message);
    return blockOf(place, outcome.kind === 'done' ? outcome.result.map(unabridged) : [], blank);
  };
}

export async function readPatch(read: BlockReader, span: Extent, step: number): Promise<Patch> {
  const blocks: Block[] = [];
  for (const place of blocksOver(span, step)) blocks.push(await read(place));
  return new Patch(blocks, step);
}

/** `busy`: some of what is in view is still on its way. */
export type Fed = { patch: Patch; busy: boolean; trouble: string | null };

const keyOf = ({ col, row, step }: BlockPlace): string => `${col},${row},${step}`;

/** Fetches the blocks that are in view, and shows the old ones until the new are there. */
export class Feed {
  readonly #tell: (fed: Fed) => void;
  /** The one last wanted comes last. */
  readonly #blocks = new Map<string, Block>();
  #fresh = new Set<string>();
  readonly #asked = new Set<string>();
  #read: BlockReader | null = null;
  #wanted: BlockPlace[] = [];
  #patch = new Patch([], 1);
  #trouble: string | null = null;

  constructor(tell: (fed: Fed) => void) {
    this.#tell = tell;
  }

  /** All that was read before is stale. */
  readFrom(read: BlockReader): void {
    this.#read = read;
    this.#fresh = new Set();
    this.#trouble = null;
    this.#catchUp();
  }

  want(places: BlockPlace[]): void {
    if (places.map(keyOf).join() === this.#wanted.map(keyOf).join()) return;
    this.#wanted = places;
    for (const key of places.map(keyOf)) {
      const block = this.#blocks.get(key);
      this.#blocks.delete(key);
      if (block) this.#blocks.set(key, block);
    }
    for (const key of [...this.#blocks.keys()].slice(0, -(places.length + SPARE_BLOCKS))) {
      this.#blocks.delete(key);
      this.#fresh.delete(key);
    }
    this.#catchUp();
  }

  stop(): void {
    this.#read = null;
  }

  /** The very cell, however far away the view is. */
  async find(cell: Cell): Promise<DrawnCell | undefined> {
    const block = await this.#read?.(blockHolding(cell, 1)).catch(() => undefined);
    return block && new Patch([block], 1).at(cell);
  }

  #catchUp(): void {
    const read = this.#read;
    if (!read) return;
    const lacking = this.#wanted.filter((place) => !this.#fresh.has(keyOf(place)));
    for (const place of lacking) {
      if (this.#asked.size < AT_ONCE && !this.#asked.has(keyOf(place))) void this.#fetch(read, place);
    }
    const step = this.#wanted[0]?.step ?? 1;
    const held = this.#wanted.flatMap((place) => this.#blocks.get(keyOf(place)) ?? []);
    const shown = this.#patch.blocks;
    const isSame = held.length === shown.length && held.every((block, index) => block === shown[index]);
    const isReady = lacking.length === 0 || shown.length === 0 || (step === this.#patch.step && held.length > 0);
    if (isReady && !isSame) this.#patch = new Patch(held, step);
    this.#tell({ patch: this.#patch, busy: lacking.length > 0, trouble: this.#trouble });
  }

  async #fetch(read: BlockReader, place: BlockPlace): Promise<void> {
    // If the map changes meanwhile, this set is no longer the one in use, and the block is fetched again.
    const [key, fresh] = [keyOf(place), this.#fresh];
    this.#asked.add(key);
    try {
      this.#blocks.set(key, await read(place));
    } catch (error) {
      if (fresh === this.#fresh) this.#trouble = error instanceof Error ? error.message : String(error);
    }
    fresh.add(key);
    this.#asked.delete(key);
    this.#catchUp();
  }
}
