import { Refusal } from '../../shared/failure.ts';
import type { Field, FieldValue, Values } from '../../shared/ruleset.ts';
import { listed, numeral } from '../../shared/words.ts';

export function numberIn(values: Values, id: string): number {
  const value = values[id];
  return typeof value === 'number' ? value : 0;
}

export function textIn(values: Values, id: string): string {
  const value = values[id];
  return typeof value === 'string' ? value : '';
}

export function picksIn(values: Values, id: string): string[] {
  const value = values[id];
  return Array.isArray(value) ? value : [];
}

const LARGEST = 1_000_000;

/** Returns the values, or refuses the first that no field declares or that does not fit its field. */
export function checkedValues(fields: Field[], values: Values): Values {
  for (const [id, value] of Object.entries(values)) {
    const field = fields.find((declared) => declared.id === id);
    const known = fields.length > 0 ? `There is only ${listed(fields.map((other) => other.id))}.` : 'There are none.';
    const fault = field ? faultIn(field, value) : `There is no field “${id}” here. ${known}`;
    if (fault) throw new Refusal('invalid', fault, { field: id });
  }
  return values;
}

function faultIn(field: Field, value: FieldValue): string | null {
  switch (field.kind) {
    case 'number': {
      const { min = -LARGEST, max = LARGEST } = field;
      if (typeof value !== 'number' || !Number.isInteger(value)) return `${field.label} must be a whole number.`;
      if (value < min) return `${field.label} must be at least ${numeral(min)}.`;
      return value > max ? `${field.label} can be at most ${numeral(max)}.` : null;
    }
    case 'text':
      return typeof value === 'string' ? null : `${field.label} must be text.`;
    case 'flag':
      return typeof value === 'boolean' ? null : `${field.label} must be true or false.`;
    case 'choice':
    case 'picks': {
      const ids = field.options.map((option) => option.id);
      const given = Array.isArray(value) ? value : [value];
      const fits =
        Array.isArray(value) === (field.kind === 'picks') &&
        new Set(given).size === given.length &&
        given.every((id) => typeof id === 'string' && ids.includes(id));
      return fits
        ? null
        : `${field.label} must be ${field.kind === 'picks' ? 'a list from' : 'one of'} ${listed(ids, 'or')}.`;
    }
  }
}

/** A field's value as the log tells it. */
export function wordValue(field: Field, value: FieldValue): string | number {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const labelOf = (id: string): string =>
    ('options' in field ? field.options.find((option) => option.id === id)?.label : undefined) ?? id;
  return [value].flat().map(labelOf).join(', ') || 'none';
}
