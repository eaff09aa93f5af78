import type { Character } from '../../shared/character.ts';
import type { Field, Item, Values } from '../../shared/ruleset.ts';
import type { Play } from './play.ts';
import type { Scene, Span } from './scene.ts';

/** `effect` is what carrying so much does, if anything. */
type Load = { carried: number; limit: number; unit: string; effect: string | null };

/** What the rules make of using a thing: one of their actions, which uses it up itself, or a light that burns so long. */
export type Use = { action: string; inputs?: Values } | { burns: Span };

/** What a session brought. `treasure` is in the campaign's usual coin. */
export type Earnings = { defeated: Character[]; treasure: number };

/** `share` is 1 for a player character, and a follower's own for a follower. */
export type Earner = { id: number; share: number };

/** A game's own way to end a session. Each scene holds the earners. */
export type Awards<State> = {
  /** How experience is given, in a sentence or two. */
  method(options: Values): string;
  /** What the GM is asked, with defaults worked out from the earnings. */
  fields(scene: Scene<State>, earners: Earner[], earnings: Earnings): Field[];
  give(play: Play<State>, earners: Earner[], values: Values): void;
  /** What a character could advance by now, and the action that does it, if it takes one. */
  ready(character: Character, options: Values): { text: string; action: string | null } | null;
};

/** What a game says of the time between fights. Where it says nothing, the app has a plain way of its own. */
export type Upkeep<State> = {
  /** The coins that a new campaign starts with, the usual one first. */
  currencies?: { name: string; short: string; worth: number }[];
  /** A number field through which rules hand out the usual coin. After each change, it is emptied into the purse. */
  takings?: string;
  load?(character: Character, options: Values): Load | null;
  useOf?(item: Item, options: Values): Use | null;
  /** Whether it is part of its owner, as claws and known spells are, and so never changes hands. See `isInnate`. */
  innate?(item: Item): boolean;
  /** In the usual coin. */
  priceOf?(item: Item, options: Values): number | null;
  awards?: Awards<State>;
  /** Tests a follower's nerve, on a line of its own, and tells whether they hold. `morale` is from 2 to 12. */
  morale?(play: Play<State>, id: number, morale: number, employer?: number | null): boolean;
};
