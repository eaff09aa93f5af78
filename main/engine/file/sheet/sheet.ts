import type { Character } from '../../../../shared/character.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import type { Profile } from '../../ruleset.ts';
import { orElse, type Test } from '../formula/formula.ts';
import { Budget, type Env } from '../formula/scope.ts';
import { Fault, Thing, type Value } from '../formula/values.ts';
import type { Game } from '../game.ts';
import { withChanges, withMaximums, withoutChanges } from './lens.ts';
import { Person, type World } from './things.ts';

/** `changed` is whether a condition or an item has a part in it. `base` words a lone term, for when one does. */
export type Figure = {
  readonly value: Value;
  readonly sources: string[];
  readonly base?: string;
  readonly changed?: boolean;
  readonly fault?: string;
};

/** Where there is no scene. */
class Offstage implements Env {
  readonly options: Values;
  readonly scene = null;
  readonly self: Person | null;
  readonly logged = true;
  readonly budget = new Budget();
  #locals: Map<string, Value> | undefined;

  constructor(options: Values, self: Person | null) {
    this.options = options;
    this.self = self;
  }

  get locals(): Map<string, Value> {
    return (this.#locals ??= new Map<string, Value>());
  }

  person(): never {
    return this.roll();
  }

  roll(): never {
    throw new Fault('dice cannot be rolled here, but only in steps.');
  }
}

/** Where only the options and the constants can be read. */
export function optionsEnv(options: Values): Env {
  return new Offstage(options, null);
}

/** A test of the options alone. One that cannot be worked out gives `otherwise`. */
export function holdsUnder(test: Test, options: Values, otherwise = false): boolean {
  return orElse(
    () => test(optionsEnv(options)),
    () => otherwise,
  );
}

function differOnlyInTracks(a: Character, b: Character): boolean {
  return (
    a.sheet === b.sheet &&
    a.items === b.items &&
    a.conditions === b.conditions &&
    a.name === b.name &&
    a.role === b.role
  );
}

/** One state of one character, and all that has been worked out from it. */
export class Sheet implements World {
  readonly game: Game;
  readonly options: Values;
  successors: Map<object, object> | undefined;
  readonly self: Person;
  readonly env: Env;
  /** What could not be worked out. */
  readonly faults: string[] = [];
  /** Kept for `Standing`, which is asked at every turn of a fight. Undefined until then. */
  fallen: string | null | undefined;
  out: string | null | undefined;
  readonly #character: Character;
  /** The figures that rest on no track, and so outlast a wound: the character's other states share them. */
  readonly #steady: Map<string, Figure>;
  /** The rest. Null while one is being worked out. */
  readonly #figures = new Map<string, Figure | null>();
  /** Counts each use of what holds for this state alone. A figure is steady if working it out adds none. */
  #unsteadyReads = 0;
  #changed: Character | undefined;
  #seen: Character | undefined;
  #codedProfile: Profile | undefined;

  /** `others` are sheets that may have some figures to share. */
  constructor(game: Game, character: Character, options: Values, others: Sheet[] = []) {
    this.game = game;
    this.options = options;
    this.#character = withoutChanges(character);
    this.self = new Person(this, character.id);
    this.env = new Offstage(options, this.self);
    const alike = others.find((other) => other.options === options && differOnlyInTracks(other.#character, character));
    this.#steady = alike ? alike.#steady : new Map<string, Figure>();
  }

  character(): Character {
    return this.#character;
  }

  track(_id: number, track: string): number {
    this.#unsteadyReads++;
    return this.#character.tracks[track] ?? 0;
  }

  figureOf(_id: number, key: string): Figure {
    return this.figure(key);
  }

  figure(key: string): Figure {
    const steady = this.#steady.get(key);
    if (steady) return steady;
    const known = this.#figures.get(key);
    if (known !== undefined) this.#unsteadyReads++;
    if (known === null) throw new Fault(`${key} is worked out from itself.`);
    if (known) return known;
    this.#figures.set(key, null);
    const reads = this.#unsteadyReads;
    const figure = this.attempt<Figure>(
      () => this.game.members.get(key)?.work?.(this) ?? { value: 0, sources: [] },
      (fault) => ({ value: 0, sources: [], fault }),
    );
    // An item or a row belongs to one state, and `out` is kept apart, where its reads are not counted.
    if (figure.value instanceof Thing || Array.isArray(figure.value) || key === 'out') this.#unsteadyReads++;
    (reads === this.#unsteadyReads ? this.#steady : this.#figures).set(key, figure);
    return figure;
  }

  /** A sheet must show whatever the file says, so a fault is noted and stepped over. */
  attempt<Result>(work: () => Result, fallback: (fault: string) => Result): Result {
    return orElse(work, (fault) => {
      this.#unsteadyReads++;
      if (!this.faults.includes(fault)) this.faults.push(fault);
      return fallback(fault);
    });
  }

  /** The character as the coded game is shown them. */
  get seen(): Character {
    return (this.#seen ??= withMaximums(this, this.#withChanges()));
  }

  #withChanges(): Character {
    return (this.#changed ??= withChanges(this));
  }

  /** `codedProfile` is what the file's maximums rest on. This one knows of them. */
  get shownProfile(): Profile {
    return (
      (this.seen !== this.#withChanges() && this.game.coded?.profile(this.seen, this.options)) || this.codedProfile
    );
  }

  get codedProfile(): Profile {
    return (this.#codedProfile ??= this.game.coded?.profile(this.#withChanges(), this.options) ?? {
      title: '',
      maxima: {},
      stats: [],
    });
  }
}
