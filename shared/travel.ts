import { TURN } from './calendar.ts';
import type { Cell, Naming } from './map.ts';
import type { Terrain } from './terrain.ts';

/** A share of the map's time for one cell: 150 takes half as long again. */
export type Percent = number;

export const PACES = ['slow', 'steady', 'fast'] as const;
export type Pace = (typeof PACES)[number];

/** Which cells halt a journey: those with anything written, those with more than notes, or none. */
export const KEYINGS = ['written', 'places', 'none'] as const;

/** How a map is travelled. */
export type Going = {
  /** Its time scale: what crossing one cell takes, or null for a part of the day. */
  cellSeconds: number | null;
  /** How far it is across one cell, for what runs down by the mile. */
  cellMiles: number;
  /** Where they differ from the usual. Null is impassable. */
  terrains: Record<string, Percent | null>;
  /** Where they differ from the usual. Null is a path that nobody travels along. */
  paths: Record<string, Percent | null>;
  paces: Record<Pace, Percent>;
  /** For a step across the corner of a square. */
  diagonal: Percent;
  haltsAtNight: boolean;
  haltsAt: (typeof KEYINGS)[number];
};

export const STOPS = ['encounter', 'event', 'lost', 'arrived', 'place', 'nightfall'] as const;
export type StopKind = (typeof STOPS)[number];
export type Stop = { kind: StopKind; text: string };

/** A leg that was broken off, of which the share `done`, from 0 to 1, is behind. */
export type HeadStart = { meant: Cell; done: number };

/** What a party remembers of its travels. */
export type March = {
  pace: Pace;
  destination: (Cell & { mapId: number }) | null;
  /** Why the last journey ended, the weightiest reason first. */
  halt: { time: number; stops: Stop[] } | null;
  /** `to` is not `meant` if the party has strayed. */
  leg: (HeadStart & { to: Cell }) | null;
  /** Where a party that has strayed believes itself to be. */
  mistaken: Cell | null;
  /** By the id of an inner map, the cell that the party last left it from. */
  doors: Record<string, Cell>;
  /** By the id of a cell that the party has gone into: the journey that it was on, which it takes up on coming out. */
  outside: Partial<Record<string, Pick<March, 'destination' | 'leg'>>>;
  /** By the id of a supply: how far the party is toward using more, and how long it has gone short. */
  using: Partial<Record<string, { toward: number; shortFor: number }>>;
};

/** `weight` is how many faces of the weather die it has, and `astray` adds to the chance of getting lost. */
export type Weather = { name: string; weight: number; percent: Percent; astray: number };

/** The campaign's optional rules of travel. */
export type Wayfaring = {
  /** Chances in `die`, by terrain, where they differ from the usual. */
  lost: { on: boolean; die: number; terrains: Record<string, number> };
  weather: { on: boolean; kinds: Weather[]; today: number };
};

const USUAL_MILES = 6;

const USUAL: Record<Terrain, [percent: Percent | null, astray: number]> = {
  plains: [100, 1],
  scrub: [100, 1],
  farmland: [100, 0],
  forest: [150, 2],
  conifers: [150, 2],
  jungle: [200, 3],
  hills: [150, 1],
  'wooded hills': [200, 2],
  mountains: [300, 2],
  volcano: [300, 1],
  buttes: [150, 1],
  badlands: [150, 2],
  desert: [150, 3],
  swamp: [200, 3],
  tundra: [100, 2],
  snow: [200, 3],
  coast: [100, 0],
  water: [null, 2],
  battlefield: [100, 1],
};

/** A GM's word may be one that every object has, such as "constructor". */
function own<Value>(values: Record<string, Value>, word: string, otherwise: Value): Value {
  return Object.hasOwn(values, word) ? (values[word] as Value) : otherwise;
}

export function terrainPercent({ terrains }: Going, terrain: string): Percent | null {
  return own(terrains, terrain, own(USUAL, terrain, [100, 1])[0]);
}

export function pathPercent({ paths }: Going, kind: string): Percent | null {
  const isRoad = /\b(road|highway|street|bridge)s?\b/i.test(kind);
  return own(paths, kind, isRoad ? 75 : /\b(trail|track|path|pass)s?\b/i.test(kind) ? 100 : null);
}

export function chanceAstray({ terrains }: Wayfaring['lost'], terrain: string): number {
  return own(terrains, terrain, own(USUAL, terrain, [100, 1])[1]);
}

type Mapped = { going: Partial<Going>; naming: Naming; parentCellId?: number | null };

export function goingOf({ going, naming, parentCellId = null }: Mapped): Going {
  const isRooms = naming.style === 'rooms';
  return {
    cellSeconds: isRooms ? TURN : null,
    cellMiles: isRooms || parentCellId !== null ? 0 : USUAL_MILES,
    terrains: {},
    paths: {},
    paces: { slow: 150, steady: 100, fast: 75 },
    diagonal: 100,
    haltsAtNight: !isRooms,
    haltsAt: 'written',
    ...going,
  };
}

export function marchOf({ march }: { march: Partial<March> }): March {
  const idle = { destination: null, halt: null, leg: null, mistaken: null };
  return { pace: 'steady', ...idle, doors: {}, outside: {}, using: {}, ...march };
}

export function wayfaringOf({ wayfaring }: { wayfaring: Partial<Wayfaring> }): Wayfaring {
  const kinds = [
    { name: 'Clear', weight: 4, percent: 100, astray: 0 },
    { name: 'Overcast', weight: 3, percent: 100, astray: 0 },
    { name: 'Windy', weight: 1, percent: 100, astray: 0 },
    { name: 'Rain', weight: 2, percent: 125, astray: 0 },
    { name: 'Mist', weight: 1, percent: 125, astray: 2 },
    { name: 'Storm', weight: 1, percent: 200, astray: 1 },
  ];
  return {
    lost: { on: false, die: 6, terrains: {} },
    weather: { on: false, kinds, today: 0 },
    ...wayfaring,
  };
}
