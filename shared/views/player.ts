import type { Sun } from '../calendar.ts';
import type { ShownDie } from '../dice.ts';
import type { Cell, Grid, MapCell, MapPath, Naming, Picture } from '../map.ts';
import type { Part } from '../markup/tree.ts';

export type PlayerClock = {
  day: number;
  /** In the campaign's calendar, or "Day 3" without one. */
  date: string;
  parts: string[];
  partIndex: number;
  /** How much of this part has passed, from 0 to 1. */
  through: number;
  /** Seconds since midnight. */
  timeOfDay: number;
  sun: Sun;
  night: boolean;
  lightChangesIn: number;
};

/** The known cells around the party, and the paths as far as they run in those. A lost `party` is where it believes. */
export type PlayerMap = { grid: Grid; naming: Naming; cells: MapCell[]; paths: MapPath[]; party: Cell };

/** The uncovered parts of a map's picture, as a picture of their own. `url` is a data: address. */
export type PlayerMapPicture = Picture & { url: string };

/** `Standing` is for one whose sheet does not tell how hurt they are. */
export type Health = 'Standing' | 'Unhurt' | 'Scratched' | 'Hurt' | 'Badly hurt' | 'Out';

export type PlayerFighter = { id: number; name: string; ally: boolean; health: Health; acting: boolean };

/** In the order of play. */
export type PlayerOrder = { round: number; fighters: PlayerFighter[] };

/** `dice` is empty where only a total was typed. `caption` ("damage") and `verdict` ("a hit") may be empty. */
export type PlayerThrow = { who: string; caption: string; dice: ShownDie[]; total: number; verdict: string };

/** One action's rolls. `action` is empty for the dice bar, and `target` for nobody whom the players can see. */
export type PlayerRoll = { id: number; who: string; action: string; target: string; throws: PlayerThrow[] };

/** `text` has no links or GM's passages. `picture` is a data: address. */
export type PlayerShowing = { title: string; text: Part[]; picture: string | null };

/** All that ever reaches the players' window. What is switched off is null, and so is everything while it is blank. */
export type PlayerView = {
  blank: boolean;
  clock: PlayerClock | null;
  map: PlayerMap | null;
  mapPicture: PlayerMapPicture | null;
  order: PlayerOrder | null;
  /** Oldest first. */
  rolls: PlayerRoll[] | null;
  showing: PlayerShowing | null;
};

export const EMPTY_PLAYER_VIEW: PlayerView = {
  blank: false,
  clock: null,
  map: null,
  mapPicture: null,
  order: null,
  rolls: null,
  showing: null,
};

/** The parts that have changed. The first that a window gets has them all. */
export type PlayerUpdate = Partial<PlayerView>;

/** All that the players' window can do. Its preload exposes it as `window.sixwatchPlayer`. */
export type PlayerBridge = { listen(listener: (update: PlayerUpdate) => void): void };

// The rest is for the GM's window alone.

/** `rolls` are those of actions, and `diceBar` those that the GM types. */
export type PlayerSwitches = Record<'clock' | 'map' | 'order' | 'rolls' | 'diceBar', boolean>;

/** One who is `waiting` appears on first acting. One who is `hidden` stays so, whatever they do. */
export type Seen = 'waiting' | 'shown' | 'hidden';

export type Mask = { id: number; name: string; ally: boolean; seen: Seen; alias: string };

export type PlayerControls = {
  switches: PlayerSwitches;
  showing: { title: string; hasPicture: boolean } | null;
  /** Everyone in the fight in hand. */
  fighters: Mask[];
};

/** Asks the GM's window, which can read any kind of picture, for the pixels of these cells. */
export type CutWanted = { key: string; grid: Grid; picture: Picture; cells: Cell[] };

export type PlayerStatus = { blank: boolean; windows: number; cutWanted: CutWanted | null };

/** `versions` is given back with the next call, so that only what has changed comes again. */
export type PlayerPreview = { update: PlayerUpdate; versions: Record<string, number> };
