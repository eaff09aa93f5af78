import type { Character, Stat } from '../../shared/character.ts';
import type { Field, RulesetInfo, Values } from '../../shared/ruleset.ts';
import type { Play } from './play.ts';
import type { Fighter, Move, Scene } from './scene.ts';

/** What the rules make of a sheet. */
export type Profile = {
  title: string;
  /** By track. One that is left out has no maximum, and starts at 0. */
  maxima: Record<string, number>;
  stats: Stat[];
};

export type Action<State = unknown> = {
  id: string;
  label: string;
  text: string;
  cost?: string;
  /** What a simulated fighter would take it for. */
  tactic: 'attack' | 'heal' | 'defend' | 'pass' | 'other';
  /** `turn`: in a fight, when it is the actor's to take. `free`: in a fight, at any moment. With none, only a timer runs it. */
  when: ('turn' | 'free' | 'outside')[];
  /** Whether this actor has the action at all. */
  offered?(scene: Scene<State>, actor: Fighter): boolean;
  inputs?(scene: Scene<State>, actor: Fighter): Field[];
  /** The legal targets, the likeliest first. */
  targets?(scene: Scene<State>, actor: Fighter): Fighter[];
  /** Why the rules forbid it now. What depends on the inputs is for `run` to `forbid`. */
  blocked?(scene: Scene<State>, actor: Fighter): string | null;
  run(play: Play<State>, move: Move): void;
};

/** Where a round stands. */
export type Next = {
  phase: string;
  /** Whose turn it is, in a game that has turns. The turn hooks run when this changes. */
  turn: number | null;
  /** Who may act, the likeliest first; `actions` narrows what they may do. */
  may: { actor: number; actions?: string[] }[];
};

export type FightRules<State> = {
  initial: State;
  roundSeconds(scene: Scene<State>): number;
  /** Null once the round is spent. */
  next(scene: Scene<State>): Next | null;
  /** The fighters, as the roster lists them. */
  order(scene: Scene<State>): Fighter[];
  beginRound?(play: Play<State>): void;
  endRound?(play: Play<State>): void;
  beginTurn?(play: Play<State>, id: number): void;
  endTurn?(play: Play<State>, id: number): void;
};

/** A game. Every function is pure: rolls and choices come through `play.ask`, and the rest goes out as effects. */
export type Ruleset<State = unknown> = {
  info: RulesetInfo;
  profile(character: Character, options: Values): Profile;
  /** Why a character cannot act, in a word; null if they can. */
  out(character: Character, options: Values): string | null;
  /** Rolls up a character who has the plain sheet. */
  create(play: Play<State>, id: number): void;
  actions: Action<State>[];
  fight: FightRules<State>;
  /** Runs after the GM has changed a character by hand. */
  edited?(play: Play<State>, before: Fighter): void;
};
