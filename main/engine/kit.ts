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

/** `loses` is a clue's name, or true for one by chance. `table` is a name too. With no `at`, it recurs in its turn. */
export type WrittenEvent = { text: string; at: number | null; loses: string | true | null; table: string | null };

/** The events of a case, of which one that recurs comes `every` so many parts of the day. */
export type LostTime = { every: number; rolled: boolean; events: WrittenEvent[] };

/** `pays` is in the campaign's usual coin. */
export type WrittenCase = LostTime & {
  name: string;
  text: string;
  secret: string;
  reward: string;
  pays: number;
  clues: { name: string; text: string }[];
};

/** What a new campaign starts with. Its first table is the encounter table. Each new case starts with `lostTime`. */
export type Kit = { cast: CastMember[]; tables: WrittenTable[]; cases?: WrittenCase[]; lostTime?: LostTime };
