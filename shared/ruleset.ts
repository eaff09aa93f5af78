/** A ruleset's declarations: all that the window knows of a game, on screen or on paper. */

export type Choice = { id: string; label: string; text?: string };

export type PlainValue = number | string | boolean | string[];
export type Row = Record<string, PlainValue>;
export type FieldValue = PlainValue | Row[];
export type Values = Record<string, FieldValue>;

type Labels = {
  id: string;
  label: string;
  hint?: string;
  /** The heading that it stands under, on a sheet or a form. */
  group?: string;
  /**
   * `never`: the rules' own memory. `editing`: not printed, as a stat or a display tells it better.
   * `gm`: a secret, printed only with the GM's notes, and never on a player character's sheet.
   */
  shown?: 'never' | 'editing' | 'gm';
  /** Among the options: a figure of the rules, always at its default, which only a ruleset file can replace. */
  constant?: true;
  /** It holds wounds, or what else a fight leaves behind. A playtest's fresh fighter has its default. */
  harm?: true;
  /** What a stat block calls it, for an import, where its id and label would mislead. With none, it takes nothing. */
  imports?: string[];
};

export type PlainField = Labels &
  (
    | { kind: 'number'; default: number; min?: number; max?: number }
    | { kind: 'text'; default: string; holds?: 'dice' }
    | { kind: 'flag'; default: boolean }
    /** `suggested`: what a column starts at in a row that the GM adds. A file that leaves it unsaid has the default. */
    | { kind: 'choice'; default: string; suggested?: string; options: Choice[] }
    /** Any number of the options, such as the spells that one knows. */
    | { kind: 'picks'; default: string[]; options: Choice[] }
  );

/** Rows that the GM can add, edit and remove: wounds, skills, classes. `noun` names one ("wound"). */
export type ListField = Labels & {
  kind: 'list';
  default: Row[];
  columns: PlainField[];
  noun: string;
  /** Fixes the rows, one for each heading, as for a form with a line for each fighter. */
  rowLabels?: string[];
  /** Each row is a track of one character's own, with the columns `name`, `value` and `max` (0 for none). */
  meters?: true;
};

export type Field = PlainField | ListField;

/** A number that goes up and down in play, never below 0. The roster shows the first that concerns a fighter, and any marked `glance`. */
export type Track = {
  id: string;
  label: string;
  short: string;
  refresh?: 'scene' | 'session' | 'day';
  /** Starts at 0 and is the worse the higher it is, as wounds are. Others start at their maximum. */
  rising?: true;
  glance?: true;
};

export type ConditionKind = { id: string; label: string; text: string; endsWithFight: boolean };

export type ItemKind = {
  id: string;
  label: string;
  fields: Field[];
  /** The word for one in use ("in hand", "worn"). Without a word, none ever is. */
  equipped?: string;
  /** More than one can be in use at once, as pieces of armour are. */
  several?: true;
};

export type Item = { name: string; kind: string; count: number; equipped: boolean; values: Values };

export type RulesetInfo = {
  id: string;
  name: string;
  summary: string;
  /** Set for the whole campaign. */
  options: Field[];
  /** Set for one scene, and back at their defaults in the next. */
  sceneFields: Field[];
  fields: Field[];
  tracks: Track[];
  conditions: ConditionKind[];
  itemKinds: ItemKind[];
  /** Ready items, which a character takes a copy of. */
  gear: Item[];
};

/** A `rule` or an `option` is the author's. A `ruling` is ours, where the author is silent or inconsistent. */
export type Passage =
  | { kind: 'rule' | 'ruling' | 'option'; text: string }
  | { kind: 'table'; head: string[]; rows: string[][]; ruling?: true };

export type Reference = { credit: string; sections: { title: string; passages: Passage[] }[] };

export function defaultsOf(fields: Field[]): Values {
  return Object.fromEntries(fields.map((field) => [field.id, field.default]));
}

export function newRowOf({ columns }: ListField): Row {
  return Object.fromEntries(
    columns.map((column) => [
      column.id,
      column.kind === 'choice' ? (column.suggested ?? column.default) : column.default,
    ]),
  );
}

export function picksOf(value: FieldValue | undefined): string[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'string') : [];
}

export function rowsOf(value: FieldValue | undefined): Row[] {
  return Array.isArray(value) ? value.filter((entry) => typeof entry === 'object') : [];
}

/** A day runs from the start of its first part, in seconds after midnight. Its parts make 24 hours. */
export type Day = { startsAt: number; parts: { name: string; seconds: number }[] };
