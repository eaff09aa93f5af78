import type { Setup, SetupSide, Variant } from '../../shared/setup.ts';
import type { Playtest } from '../../shared/views/lab.ts';
import { keptWithCampaign } from '../shell/screens.svelte.ts';
import type { Compared, Finding, Swept } from './findings.ts';

export type Question = 'run' | 'compare' | 'sweep';

/** `id` is that of the saved scenario that it came from. */
export type Draft = { id: number | null; name: string; setup: Setup };

/** What is on the lab's bench. It stays there while the GM mends a sheet or a rule on another screen. */
class Bench {
  draft = $state.raw<Draft | null>(null);
  /** The last draft that was edited and then left unsaved. */
  setAside = $state.raw<Draft | null>(null);
  /** Counts the drafts put on the bench, so that a run for an earlier one can be dropped. */
  openings = $state(0);
  question = $state<Question>('run');
  fights = $state<Record<Question, number>>({ run: 10_000, compare: 10_000, sweep: 1000 });
  seed = $state(1);
  /** How version B of a comparison differs from the draft, which is version A. */
  variant = $state.raw<Variant>({});
  /** `group` is the name of the one whose number varies. */
  range = $state<{ side: number; group: string | null; from: number; to: number }>({
    side: 1,
    group: null,
    from: 1,
    to: 10,
  });

  played = $state.raw<Finding<Playtest> | null>(null);
  compared = $state.raw<Finding<Compared> | null>(null);
  swept = $state.raw<Finding<Swept> | null>(null);

  #isEdited = false;

  /** True until the GM has begun on something, and so while the party may be fetched afresh. */
  get isBare(): boolean {
    const { draft } = this;
    return (
      !draft || (!this.#isEdited && draft.id === null && draft.setup.sides.some(({ groups }) => groups.length === 0))
    );
  }

  open(draft: Draft): void {
    if (this.#isEdited) this.setAside = this.draft;
    this.#isEdited = false;
    this.draft = draft;
    this.openings += 1;
    this.variant = {};
    this.range.group = null;
    this.played = this.compared = this.swept = null;
  }

  takeBack(): void {
    const { setAside } = this;
    if (!setAside) return;
    this.setAside = null;
    this.open(setAside);
    this.#isEdited = true;
  }

  savedAs(id: number, name: string): void {
    if (this.draft) this.draft = { ...this.draft, id, name };
    this.#isEdited = false;
  }

  rename(name: string): void {
    if (this.draft) this.draft = { ...this.draft, name };
    this.#isEdited = true;
  }

  edit(changes: Partial<Setup>): void {
    if (this.draft) this.draft = { ...this.draft, setup: { ...this.draft.setup, ...changes } };
    this.#isEdited = true;
  }

  editSide(at: number, changes: Partial<SetupSide>): void {
    const sides = this.draft?.setup.sides ?? [];
    this.edit({ sides: sides.map((side, place) => (place === at ? { ...side, ...changes } : side)) });
  }
}

export const useBench = keptWithCampaign(() => new Bench());
