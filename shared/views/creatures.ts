import type { Role } from '../character.ts';
import type { CreatureReading, LabelledText } from '../creatures.ts';

/** Where one part of the stat blocks goes. An empty `target` keeps it as text. */
export type PartMapping = {
  part: string;
  label: string;
  /** How the first creature that has it reads. */
  example: string;
  target: string;
  targets: { id: string; label: string }[];
};

export type PreviewedCreature = {
  name: string;
  /** What the campaign's rules make of it. */
  title: string;
  figures: LabelledText[];
  /** The fields that are filled. An `estimated` one is worked out from another figure. */
  filled: (LabelledText & { estimated: boolean })[];
  kept: LabelledText[];
  /** The bestiary's entry of that name. `same`: an update would change nothing. `update`: it is the default. */
  match: { name: string; same: boolean; update: boolean } | null;
};

export type CreaturePreview = Omit<CreatureReading, 'creatures'> & {
  source: string;
  mapping: PartMapping[];
  creatures: PreviewedCreature[];
};

export type CreaturesImported = { ids: number[]; added: number; updated: number; warnings: string[] };

export type CharacterName = { id: number; role: Role; name: string };

/** A line of a list, without the sheet. */
export type CharacterListing = CharacterName & { detail: string; figure: string };

export type BestiaryView = {
  /** Everyone of the roles asked for, whatever the filter. */
  total: number;
  matching: CharacterListing[];
  sources: string[];
  /** The ruleset's figures in which they differ. */
  figures: { id: string; label: string; min: number; max: number }[];
};
