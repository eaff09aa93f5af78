import type { Role } from '../../shared/character.ts';
import type { Values } from '../../shared/ruleset.ts';

/** A piece of the ruleset's gear by name, perhaps with changes; with `kind`, an item of its own. */
export type Carried = string | { name: string; kind?: string; count?: number; values?: Values };

/** Of what is `carried`, the first of each kind is equipped, or all of a kind that allows several. */
export type CastMember = {
  role: Exclude<Role, 'extra'>;
  name: string;
  look: string;
  notes?: string;
  sheet: Values;
  carried: Carried[];
  /** Only for tracks that have no maximum. */
  tracks?: Record<string, number>;
};

/** An entry's text, and how many of each creature of the cast it brings, as a number or dice. */
export type WrittenEntry = [text: string, creatures?: Record<string, string>];

/** With a row for each total that the dice can give, from the lowest. `first` holds first-time entries, row by row. */
export type WrittenTable = { name: string; dice: string; rows: WrittenEntry[]; first?: WrittenEntry[] };

/** What a new campaign starts with. Its first table is the encounter table. */
export type Kit = { cast: CastMember[]; tables: WrittenTable[] };
