/** What a ruleset declares as data. The renderer builds sheets, forms and printouts from this alone. */

export type Choice = { id: string; label: string; text?: string };

export type FieldValue = number | string | boolean | string[];
export type Values = Record<string, FieldValue>;

export type Field = { id: string; label: string; hint?: string } & (
  | { kind: 'number'; default: number; min?: number; max?: number }
  | { kind: 'text'; default: string }
  | { kind: 'flag'; default: boolean }
  | { kind: 'choice'; default: string; options: Choice[] }
  /** Any number of the options, such as the spells that one knows. */
  | { kind: 'picks'; default: string[]; options: Choice[] }
);

/** A number that goes up and down in play. The first one declared is the measure of health. */
export type Track = { id: string; label: string; short: string; refresh?: 'scene' | 'session' | 'day' };

export type ConditionKind = { id: string; label: string; text: string; endsWithFight: boolean };

export type ItemKind = {
  id: string;
  label: string;
  fields: Field[];
  /** The word for one in use ("in hand", "worn"). Only one of a kind can be; without a word, none is. */
  equipped?: string;
};

export type Item = { name: string; kind: string; count: number; equipped: boolean; values: Values };

export type RulesetInfo = {
  id: string;
  name: string;
  summary: string;
  options: Field[];
  fields: Field[];
  tracks: Track[];
  conditions: ConditionKind[];
  itemKinds: ItemKind[];
  /** Ready items, which a character takes a copy of. */
  gear: Item[];
};

export function defaultsOf(fields: Field[]): Values {
  return Object.fromEntries(fields.map((field) => [field.id, field.default]));
}
