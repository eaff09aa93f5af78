import { AREA_CATCHES, USUAL_TACTICS, type Tactics } from '../../../shared/playtest.ts';
import type { Field as Input, Values } from '../../../shared/ruleset.ts';
import type { FaceSource } from '../../dice/index.ts';
import { playtestDriver } from '../drivers/playtest.ts';
import type { Play } from '../play.ts';
import type { Action, Next } from '../ruleset.ts';
import type { Fighter, Scene } from '../scene.ts';
import type { Arena } from './arena.ts';
import { Field } from './field.ts';
import type { Orders } from './habits.ts';

/** A friend is healed once more than this share of them is gone. */
const BADLY_HURT = 0.5;

/** Whom an action may be aimed at, the most wanted first, out of the legal targets. */
type Aim = (legal: Fighter[]) => Fighter[];

const carriedBy = ({ items }: Fighter): number => items.reduce((sum, { count }) => sum + count, 0);

function shuffled(fighters: Fighter[], face: FaceSource): Fighter[] {
  const mixed: Fighter[] = [];
  for (const fighter of fighters) mixed.splice(face(mixed.length + 1) - 1, 0, fighter);
  return mixed;
}

/** Makes every decision of one fight, for all sides, each by its own tactics. */
export class Tactician implements Orders {
  readonly field: Field;
  readonly #arena: Arena;
  /** By fighter: their place in the order in which they are picked on. */
  readonly #ranks: Map<number, number>;
  /** The area attacks that have been made, and the healing that turned out to cost nothing. */
  readonly #done = new Set<string>();

  constructor(arena: Arena, scene: Scene, face: FaceSource, logged: boolean) {
    const { habits, harm } = arena;
    this.#arena = arena;
    const marks = shuffled(scene.fighters, face).sort((a, b) => harm.to(b) - harm.to(a));
    this.#ranks = new Map(marks.map(({ id }, rank) => [id, rank]));
    const driver = playtestDriver(
      face,
      {
        choose: (name, request) => habits.choose?.(this.field.scene, name, request, this) ?? null,
        fill: (name, request) => habits.fill?.(this.field.scene, name, request, this) ?? null,
      },
      logged,
    );
    this.field = new Field(arena, scene, driver, logged);
  }

  spends(id: number): boolean {
    const fighter = this.field.scene.fighters.find((other) => other.id === id);
    return fighter !== undefined && this.#tacticsOf(fighter).resources === 'freely';
  }

  targetOf(fighter: Fighter): Fighter | undefined {
    return this.#foesAmong(this.field.scene.fighters, fighter)[0];
  }

