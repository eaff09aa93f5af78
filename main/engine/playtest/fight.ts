import type { LogLine } from '../../../shared/log/steps.ts';
import type { Scenario, ScenarioSide } from '../../../shared/playtest.ts';
import { counted, listed } from '../../../shared/words.ts';
import { diceOfFight } from '../drivers/playtest.ts';
import { isDecided, nextIn, sidesStanding } from '../rounds.ts';
import type { Ruleset } from '../ruleset.ts';
import type { Fighter } from '../scene.ts';
import { arenaOf, type Arena } from './arena.ts';
import type { Field } from './field.ts';
import { Tactician } from './tactician.ts';

/** More than any game allows, so that an action which never ends a turn is caught. */
const MOST_ACTIONS_EACH = 50;

export type FightResult = {
  /** The place of the side that won, in the scenario's list. Null is a draw. */
  winner: number | null;
  rounds: number;
  /** The places of the sides that fled. */
  fled: number[];
  /** All who had fallen at some moment. */
  fallen: Set<number>;
  /** The fighters as the fight began, and as they ended it or left it. */
  before: Fighter[];
  after: Fighter[];
  /** Why the rules could not go on, which makes it a draw. */
  stopped: string | null;
  /** Empty unless it was logged. */
  lines: LogLine[];
};

class Bout {
  readonly #arena: Arena;
  readonly #tactician: Tactician;
  readonly #field: Field;
  readonly #fallen = new Set<number>();
  readonly #fled: number[] = [];
  /** A fighter who has not changed has not fallen since they were last looked at. */
  #seen: Fighter[] = [];

  constructor(arena: Arena, seed: number, index: number, logged: boolean) {
    const scene = arena.openings[index % arena.openings.length];
    if (!scene) throw new RangeError(`There is no fight number ${index}.`);
    this.#arena = arena;
    this.#tactician = new Tactician(arena, scene, diceOfFight(seed, index), logged);
    this.#field = this.#tactician.field;
  }

  play(): FightResult {
    const { ruleset, scenario, lastRound } = this.#arena;
    const field = this.#field;
    const firstRound = Math.max(1, field.fight.round);
    let before = field.scene.fighters;
    let stopped: string | null;
    try {
      field.tell('heading', `Fight: ${scenario.sides.map(({ name }) => name).join(' against ')}`);
      if (!scenario.underWay) field.join(before);
      before = field.scene.fighters;
      field.keep(field.draft());
      stopped = this.#fightUntil(lastRound);
    } catch (error) {
      stopped = error instanceof Error ? error.message : String(error);
    }

    const { round } = field.fight;
    const left = stopped === null ? sidesStanding(ruleset, field.scene) : [];
    const standing = left.length === 1 ? left[0] : undefined;
    const place = scenario.sides.findIndex(({ id }) => id === standing?.id);
    if (stopped !== null) field.tell('heading', `A draw, as the rules could not go on. ${stopped}`);
    else if (left.length > 1) field.tell('heading', `A draw after ${counted(scenario.rounds, 'round')}`);
    else field.tell('heading', standing ? `Left holding the field: ${standing.name}` : 'Nobody is left standing');
    return {
      winner: place < 0 ? null : place,
      rounds: Math.max(0, Math.min(round, lastRound) - firstRound + 1),
      fled: this.#fled,
      fallen: this.#fallen,
      before,
      after: [...field.scene.fighters, ...field.gone],
      stopped,
      lines: field.lines,
    };
  }

  /** Returns why it had to stop short, if it did. */
  #fightUntil(lastRound: number): string | null {
    const { ruleset } = this.#arena;
    const field = this.#field;
    let [round, actions] = [0, 0];
    for (;;) {
      this.#takeStock();
      const { scene, fight } = field;
      if (fight.round > lastRound || isDecided(ruleset, scene)) return null;
      if (fight.round !== round) [round, actions] = [fight.round, 0];
      if (++actions > MOST_ACTIONS_EACH * scene.fighters.length) return `Round ${round} never ends.`;
      const may = nextIn(ruleset, scene)?.may ?? [];
      if (may.length === 0) field.keep(field.draft());
      else if (!may.some((entry) => this.#tactician.act(entry))) {
        const stuck = scene.fighters.filter(({ id }) => may.some(({ actor }) => actor === id));
        return `Nothing is open to ${listed(stuck.map(({ name }) => name))}, not even ending the turn.`;
      }
    }
  }

  /** Notes who has fallen, and sends off any side that has had enough. */
  #takeStock(): void {
    const { ruleset, scenario, harm } = this.#arena;
    const field = this.#field;
    const { fighters } = field.scene;
    if (fighters === this.#seen) return;
    fighters.forEach((fighter, at) => {
      if (fighter !== this.#seen[at] && harm.hasFallen(fighter)) this.#fallen.add(fighter.id);
    });
    this.#seen = fighters;
    scenario.sides.forEach((side, place) => {
      if (!this.#hasHadEnough(side) || isDecided(ruleset, field.scene)) return;
      this.#fled.push(place);
      field.tell('action', `Fleeing the field: ${side.name}`);
      field.dismiss((fighter) => fighter.side === side.id);
      field.keep(field.draft());
    });
  }

  #hasHadEnough({ id, tactics: { fleesAt } }: ScenarioSide): boolean {
    if (fleesAt === null) return false;
    const { ruleset, habits } = this.#arena;
    const { fighters, options } = this.#field.scene;
    let [all, left] = [0, 0];
    for (const fighter of fighters.filter(({ side }) => side === id)) {
      const heads = habits.heads?.(fighter);
      all += heads?.all ?? 1;
      left += heads?.left ?? Number(ruleset.out(fighter, options) === null);
    }
    return left > 0 && left < all && (all - left) * 100 >= fleesAt * all;
  }
}

export function fightIn(arena: Arena, seed: number, index: number, logged: boolean): FightResult {
  return new Bout(arena, seed, index, logged).play();
}

/** One fight of a run, by its index. It goes the same way with a log as without. */
export function playFight(
  ruleset: Ruleset,
  scenario: Scenario,
  seed: number,
  index: number,
  { logged = false } = {},
): FightResult {
  return fightIn(arenaOf(ruleset, scenario), seed, index, logged);
}
