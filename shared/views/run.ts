import type { Display } from '../display.ts';
import type { Checking, Outcome } from '../encounters.ts';
import type { LogLine } from '../log/steps.ts';
import type { Cell } from '../map.ts';
import type { Chance } from '../tables.ts';
import type { ActionOffer, CharacterView } from './characters.ts';
import type { CellView } from './maps.ts';
import type { TableView } from './tables.ts';

/** So many of one creature. Without an id it is not in the bestiary, and fights with the ruleset's plain sheet. */
export type Foes = { creatureId: number | null; name: string; count: number };

export type EncounterView = {
  text: string;
  foes: Foes[];
  /** Null for a forced encounter. `rows` are those that came up, and whether each gave its first-time entry. */
  rolled: { tableId: number; total: number; rows: { id: number; first: boolean }[] } | null;
  status: 'open' | 'passed' | 'fought' | Outcome;
  /** Who is surprised. This and the next two are there once they have been rolled. */
  surprise?: 'party' | 'foes' | 'both' | 'neither';
  distance?: string;
  reaction?: string;
  /** How a chase went that did not end it. */
  chase?: string;
};

export type HereView = {
  /** Null until the party is on a map. */
  cell: CellView | null;
  neighbours: Cell[];
  /** How the latest check here fell, and at what chance; null where none was rolled. */
  checked: { total: number; met: boolean; chance?: Chance & { from: string } } | null;
  checking: Checking;
  /** The latest encounter since the party arrived. */
  encounter: EncounterView | null;
  /** The table that the encounter came from, or else the one in force here. */
  table: TableView | null;
};

/** One part of a list such as "2d4 wolves and an ogre". `count` is a number or dice, and `typed` the name as it was given. */
export type TypedGroup = { creatureId: number | null; name: string; typed: string; count: string; side: string };

export type FighterView = CharacterView & {
  side: string;
  portraitId: number | null;
  tags: string[];
  /** From 1, for one whom the GM has put in a group. */
  group: number | null;
  offers: ActionOffer[];
};

export type FightView = {
  title: string;
  round: number;
  /** The `offersFor` that this view answers. */
  offersFor: number | null;
  /** The rules' word for what is going on in the round. */
  phase: string;
  sides: { id: string; name: string }[];
  displays: Display[];
  /** In the order of play. */
  fighters: FighterView[];
  /** Whether the game's order holds from round to round, is drawn anew in each, or is only a suggestion. */
  ordering: 'standing' | 'each round' | 'none';
  /** Whether the GM has moved or delayed anyone. */
  reordered: boolean;
  /** Who may act now, the likeliest first. */
  acting: number[];
  /** Set once no more than one side stands: what to tell the GM. */
  decided: string | null;
};

export type LogEntry = LogLine & {
  id: number;
  /** "Day 2, noon 10:00". */
  when: string;
  /** Whether it belongs to the latest step that rolled or weighed anything. */
  latest: boolean;
  /** Set where its rolls, values and choices can still be overruled. */
  overrulable?: true;
  /** The action that it tells of. */
  action?: string;
};

/** Oldest first. */
export type LogView = { entries: LogEntry[]; more: boolean };
