import type { Character } from '../../../../shared/character.ts';
import type { NameKind, Path } from '../../../../shared/rulefile/findings.ts';
import type { Choice, Field, Values } from '../../../../shared/ruleset.ts';
import type { Scene } from '../../scene.ts';
import type { Findings } from '../text/findings.ts';
import type { Spot } from '../text/source.ts';
import { Fault, keyOf, Unrolled, type Thing, type Value } from './values.ts';

/** What is known of a value before play. `choices` are all that it can be, and `at` is where they are written. */
export type Type = {
  kind: 'number' | 'dice' | 'text' | 'picks' | 'thing' | 'list' | 'none' | 'any';
  choices?: Choice[];
  at?: Path;
  shape?: Shape;
};

/** The members of a fighter, or of a kind of item or row, by key. */
export type Shape = { noun: string; members: Map<string, Member> };

export type Member = {
  name: string;
  label: string;
  kind: NameKind;
  readonly type: Type;
  field?: Field;
  /** It is only ever true or false. */
  isTest?: boolean;
  /** Called for each formula that names it. */
  onUse?(): void;
};

export type Global = Member & { inScene: boolean; read(env: Env): Value };
/** `words` are the keys of one that is not by range. */
export type Lookup = { name: string; type: Type; words?: string[]; find(key: Value): Value };

/** All that a game's formulas can name. */
export type Names = {
  findings: Findings;
  person: Shape;
  globals: Map<string, Global>;
  tables: Map<string, Lookup>;
};

/** What one formula can name, and whether it can roll. */
export type Scope = Names & {
  actor: boolean;
  scene: boolean;
  rolls: boolean;
  locals: Map<string, Member>;
  /** Gathers the keys that it reads off the sheet, to find circles. */
  needs?: Set<string>;
};

/** Where a formula is worked out. */
export type Env = {
  readonly options: Values;
  readonly scene: Scene | null;
  readonly self: Thing | null;
  readonly locals: Map<string, Value>;
  readonly budget: Budget;
  /** False where nobody will read what a sum is made of, or what is said of it. */
  readonly logged: boolean;
  person(id: number): Thing;
  roll(dice: Unrolled, label: string): number;
  /** Told of each list of fighters that a formula reads. */
  surveyed?(list: string, group: Character[]): void;
};

const MOST_WORK = 1_000_000;

/** Lists inside lists could take for ever, so each turn of one is counted. */
export class Budget {
  #left = MOST_WORK;

  spend(work: number): void {
    if ((this.#left -= work) < 0)
      throw new Fault(
        `this takes too long to work out: over ${MOST_WORK.toLocaleString('en')} units of work on lists.`,
      );
  }
}

export const NUMBER: Type = { kind: 'number' };
export const DICE: Type = { kind: 'dice' };
export const TEXT: Type = { kind: 'text' };
export const ANY: Type = { kind: 'any' };

const REACH = {
  options: { actor: false, scene: false, rolls: false },
  sheet: { actor: true, scene: false, rolls: false },
  scene: { actor: true, scene: true, rolls: false },
  steps: { actor: true, scene: true, rolls: true },
  event: { actor: false, scene: true, rolls: true },
};

export function scopeOf({ findings, person, globals, tables }: Names, reach: keyof typeof REACH): Scope {
  return { findings, person, globals, tables, ...REACH[reach], locals: new Map() };
}

export function declareLocal(scope: Scope, name: string, type: Type, label = name.replaceAll('_', ' ')): void {
  scope.locals.set(keyOf(name), { name, label, kind: 'built-in', type });
}

export function withLocal(scope: Scope, name: string, type: Type): Scope {
  const inner = { ...scope, locals: new Map(scope.locals) };
  declareLocal(inner, name, type);
  return inner;
}

/** Works something out with a local name set, and then puts back what it was. */
export function bound<Result>(env: Env, key: string, value: Value, work: () => Result): Result {
  const before = env.locals.get(key) ?? null;
  env.locals.set(key, value);
  try {
    return work();
  } finally {
    env.locals.set(key, before);
  }
}

export function holds(value: Value, env: Env): boolean {
  if (typeof value === 'number') return value !== 0;
  if (value instanceof Unrolled) return env.roll(value, 'A test') !== 0;
  return Array.isArray(value) ? value.length > 0 : value !== null && value !== '';
}

export function eitherOf(a: Type, b: Type): Type {
  if (a.kind === 'none' || b.kind === 'none') return a.kind === 'none' ? b : a;
  if (a.kind === b.kind) return a.choices === b.choices && a.shape === b.shape ? a : { kind: a.kind };
  return [a, b].every(({ kind }) => kind === 'number' || kind === 'dice') ? DICE : ANY;
}

const SECTIONS = { field: 'fields', value: 'values', track: 'tracks', condition: 'conditions' } as const;

/** Notes that a name of the sheet is written at a spot, so that renaming finds it. */
export function mention({ findings }: Names, { kind, name }: Member, spot: Spot, choices?: Type): void {
  if (kind in SECTIONS) {
    findings.mentions.push({
      section: SECTIONS[kind as keyof typeof SECTIONS],
      name: name.replace(/\.max$/, ''),
      spot,
      choices,
    });
  }
}

/** As they are written in a formula, without those that follow a dot. */
export function namesIn(members: Map<string, Member>): string[] {
  return [...members.values()].flatMap(({ name }) => (name.includes('.') ? [] : name.replace(/[-\s]/g, '_')));
}
