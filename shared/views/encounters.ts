import type { Checking, Length } from '../encounters.ts';
import type { Field } from '../ruleset.ts';
import type { Chance, EncounterRule, Entry } from '../tables.ts';

/** A rule that covers a cell. One that is not `now` is for another time of day. */
type CoveringRule = { from: string; chance: Chance | null; table: string | null; now: boolean };

/** The encounter check in force at a cell. Each `from` says which rule gave the value, in words. */
export type CheckView = {
  chance: (Chance & { from: string }) | null;
  table: { id: number; name: string; from: string } | null;
  forced: Entry | null;
  /** The narrowest first. */
  covering: CoveringRule[];
};

export type Tally = { name: string; cells: number };

export type RulesView = {
  rules: EncounterRule[];
  /** What this map has that a rule could cover, the commonest first. */
  terrains: Tally[];
  regions: Tally[];
  pathKinds: Tally[];
};

/** `parts` are the names of the day's. */
export type CheckingView = Checking & { parts: string[] };

/** `ends` is when it would, if begun now with its usual inputs; null if only taking it will tell. */
export type RestOffer = { id: string; label: string; text: string; inputs: Field[]; ends: string | null };

export type StayView = {
  /** The unit that searching here is usually counted in. */
  unit: Length['unit'];
  /** Null where no check comes to a party that stays. `next` is in seconds from now. */
  checks: { every: Length; next: number } | null;
  unfinished: { kind: 'search' | 'camp'; because: string; left: number } | null;
  rests: RestOffer[];
  dawn: string;
};
