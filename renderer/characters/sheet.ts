import { unnumbered, type Condition, type Role } from '../../shared/character.ts';
import type { InputOf } from '../../shared/commands/index.ts';
import {
  picksOf,
  rowsOf,
  type Choice,
  type Field,
  type FieldValue,
  type Item,
  type ListField,
  type Row,
  type RulesetInfo,
} from '../../shared/ruleset.ts';
import type { CharacterView, TrackView } from '../../shared/views/characters.ts';
import { conditionLabel } from '../../shared/conditions.ts';
import { numeral } from '../../shared/words.ts';

export type KeptRole = Exclude<Role, 'extra'>;

/** Commits a change to the open sheet. Gives undefined where it was refused. */
export type Edit = (changes: Omit<InputOf<'character.edit'>, 'id'>) => Promise<unknown>;

export const ROLE_WORDS: Record<Role, string> = {
  pc: 'Player character',
  npc: 'NPC',
  template: 'Bestiary entry',
  extra: 'In this fight only',
};

export const GROUP_WORDS: Record<KeptRole, string> = { pc: 'Party', npc: 'NPCs', template: 'Bestiary' };

export const NEW_WORDS: Record<KeptRole, string> = { pc: 'New character', npc: 'New NPC', template: 'New creature' };

export const FROM_OTHER_RULES = 'From other rules, and of no effect in these.';

/** The tracks that concern a character. A template is never played itself, so it stands unharmed. */
export function tracksOf({ role, tracks }: CharacterView): TrackView[] {
  const concerning = tracks.filter(({ max }) => max !== 0);
  if (role !== 'template') return concerning;
  return concerning.flatMap((track) => (track.max === null ? [] : [{ ...track, value: track.rising ? 0 : track.max }]));
}

export function tracksAtAGlance(character: CharacterView): TrackView[] {
  return tracksOf(character).filter(({ glance }, at) => at === 0 || glance);
}

/** The options that a value picks, in the order declared. None for a field without options. */
export function pickedOf(field: Field, value: FieldValue = field.default): Choice[] {
  if (field.kind !== 'choice' && field.kind !== 'picks') return [];
  return field.options.filter(({ id }) => value === id || picksOf(value).includes(id));
}

/** A field's value in a few words, or null where there is nothing to tell: a flag that is off, a usual 0 or `none`. */
export function wordField(field: Field, value: FieldValue = field.default): string | null {
  switch (field.kind) {
    case 'flag':
      return value === true ? field.label : null;
    case 'number':
      return value === 0 && field.default === 0 ? null : `${field.label} ${numeral(Number(value))}`;
    case 'text':
      return typeof value === 'string' && value !== '' ? `${field.label}: ${value}` : null;
    case 'list':
      return rowsOf(value).length === 0
        ? null
        : `${field.label}: ${rowsOf(value)
            .map((row) => wordRow(field, row))
            .join('; ')}`;
    case 'choice':
    case 'picks': {
      if (value === 'none' && field.default === 'none') return null;
      const labels = pickedOf(field, value).map(({ label }) => label);
      return labels.length === 0 ? null : `${field.label}: ${labels.join(', ')}`;
    }
  }
}

/** A text or choice in the first column names the row, and so needs no label: "Fencing, Rank 4, Breadth: Broad". */
export function wordRow({ columns }: ListField, row: Row): string {
  return columns
    .filter(({ shown }) => shown !== 'never')
    .flatMap((column, at) => {
      const words = wordField(column, row[column.id]);
      const names = at === 0 && (column.kind === 'text' || column.kind === 'choice');
      return (names ? words?.slice(column.label.length + 2) : words) ?? [];
    })
    .join(', ');
}

export function sheetFieldsOf({ fields }: RulesetInfo, { omits }: CharacterView): Field[] {
  return fields.filter(({ shown, group }) => shown !== 'never' && !omits.includes(group ?? ''));
}

/** In the order declared: fields of one group share a section, and each list or set of picks has its own. */
export function sectionsOf(fields: Field[]): { title: string; fields: Field[] }[] {
  const sections = Map.groupBy(fields, (field) =>
    field.kind === 'picks' || field.kind === 'list' ? field : (field.group ?? 'Basics'),
  );
  return [...sections].map(([key, members]) => ({ title: typeof key === 'string' ? key : key.label, fields: members }));
}

function fieldsOf({ itemKinds }: RulesetInfo, item: Item): Field[] {
  return itemKinds.find(({ id }) => id === item.kind)?.fields.filter(({ shown }) => shown !== 'never') ?? [];
}

/** An item's dice and figures, and what else sets it apart from the usual one of its kind: "Reach: Spear · Build: Heavy". */
export function wordItem(ruleset: RulesetInfo, item: Item): string {
  const isFigure = (field: Field): boolean =>
    field.shown === undefined && (field.kind === 'number' || (field.kind === 'text' && field.holds !== undefined));
  return fieldsOf(ruleset, item)
    .filter((field) => isFigure(field) || item.values[field.id] !== field.default)
    .flatMap((field) => wordField(field, item.values[field.id]) ?? [])
    .join(' · ');
}

/** All that the rules say of an item, for paper: "Reach: Sword. Build: Light. Can parry." */
export function explainItem(ruleset: RulesetInfo, item: Item): string {
  return fieldsOf(ruleset, item)
    .filter(({ shown }) => shown === undefined)
    .flatMap((field) => {
      const words = wordField(field, item.values[field.id]);
      return words ? [`${words}.`, ...pickedOf(field, item.values[field.id]).flatMap(({ text }) => text ?? [])] : [];
    })
    .join(' ');
}

export function describeCondition({ conditions }: RulesetInfo, { id }: Condition): Choice {
  return (
    conditions.find((kind) => kind.id === id) ?? {
      id,
      label: conditionLabel({ conditions }, id),
      text: 'Not in these rules, so what it does is up to you.',
    }
  );
}

/** One more of what they carry already is counted. Something new is put to use, unless another of its kind is. */
export function withItem({ itemKinds }: RulesetInfo, items: Item[], added: Item): Item[] {
  const same = items.find(({ name, kind }) => name === added.name && kind === added.kind);
  if (same) return items.map((item) => (item === same ? { ...item, count: item.count + added.count } : item));
  const kind = itemKinds.find(({ id }) => id === added.kind);
  const hasRoom = kind?.several ?? !items.some((item) => item.kind === added.kind && item.equipped);
  return [...items, { ...added, equipped: kind?.equipped !== undefined && hasRoom }];
}

/** The name itself if nobody has it, and otherwise with the next free number: "Bandit 2". */
export function freeName(name: string, everyone: { name: string }[]): string {
  const taken = new Set(everyone.map((other) => other.name));
  const stem = unnumbered(name);
  let free = name;
  for (let number = 2; taken.has(free); number += 1) free = `${stem} ${number}`;
  return free;
}
