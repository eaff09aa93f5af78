import type { Character } from '../../../../shared/character.ts';
import type { Values } from '../../../../shared/ruleset.ts';
import type { Profile } from '../../ruleset.ts';
import { orElse } from '../formula/formula.ts';
import { Budget, type Env } from '../formula/scope.ts';
import { Fault, type Value } from '../formula/values.ts';
import type { Game } from '../game.ts';
import { withChanges, withMaximums, withoutChanges } from './lens.ts';
import { Person, type World } from './things.ts';

/** `changed` is whether a condition or an item has a part in it. `base` words a lone term, for when one does. */
export type Figure = { value: Value; sources: string[]; base?: string; changed?: boolean; fault?: string };

/** Where only the options and the constants can be read. */
export function optionsEnv(options: Values): Env {
  const unreachable = (): never => {
    throw new Fault('dice cannot be rolled here, but only in steps.');
  };
  return {
    options,
    scene: null,
    self: null,
    locals: new Map(),
    budget: new Budget(),
    person: unreachable,
    roll: unreachable,
  };
}

/** One state of one character, and all that has been worked out from it. */
export class Sheet implements World {
  readonly game: Game;
  readonly options: Values;
  readonly successors = new Map<object, object>();
  readonly self: Person;
  readonly env: Env;
  /** What could not be worked out. */
  readonly faults = new Set<string>();
  readonly #character: Character;
  readonly #figures = new Map<string, Figure | null>();
  #changed: Character | undefined;
  #seen: Character | undefined;
  #codedProfile: Profile | undefined;

  constructor(game: Game, character: Character, options: Values) {
    this.game = game;
    this.options = options;
    this.#character = withoutChanges(character);
    this.self = new Person(this, character.id);
    this.env = { ...optionsEnv(options), self: this.self };
  }

  character(): Character {
    return this.#character;
  }

  figure(key: string): Figure {
    const known = this.#figures.get(key);
    if (known === null) throw new Fault(`${key} is worked out from itself.`);
    if (known) return known;
    this.#figures.set(key, null);
    const figure = this.attempt<Figure>(
      () => this.game.members.get(key)?.work?.(this) ?? { value: 0, sources: [] },
      (fault) => ({ value: 0, sources: [], fault }),
    );
    this.#figures.set(key, figure);
    return figure;
  }

  /** A sheet must show whatever the file says, so a fault is noted and stepped over. */
  attempt<Result>(work: () => Result, fallback: (fault: string) => Result): Result {
    return orElse(work, (fault) => {
      this.faults.add(fault);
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

/** Characters are never altered in place, so each object has one sheet. */
export function sheetKeeper(game: () => Game): Game['sheetOf'] {
  const kept = new WeakMap<Character, Sheet>();
  return (character, options) => {
    const known = kept.get(character);
    if (known?.options === options) return known;
    const sheet = new Sheet(game(), character, options);
    kept.set(character, sheet);
    return sheet;
  };
}
