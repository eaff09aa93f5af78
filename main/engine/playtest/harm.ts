import type { Track, Values } from '../../../shared/ruleset.ts';
import { infoUnder, maximaOf, type Ruleset } from '../ruleset.ts';
import type { Fighter } from '../scene.ts';

/** The track that tells how hurt someone is. */
type Vital = { track: Track; max: number } | null;

/** Tells how badly off a fighter is, in any game. */
export class Harm {
  readonly #ruleset: Ruleset;
  readonly #options: Values;
  readonly #tracks: Track[];
  readonly #passing: Set<string>;
  /** By sheet, as some games roll a creature's maximum when it joins the fight. */
  readonly #vitals = new WeakMap<Values, Vital>();

  constructor(ruleset: Ruleset, options: Values) {
    const { tracks, conditions } = infoUnder(ruleset, options);
    this.#ruleset = ruleset;
    this.#options = options;
    this.#tracks = tracks.filter(({ refresh }) => !refresh);
    this.#passing = new Set(conditions.flatMap(({ id, endsWithFight }) => (endsWithFight ? id : [])));
  }

  /** From 0 to 1. It is 0 where no track tells. */
  to(fighter: Fighter): number {
    const vital = this.#vitalOf(fighter);
    if (!vital) return 0;
    const share = Math.min(1, (fighter.tracks[vital.track.id] ?? 0) / vital.max);
    return vital.track.rising ? share : 1 - share;
  }

  /** Out, and not only by what ends with the fight, as having run away does. */
  hasFallen(fighter: Fighter): boolean {
    if (this.#ruleset.out(fighter, this.#options) === null) return false;
    const conditions = fighter.conditions.filter(({ id }) => !this.#passing.has(id));
    return (
      conditions.length === fighter.conditions.length ||
      this.#ruleset.out({ ...fighter, conditions }, this.#options) !== null
    );
  }

  #vitalOf(fighter: Fighter): Vital {
    let vital = this.#vitals.get(fighter.sheet);
    if (vital === undefined) {
      const maxima = maximaOf(this.#ruleset, fighter, this.#options);
      const track = this.#tracks.find(({ id }) => (maxima[id] ?? 0) > 0);
      vital = track ? { track, max: maxima[track.id] ?? 1 } : null;
      this.#vitals.set(fighter.sheet, vital);
    }
    return vital;
  }
}
