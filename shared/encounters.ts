import { HOUR } from './calendar.ts';
import type { Naming } from './map.ts';
import type { Values } from './ruleset.ts';
import type { Chance } from './tables.ts';
import { counted } from './words.ts';

/** A turn is ten minutes, and a watch is a part of the day. */
export const UNITS = ['turn', 'hour', 'watch'] as const;
export type Length = { count: number; unit: (typeof UNITS)[number] };

export const DETAILS = ['surprise', 'distance', 'reaction'] as const;
export type Detail = (typeof DETAILS)[number];

export const OUTCOMES = ['talked', 'evaded', 'pursued'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How a map's encounters are come by and played. */
export type Checking = {
  /** How often a party that searches or camps is checked. Null for never. */
  every: Length | null;
  /** What is rolled unasked, for an encounter with creatures. */
  always: Detail[];
  /** For each side. */
  surprise: Chance;
  /** `close` is rolled instead where anyone is surprised. */
  distance: { dice: string; close: string; unit: string };
  /** Each step runs up to a total, and the last has no end. */
  reaction: { dice: string; steps: { upTo: number; word: string }[]; best: string };
  evasion: Chance;
  pursuit: Chance;
};

/** Time that the party spends in one place. */
export type Pastime = {
  kind: 'search' | 'camp';
  /** A night ends when it ends. A search needs all its time, however it is broken up. */
  ends: { at: number } | { after: number };
  /** The ruleset's action that is taken at the end. */
  rest: { action: string; label: string; inputs: Values } | null;
  /** Why it was last broken off. */
  because: string;
};

/** `toward` is how much of the time between two checks has been spent, from 0 to 1. */
export type Stay = { toward: number; unfinished: Pastime | null };

export function wordLength({ count, unit }: Length): string {
  return counted(count, unit, unit === 'watch' ? 'watches' : undefined);
}

export function wordEvery(every: Length): string {
  return `every ${every.count === 1 ? every.unit : wordLength(every)}`;
}

type Checked = { checking: Partial<Checking>; naming: Naming; going: { cellSeconds?: number | null } };

/** Rooms, and cells that take under an hour to cross. */
export function isCloseQuarters({ naming, going }: Checked): boolean {
  return naming.style === 'rooms' || (going.cellSeconds ?? HOUR) < HOUR;
}

export function checkingOf(map: Checked | undefined): Checking {
  const isClose = map !== undefined && isCloseQuarters(map);
  const steps = [
    { upTo: 2, word: 'Attacks' },
    { upTo: 5, word: 'Hostile' },
    { upTo: 8, word: 'Unsure' },
    { upTo: 11, word: 'Open' },
  ];
  return {
    every: isClose ? { count: 2, unit: 'turn' } : { count: 1, unit: 'watch' },
    always: [],
    surprise: { in: 2, of: 6 },
    distance: { dice: isClose ? '2d6*10' : '4d6*10', close: '1d4*10', unit: isClose ? 'feet' : 'yards' },
    reaction: { dice: '2d6', steps, best: 'Friendly' },
    evasion: { in: 3, of: 6 },
    pursuit: { in: 3, of: 6 },
    ...map?.checking,
  };
}

export function stayOf({ stay }: { stay: Partial<Stay> }): Stay {
  return { toward: 0, unfinished: null, ...stay };
}
