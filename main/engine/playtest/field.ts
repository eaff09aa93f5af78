import { unnumbered, type Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { LogLine } from '../../../shared/log/steps.ts';
import { folded } from '../../../shared/words.ts';
import { actOnTimer } from '../actions.ts';
import { Ask, type Driver } from '../ask.ts';
import { knownByName, unharmed } from '../characters.ts';
import { Play } from '../play.ts';
import { settle } from '../rounds.ts';
import type { Action } from '../ruleset.ts';
import type { Effect, Fight, Fighter, Move, Scene, Side } from '../scene.ts';
import type { Arena } from './arena.ts';

const MOST_FIGHTERS = 500;
/** Timers and arrivals may set one another off for ever. */
const MOST_NESTED = 50;
const MOST_TIMERS = 10_000;

type Timer = { due: number; tag: string; label: string; move: Move | null };

/** One fight's world. It does for a rule what the campaign does at the table: keeps the scene, and carries out effects. */
export class Field {
  scene: Scene;
  readonly lines: LogLine[] = [];
  /** Those who have left, as they were then. */
  readonly gone: Fighter[] = [];
  readonly #arena: Arena;
  readonly #driver: Driver;
  readonly #logged: boolean;
  #timers: Timer[];
  #fired = 0;
  #nested = 0;

  constructor(arena: Arena, scene: Scene, driver: Driver, logged: boolean) {
    this.#arena = arena;
    this.scene = scene;
    this.#driver = driver;
    this.#logged = logged;
    const running = arena.scenario.underWay?.timers ?? [];
    this.#timers = running.map(({ seconds, ...timer }) => ({ ...timer, due: scene.time + seconds }));
  }

  get fight(): Fight<unknown> {
    if (!this.scene.fight) throw new Error('A playtest has lost its fight.');
    return this.scene.fight;
  }

  /** A working copy, of which nothing counts until it is kept. */
  draft(): Play {
    return new Play(this.#arena.ruleset, this.scene, new Ask(this.#driver, { logged: this.#logged }));
  }

  /** A draft in which the move is made, or null where the rules forbid it. */
  attempt(action: Action, move: Move): Play | null {
    const play = this.draft();
    try {
      action.run(play, move);
      return play;
    } catch (error) {
      if (error instanceof Refusal && error.failure.code === 'forbidden') return null;
      throw error;
    }
  }

  /** Moves the fight on from a draft, and makes that what happened. */
  keep(play: Play): void {
    settle(play, this.#arena.lastRound);
    this.#save(play);
  }

  tell(kind: LogLine['kind'], text: string): void {
    if (this.#logged) this.lines.push({ kind, text, steps: [] });
  }

  join(fighters: Fighter[]): void {
    const play = this.draft();
    for (const { id } of fighters) this.#arena.ruleset.fight.join?.(play, id);
    this.#save(play);
  }

  dismiss(leaves: (fighter: Fighter) => boolean): void {
    const { fighters } = this.scene;
    this.gone.push(...fighters.filter(leaves));
    this.scene = { ...this.scene, fighters: fighters.filter((fighter) => !leaves(fighter)) };
  }

  #save({ scene, ask, effects }: Play): void {
    this.scene = scene;
    if (this.#logged) this.lines.push(...ask.lines);
    if (effects.length === 0) return;
    if (++this.#nested > MOST_NESTED) throw new Refusal('invalid', 'The rules set one another off without end.');
    for (const effect of effects) this.#apply(effect);
    this.#nested--;
  }

  #apply(effect: Effect): void {
    switch (effect.kind) {
      // No fight lasts until another part of the day.
      case 'spend':
        return 'seconds' in effect ? this.#passTimeTo(this.scene.time + effect.seconds) : undefined;
      case 'schedule':
      case 'cancel':
        this.#timers = this.#timers.filter(({ tag }) => tag !== effect.tag);
        if ('seconds' in effect) this.#timers.push({ ...effect, due: this.scene.time + effect.seconds });
        return;
      case 'bringIn':
        return this.#bringIn(effect);
      case 'dismiss':
        this.dismiss(({ id }) => id === effect.id);
        return this.fight.round > 0 ? this.keep(this.draft()) : undefined;
      // These are for the GM to read, and change no fighter.
      case 'findClue':
      case 'rollTables':
        return;
    }
  }

  #passTimeTo(until: number): void {
    for (;;) {
      const [timer] = this.#timers.filter(({ due }) => due <= until).sort((a, b) => a.due - b.due);
      const time = timer?.due ?? until;
      if (time > this.scene.time) this.scene = { ...this.scene, time };
      if (!timer) return;
      if (++this.#fired > MOST_TIMERS) throw new Refusal('invalid', `“${timer.label}” falls due without end.`);
      this.#timers = this.#timers.filter((other) => other !== timer);
      const { move } = timer;
      if (!move) this.tell('time', `Time is up: ${timer.label}`);
      else if (this.scene.fighters.some(({ id }) => id === move.actor)) {
        const play = this.draft();
        actOnTimer(play, move);
        this.keep(play);
      }
    }
  }

  #sideNamed(name: string): Side {
    const { sides } = this.fight;
    const known = sides.find((side) => side.id === name || folded(side.name) === folded(name));
    if (known) return known;
    const added = { id: `new side ${sides.length + 1}`, name };
    this.scene = { ...this.scene, fight: { ...this.fight, sides: [...sides, added] } };
    return added;
  }

  #bringIn({ name, count, side: sideName }: Extract<Effect, { kind: 'bringIn' }>): void {
    const { ruleset, scenario } = this.#arena;
    const { options, fighters } = this.scene;
    if (count < 1) return;
    if (fighters.length + count > MOST_FIGHTERS) {
      throw new Refusal('invalid', `The rules bring in more than the ${MOST_FIGHTERS} fighters that a fight holds.`);
    }
    const side = this.#sideNamed(sideName).id;
    const source = scenario.bestiary.find((creature) => folded(creature.name) === folded(name));
    const called = source?.name ?? name;
    const horde = source && ruleset.fight.gather?.(source, count);
    const everyone = [...fighters, ...this.gone];
    const lastId = Math.max(0, ...everyone.map(({ id }) => id));
    const namesakes = everyone.filter((other) => unnumbered(other.name) === called).length;
    const entering = Array.from({ length: horde ? 1 : count }, (_unused, at): Fighter => {
      const numbered = count + namesakes > 1 ? `${called} ${namesakes + at + 1}` : called;
      const who: Pick<Character, 'id' | 'role' | 'name'> = { id: lastId + at + 1, role: 'extra', name: numbered };
      const extra = source
        ? unharmed(ruleset, options, { ...source, ...who, ...horde })
        : knownByName(ruleset, options, who);
      return { ...extra, side };
    });
    this.tell('action', `Joining the fight: ${count === 1 ? called : `${called} × ${count}`}`);
    this.scene = { ...this.scene, fighters: [...fighters, ...entering] };
    this.join(entering);
    if (this.fight.round > 0) this.keep(this.draft());
  }
}
