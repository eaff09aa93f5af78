import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Play } from '../play.ts';
import type { Move, Scene } from '../scene.ts';

/** What came of one taking of an action, by its words. A flag is told as a chance, and a number as an average. */
export type Figures = Record<string, boolean | number>;

/** One taking of an action. `figure` gives what the rule last put to `ask.figure` or `ask.equals` under a name. */
type Taking<State> = { before: Scene<State>; after: Scene<State>; figure: (name: string) => number | undefined };

/** How a game's chances are told. With none, they are its first verdict, who falls, and what the tracks lose. */
export type Forecast<State> = {
  /** The verdicts that are worth a chance, each with its word: `{ bitten: 'bites' }`. */
  verdicts?: Record<string, string>;
  /** How hurt someone is. Only the change counts, and `noun` names it. */
  harm?: { noun: string; of(character: Character, options: Values): number };
  /** In place of `out`. */
  isFelled?(character: Character, options: Values): boolean;
  figures?(taking: Taking<State>): Figures;
  /** Answers a choice by its name, to leave out what is no part of the action itself. */
  choose?(name: string): string | undefined;
  /** Brings the two of a trial within reach of each other. */
  engage?(play: Play<State>): void;
  /** Carries out a move that taking it has only declared. */
  follow?(play: Play<State>, move: Move): void;
};
