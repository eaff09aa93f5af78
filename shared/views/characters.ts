import type { Character, Stat } from '../character.ts';
import type { Display } from '../display.ts';
import type { Field } from '../ruleset.ts';

export type TrackView = {
  id: string;
  label: string;
  short: string;
  value: number;
  max: number | null;
  rising: boolean;
  glance: boolean;
};

export type CharacterView = Omit<Character, 'tracks'> & {
  /** The rules' word for what they are, such as a rank; may be empty. */
  title: string;
  /** Every declared track, in order. One with a maximum of 0 does not concern this character. */
  tracks: TrackView[];
  stats: Stat[];
  displays: Display[];
  /** The groups of fields that their sheet leaves out. */
  omits: string[];
  /** Why they cannot act ("Down", "Dead"), or null. */
  out: string | null;
};

/** Something that a character can be told to do, with the form to fill in for it. */
export type ActionOffer = {
  id: string;
  label: string;
  text: string;
  cost: string | null;
  /** Set for a rarer action, which stands in a menu under this heading. */
  group: string | null;
  /** The attack key takes the first that does. */
  attacks: boolean;
  inputs: Field[];
  /** Ids of the legal targets, the likeliest first; null where it takes none. */
  targets: number[] | null;
  /** Why the rules forbid it now. The GM may still allow it. */
  blocked: string | null;
};

export type CreationWayView = { id: string; label: string; text: string; fields: Field[] };

/** `summary` tells where a form stands ("3 points left"), and `faults` are what the rules refuse in it. */
export type Review = { summary: string; faults: string[] };
