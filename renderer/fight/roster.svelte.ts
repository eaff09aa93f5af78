import { SvelteSet } from 'svelte/reactivity';
import type { FighterView, FightView } from '../../shared/views/run.ts';
import type { Backend } from '../backend/backend.svelte.ts';

/** Who is selected on the roster, and who is being dragged. */
export class Roster {
  readonly #backend: Backend;
  readonly #fight: () => FightView;
  readonly #ticked = new SvelteSet<number>();
  #nudging = Promise.resolve();
  #lastTicked: number | null = null;
  dragged = $state.raw<number[]>([]);
  /** The row that the dragged would land before; null for the end. */
  landing = $state<number | null | undefined>();
  dialog = $state.raw<{ kind: 'condition' | 'action'; ids: number[] } | null>(null);

  constructor(backend: Backend, fight: () => FightView) {
    this.#backend = backend;
    this.#fight = fight;
  }

  get fight(): FightView {
    return this.#fight();
  }

  /** In the order of play. */
  get selected(): FighterView[] {
    return this.fight.fighters.filter(({ id }) => this.#ticked.has(id));
  }

  has(id: number): boolean {
    return this.#ticked.has(id);
  }

  /** `asRange` reaches back to the one who was last ticked. */
  toggle(id: number, asRange = false): void {
    const order = this.fight.fighters.map((fighter) => fighter.id);
    const [here, last] = [order.indexOf(id), order.indexOf(this.#lastTicked ?? id)];
    const ids = asRange && last >= 0 ? order.slice(Math.min(here, last), Math.max(here, last) + 1) : [id];
    if (this.has(id)) for (const one of ids) this.#ticked.delete(one);
    else this.select(ids);
    this.#lastTicked = id;
  }

  select(ids: number[]): void {
    for (const id of ids) this.#ticked.add(id);
  }

  clear(): void {
    this.#ticked.clear();
    this.#lastTicked = null;
  }

  /** Whom they would stand before, one place up or down: null for the end, undefined where they can go no further. */
  placeBeside(ids: number[], way: 'up' | 'down'): number | null | undefined {
    const { fighters } = this.fight;
    const first = fighters.findIndex(({ id }) => ids.includes(id));
    const last = fighters.findLastIndex(({ id }) => ids.includes(id));
    if (way === 'up') return fighters[first - 1]?.id;
    const passed = fighters[last + 1];
    if (!passed) return undefined;
    // Another group is passed as a whole.
    const group = passed.group === fighters[last]?.group ? null : passed.group;
    return fighters.slice(last + 2).find((other) => group === null || other.group !== group)?.id ?? null;
  }

  /** Each waits until the roster shows the last, or quick presses would all aim at one place. */
  nudge(ids: number[], way: 'up' | 'down'): Promise<void> {
    return (this.#nudging = this.#nudging.then(async () => {
      const before = this.placeBeside(ids, way);
      if (before === undefined) return;
      await this.#backend.run('roster.move', { ids, before });
      await this.#backend.typingSaved();
    }));
  }

  beginDrag(id: number): void {
    this.dragged = this.has(id) ? this.selected.map((fighter) => fighter.id) : [id];
  }

  dragOver(id: number, isUpperHalf: boolean): void {
    const order = this.fight.fighters.map((fighter) => fighter.id);
    const rest = order.slice(order.indexOf(id) + Number(!isUpperHalf));
    this.landing = rest.find((other) => !this.dragged.includes(other)) ?? null;
  }

  endDrag(): void {
    this.dragged = [];
    this.landing = undefined;
  }

  async drop(): Promise<void> {
    const { dragged: ids, landing: before } = this;
    this.endDrag();
    const order = this.fight.fighters.map(({ id }) => id);
    const end = before === null || before === undefined ? order.length : order.indexOf(before);
    const isInPlace = order.slice(Math.max(0, end - ids.length), end).join() === ids.join();
    if (before !== undefined && !isInPlace) await this.#backend.run('roster.move', { ids, before });
  }
}