  /** Returns whether the rules allowed them anything at all. */
  act({ actor: id, actions: only }: Next['may'][number]): boolean {
    const { habits, actions, attacks, passes } = this.#arena;
    const { scene } = this.field;
    const actor = scene.fighters.find((fighter) => fighter.id === id);
    if (!actor) return false;
    const atFoes: Aim = (legal) => this.#foesAmong(legal, actor);
    const isOpen = (action: Action): boolean =>
      (!only || only.includes(action.id) || action.when.includes('free')) &&
      (action.offered?.(scene, actor) ?? true) &&
      !action.blocked?.(scene, actor);
    const takes = (action: Action | undefined): boolean =>
      action !== undefined && isOpen(action) && this.#take(action, actor, atFoes);

    const freely = this.#tacticsOf(actor).resources === 'freely';
    return (
      (freely && this.#heal(actor, isOpen)) ||
      (habits.prefers?.(scene, actor).some((wanted) => takes(actions.get(wanted))) ?? false) ||
      (freely && this.#spendOnAttack(actor, takes)) ||
      attacks.some((action) => !action.cost && takes(action)) ||
      (!freely && attacks.some((action) => action.cost && isOpen(action) && this.#takeUnpaid(action, actor, atFoes))) ||
      (freely && this.#ready(actor, isOpen)) ||
      passes.some(takes)
    );
  }

  #tacticsOf({ side }: Fighter): Tactics {
    return this.#arena.scenario.sides.find(({ id }) => id === side)?.tactics ?? USUAL_TACTICS;
  }

  #foesAmong(fighters: Fighter[], actor: Fighter): Fighter[] {
    const { options, fighters: everyone } = this.field.scene;
    const rank = ({ id }: Fighter): number => this.#ranks.get(id) ?? this.#ranks.size + id;
    const foes = fighters
      .filter((other) => other.side !== actor.side && this.#arena.ruleset.out(other, options) === null)
      .sort((a, b) => rank(a) - rank(b));
    if (foes.length < 2 || this.#tacticsOf(actor).targets === 'focus') return foes;
    const place = everyone.filter(({ side }) => side === actor.side).findIndex(({ id }) => id === actor.id);
    return [...foes.slice(place % foes.length), ...foes.slice(0, place % foes.length)];
  }

  /** Rules list the stronger spells later. An area attack that they put no price on is taken to be a fight's one. */
  #spendOnAttack(actor: Fighter, takes: (action: Action) => boolean): boolean {
    const { attacks } = this.#arena;
    const isUnpriced = (action: Action): boolean => !action.targets && action !== attacks[0];
    const made = attacks.findLast((action) =>
      action.cost ? takes(action) : isUnpriced(action) && !this.#done.has(`${action.id} ${actor.id}`) && takes(action),
    );
    if (made && !made.cost) this.#done.add(`${made.id} ${actor.id}`);
    return made !== undefined;
  }

  #ready(actor: Fighter, isOpen: (action: Action) => boolean): boolean {
    const { attacks, readyings } = this.#arena;
    if (readyings.length === 0) return false;
    const { scene } = this.field;
    const barred = attacks.filter(
      (attack) => (attack.offered?.(scene, actor) ?? true) && attack.blocked?.(scene, actor),
    );
    const lifts = (play: Play): boolean =>
      barred.some((attack) => !attack.blocked?.(play.scene, play.fighter(actor.id)));
    return (
      barred.length > 0 && readyings.some((action) => isOpen(action) && this.#take(action, actor, () => [], lifts))
    );
  }

  /** A file may word a cost that spends nothing, such as "one action". */
  #takeUnpaid(action: Action, actor: Fighter, aim: Aim): boolean {
    return this.#take(action, actor, aim, (play) => {
      const after = play.fighter(actor.id);
      const keptTracks = Object.entries(actor.tracks).every(([id, value]) => after.tracks[id] === value);
      return keptTracks && carriedBy(after) >= carriedBy(actor);
    });
  }

  /** Healing that costs nothing is the GM's to grant: left to a fighter, it would never stop. */
  #heal(actor: Fighter, isOpen: (action: Action) => boolean): boolean {
    const { heals, habits, harm } = this.#arena;
    if (heals.length === 0) return false;
    const isFriend = ({ side }: Fighter): boolean => side === actor.side;
    const hurt = this.field.scene.fighters.filter((other) => isFriend(other) && harm.to(other) > BADLY_HURT);
    const isHurt = ({ id }: Fighter): boolean => hurt.some((other) => other.id === id);
    return heals.some((action) => {
      const cures = habits.cures?.includes(action.id) ?? false;
      if (!(cures || hurt.length > 0) || this.#done.has(action.id) || !isOpen(action)) return false;
      const isWorthIt = (play: Play): boolean => {
        if (action.cost === undefined && carriedBy(play.fighter(actor.id)) >= carriedBy(actor)) {
          this.#done.add(action.id);
          return false;
        }
        // Healing burns the undead, and what takes no target may reach nobody but its user.
        const gains = hurt.map((friend) => harm.to(friend) - harm.to(play.fighter(friend.id)));
        const reaches = action.targets !== undefined || isHurt(actor) || gains.some((gain) => gain > 0);
        return reaches && gains.every((gain) => gain >= 0);
      };
      return this.#take(action, actor, (legal) => legal.filter(cures ? isFriend : isHurt), isWorthIt);
    });
  }

  /** The rules may forbid a target or a weapon only once they see it, so each is tried in turn. */
  #take(action: Action, actor: Fighter, aim: Aim, stands?: (play: Play) => boolean): boolean {
    const { scene } = this.field;
    const targets = action.targets ? aim(action.targets(scene, actor)) : [undefined];
    if (targets.length === 0) return false;
    const fields = action.inputs?.(scene, actor) ?? [];
    const usual = this.#inputsFor(action, fields, actor, aim);
    if (!usual) return false;
    const attempt = (inputs: Values): Play | null => {
      for (const target of targets) {
        const move = { actor: actor.id, action: action.id, target: target?.id, inputs };
        const play = this.#arena.habits.shuns?.(scene, actor, move) ? null : this.field.attempt(action, move);
        if (play) return play;
      }
      return null;
    };

    let play = attempt(usual);
    const means = play ? undefined : fields.find((field) => field.kind === 'choice');
    for (const { id } of means?.options ?? []) {
      if (means && id !== means.default) play ??= attempt({ ...usual, [means.id]: id });
    }
    if (!play || (stands && !stands(play))) return false;
    this.field.keep(play);
    return true;
  }

  /** Null where it would be aimed at nobody. */
  #inputsFor(action: Action, fields: Input[], actor: Fighter, aim: Aim): Values | null {
    const inputs: Values = {};
    for (const field of fields) {
      const caught = action.targets ? null : this.#caughtBy(field, aim);
      if (caught?.length === 0) return null;
      inputs[field.id] = caught ?? field.default;
    }
    const spends = action.tactic === 'attack' && this.#tacticsOf(actor).resources === 'freely';
    return spends ? Object.assign(inputs, this.#arena.habits.boost?.(actor)) : inputs;
  }

  /** Null for any input but the one that lists the targets of an area. */
  #caughtBy(input: Input, aim: Aim): string[] | null {
    if (input.kind !== 'picks' || (input.id !== 'targets' && input.id !== 'victims')) return null;
    const legal = this.field.scene.fighters.filter(({ id }) => input.options.some((one) => one.id === String(id)));
    return aim(legal)
      .slice(0, AREA_CATCHES)
      .map(({ id }) => String(id));
  }
}
