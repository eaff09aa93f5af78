export const SCORES = ['str', 'dex', 'con', 'int', 'wis', 'cha', 'wil'] as const;
export type Score = (typeof SCORES)[number];

export interface ImportedAttack {
  name: string;
  /** How many times a round it is made. */
  count: number;
  /** It is made in place of the attacks before it, as after an `or`. */
  instead?: true;
  bonus: number | null;
  /** Dice that can be rolled, such as `1d6+2`, `{1d8,1d8}kh1` or `1`. Null where there are only words. */
  damage: string | null;
  /** All that the source says of it beyond its name. */
  text: string;
}

export interface LabelledText {
  label: string;
  text: string;
}

/** A creature as another game or tool wrote it down. What the source does not state is null or empty, never 0. */
export interface ImportedCreature {
  name: string;
  /** Ascending. */
  ac: number | null;
  /** Taken off damage, as in Cairn. */
  armour: number | null;
  hp: number | null;
  /** `text` is as written (`3+1*`), `dice` roll its hit points (`3d8+1`), and `count` is 3; it is 0.5 for half a die. */
  hitDice: { text: string; dice: string; count: number } | null;
  attackBonus: number | null;
  attacks: ImportedAttack[];
  scores: Partial<Record<Score, number>>;
  /** As written: `D14 W15 P16 B17 S18`, `F1`, `16` or `Dex +5, Wis +2`. */
  saves: string | null;
  /** As written: `60' (20')` or `30 ft., fly 60 ft.` */
  speed: string | null;
  /** Tested on 2d6. */
  morale: number | null;
  /** All that has no field, in the source's order. Free prose has an empty label. */
  rest: LabelledText[];
  /** Set for a row of a sheet that Sixwatch exported: under the same ruleset, its cells are the creature's own fields. */
  exported?: { ruleset: string; cells: LabelledText[] };
}

/** The header by which a sheet that Sixwatch exported is known. */
export const RULESET_COLUMN = 'Sixwatch ruleset';

/** What a spreadsheet's column can be read as. A column with no field is kept in `rest`, under its header. */
export const COLUMN_FIELDS = {
  name: 'Name',
  ac: 'Armour class',
  armour: 'Armour (off damage)',
  hp: 'Hit points',
  hitDice: 'Hit dice',
  attackBonus: 'Attack bonus',
  attacks: 'Attacks',
  damage: 'Damage',
  speed: 'Speed',
  saves: 'Saves',
  morale: 'Morale',
  str: 'STR',
  dex: 'DEX',
  con: 'CON',
  int: 'INT',
  wis: 'WIS',
  cha: 'CHA',
  wil: 'WIL',
  notes: 'Notes',
} as const;
export type ColumnField = keyof typeof COLUMN_FIELDS;

export interface CreatureChoices {
  /** Whether a lone armour class counts down from 9. Guessed if absent. */
  descending?: boolean | undefined;
  /** From a header to a key of `COLUMN_FIELDS`, or to an empty string for no field. */
  columns?: Record<string, string> | undefined;
}

export interface CreatureReading {
  /** For people: `Open5e`, `CSV`. */
  format: string;
  creatures: ImportedCreature[];
  warnings: string[];
  /** How lone armour classes were read. Null where none is in doubt. */
  descending: boolean | null;
  columns?: { header: string; field: ColumnField | null }[];
}
