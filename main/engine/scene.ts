import type { Character } from '../../shared/character.ts';
import { Refusal } from '../../shared/failure.ts';
import type { Values } from '../../shared/ruleset.ts';
import type { Owner } from './ask.ts';

export type Side = { id: string; name: string };

export type Fighter = Character & { side: string };

/** How the GM has changed the order of play. All are lists of fighters. */
export type Arrangement = {
  /** The order from round to round. Empty while the game's own stands. */
  standing: number[];
  groups: number[][];
  /** The rest holds in this round alone. */
  round: number;
  now: number[];
  paused: number[];
};

export type Fight<State> = {
  sides: Side[];
  /** 0 until the first round begins. */
  round: number;
  /** Whose turn has begun and not yet ended. */
  turn: number | null;
  /** Plain JSON that the ruleset owns: its order of play, who is engaged with whom, and so on. */
  state: State;
  arranged?: Arrangement | null;
};

/** All that a rule can see. Outside a fight it holds the party, and whoever else is acting. */
export type Scene<State = unknown> = {
  options: Values;
  /** The values of the ruleset's `sceneFields`. */
  setting: Values;
  /** The campaign's clock, in seconds, its day from 1, and the name of the day's part. */
  time: number;
  day: number;
  part: string;
  fighters: Fighter[];
  /** By character: the party of each who is present in one, followers too. See `partyOf`. */
  parties?: Record<number, number>;
  /** Those who have a place in a parked fight. */
  parked?: number[];
  fight: Fight<State> | null;
};

export type Move = { actor: number; action: string; target?: number; inputs: Values };

/** A stretch of game time: so many seconds, up to the start of a later part of the day, or of the next of this name. */
export type Span = { seconds: number } | { parts: number } | { until: string };

/** What a rule asks of the world beyond its scene. */
export type Effect =
  | ({ kind: 'spend' } & Span)
  /** A new timer replaces one with the same tag. Rounds spend the clock, so timers run in fights too. */
  | ({ kind: 'schedule'; tag: string; label: string; hidden: boolean; move: Move | null } & Span)
  | { kind: 'cancel'; tag: string }
  | { kind: 'bringIn'; name: string; count: number; side: string }
  | { kind: 'dismiss'; id: number }
  /** Finds the clue of that name in an open case. With none, the GM picks. */
  | { kind: 'findClue'; name: string | null }
  /** Rolls each table by name. Several are also logged as one text, after `heading`. */
  | { kind: 'rollTables'; names: string[]; heading: string };

export function fighterIn(scene: Scene, id: number | undefined): Fighter {
  for (const fighter of scene.fighters) if (fighter.id === id) return fighter;
  throw new Refusal('not-found', `There is no fighter ${id} here.`);
}

export function hasCondition({ conditions }: Character, id: string): boolean {
  for (const condition of conditions) if (condition.id === id) return true;
  return false;
}

export function ownerOf({ name, role }: Character): Owner {
  return { name, kind: role === 'pc' ? 'player' : 'gm' };
}

/** The party that someone is with, if any. A scene with no campaign behind it has one, of its player characters. */
export function partyOf({ parties }: Scene, { id, role }: Character): number | null {
  if (parties) return parties[id] ?? null;
  return role === 'pc' ? 0 : null;
}

export function areTogether(scene: Scene, one: Character, other: Character): boolean {
  return partyOf(scene, one) !== null && partyOf(scene, one) === partyOf(scene, other);
}
