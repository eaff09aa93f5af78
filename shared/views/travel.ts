import type { Cell } from '../map.ts';
import type { Going, HeadStart, Pace, Percent, Stop, Wayfaring, Weather } from '../travel.ts';
import type { PartyPlace } from './maps.ts';
import type { StockView } from './supplies.ts';

/** `footings` has one entry for each of `cells`, which leave out the start. `through` is in the order of the walk. */
export type RouteView = { to: Cell } & (
  | { kind: 'found'; cells: Cell[]; footings: { percent: Percent; diagonal: Percent }[]; through: string[] }
  | { kind: 'none'; because: string }
);

/** Times are worded, as "Day 2, noon 10:00". `camping` is null where no night falls on the way. */
export type ArrivalView = { seconds: number; at: string; camping: { at: string; nights: number } | null };

export type MarchView = {
  mapName: string;
  isRooms: boolean;
  pace: Pace;
  /** Null unless it lies on the party's map. */
  destination: (PartyPlace & { title: string }) | null;
  /** Why the party has stopped, until time moves on. */
  stops: Stop[];
  leg: (HeadStart & { to: string }) | null;
  /** The maps that the party's cell opens into, and the place that their own map lies in. */
  inner: { id: number; name: string }[];
  outer: string | null;
  /** Each of these is null while its rule is off, or does not apply. */
  weather: Weather | null;
  bearings: { mistaken: string | null } | null;
  supplies: StockView[];
};

export type RoomView = Cell & { name: string; label: string; notes: string; visited: boolean; concealed: boolean };

export type GoingView = {
  going: Going;
  isRooms: boolean;
  isSquare: boolean;
  /** Those on the map, the commonest first. */
  terrains: string[];
  pathKinds: string[];
};

/** `partSeconds` is what a cell takes where a map has no time scale of its own. */
export type WayfaringView = Wayfaring & { rations: StockView | null; partSeconds: number };
