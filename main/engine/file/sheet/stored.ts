import { picksOf, type Field, type FieldValue } from '../../../../shared/ruleset.ts';
import { LARGEST } from '../../values.ts';
import { diceIn, isDice } from '../formula/dice.ts';
import { ANY, DICE, NUMBER, TEXT, type Type } from '../formula/scope.ts';
import { areEqual, Fault, Thing, Unrolled, wholeOf, wordsOf, type Value } from '../formula/values.ts';

/** Between what a field stores and what a formula makes of it. */

/** Choices that are all numbers, or all dice, count as such. */
export function kindOfWords(words: string[]): 'number' | 'dice' | 'text' {
  if (words.length > 0 && words.every((word) => /^-?\d{1,9}$/.test(word))) return 'number';
  return words.length > 0 && words.every(isDice) ? 'dice' : 'text';
}

const types = new WeakMap<Field, Type>();

export function typeOfField(field: Field): Type {
  if (field.kind === 'number' || field.kind === 'flag') return NUMBER;
  if (field.kind === 'text') return field.holds === 'dice' ? DICE : TEXT;
  if (field.kind === 'list') return ANY;
  const type = types.get(field) ?? {
    kind: field.kind === 'picks' ? 'picks' : kindOfWords(field.options.map(({ id }) => id)),
    choices: field.options,
  };
  types.set(field, type);
  return type;
}

/** What does not fit the field, as when another game left it there, reads as its default. A list reads as empty. */
export function storedValue(field: Field, stored: FieldValue | undefined): Value {
  const { kind } = field;
  if (kind === 'number' && typeof stored === 'number') return stored;
  if (kind === 'flag' && typeof stored === 'boolean') return stored ? 1 : 0;
  if (kind === 'list') return [];
  if (kind === 'picks') return picksOf(stored ?? field.default);
  const value = typeof stored === typeof field.default ? (stored as typeof field.default) : field.default;
  if (typeof value !== 'string') return Number(value);
  return typeOfField(field).kind === 'text' ? value : (diceIn(value) ?? 0);
}

/** What to store for a value. A number is kept within the field's bounds. */
export function toStore(field: Field, value: Value): FieldValue {
  const words = value instanceof Thing || typeof value !== 'number' ? wordsOf(value) : String(value);
  const idOf = (wanted: Value): string => {
    const options = 'options' in field ? field.options : [];
    const choice =
      options.find(({ id }) => areEqual(id, wanted)) ?? options.find(({ label }) => areEqual(label, wanted));
    if (!choice) throw new Fault(`${field.label} has no choice “${wordsOf(wanted)}”.`);
    return choice.id;
  };
  switch (field.kind) {
    case 'number':
      return Math.max(field.min ?? -LARGEST, Math.min(field.max ?? LARGEST, wholeOf(value)));
    case 'flag':
      return value !== 0 && value !== null && value !== '';
    case 'text':
      if (field.holds === 'dice' && words !== '' && !(value instanceof Unrolled) && !isDice(words)) {
        throw new Fault(`${field.label} holds dice, and “${words}” is none.`);
      }
      return words;
    case 'choice':
      return idOf(words);
    case 'picks':
      return [...new Set((Array.isArray(value) ? value : words === '' ? [] : [words]).map(idOf))];
    case 'list':
      if (value === null) return [];
      throw new Fault(`${field.label} is a list. Use add and remove, or set it to none.`);
  }
}
