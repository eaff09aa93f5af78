import { Refusal } from '../../shared/failure.ts';
import type { Step } from '../../shared/log/steps.ts';
import {
  defaultsOf,
  picksOf,
  rowsOf,
  type Field,
  type FieldValue,
  type ListField,
  type Row,
  type Values,
} from '../../shared/ruleset.ts';
import { listed, numeral } from '../../shared/words.ts';
import { whyNotDice } from '../dice/index.ts';

/** A figure with the things that make it up, for the log and the sheet. */
export type Sourced = { value: number; sources: string[] };

export function numberIn(values: Values, id: string): number {
  const value = values[id];
  return typeof value === 'number' ? value : 0;
}

export function textIn(values: Values, id: string): string {
  const value = values[id];
  return typeof value === 'string' ? value : '';
}

export function picksIn(values: Values, id: string): string[] {
  return picksOf(values[id]);
}

export function rowsIn(values: Values, id: string): Row[] {
  return rowsOf(values[id]);
}

export function hasRows(values: Values, id: string): boolean {
  const value = values[id];
  return Array.isArray(value) && value.some((entry) => typeof entry === 'object');
}

/** The bound of a number field that states none. */
export const LARGEST = 1_000_000;

export const same = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

/**
 * Returns the values, with each row of a list filled in, or refuses the first that no field declares or that
 * does not fit its field. What is `held` already passes: it may have been set under other options.
 */
export function checkedValues(fields: Field[], values: Values, held: Values = {}): Values {
  const checked = Object.entries(values).map(([id, value]): [string, FieldValue] => {
    const had = Object.hasOwn(held, id) ? held[id] : undefined;
    if (had !== undefined && same(value, had)) return [id, value];
    const field = fields.find((declared) => declared.id === id);
    const fault = field ? faultIn(field, value, had) : wordUnknown(fields, id);
    if (fault) throw new Refusal('invalid', fault, { field: id });
    return [id, field?.kind === 'list' ? checkedRows(field, rowsOf(value), rowsOf(had)) : value];
  });
  return Object.fromEntries(checked);
}

function wordUnknown(fields: Field[], id: string): string {
  const known = fields.length > 0 ? `There is only ${listed(fields.map((other) => other.id))}.` : 'There are none.';
  return `There is no field “${id}” here. ${known}`;
}

function checkedRows({ columns }: ListField, rows: Row[], held: Row[]): Row[] {
  return rows.map((row, at) => {
    const before = held.find((other) => same(other, row)) ?? held[at];
    return { ...defaultsOf(columns), ...checkedValues(columns, row, before) } as Row;
  });
}

function faultInDice({ label }: Field, text: string): string | null {
  const why = whyNotDice(text);
  return why && `${label} must be dice, such as 2d6+1. ${why}`;
}

/** Why a value does not fit its field, or null. */
export function faultIn(field: Field, value: FieldValue, held?: FieldValue): string | null {
  switch (field.kind) {
    case 'number': {
      const { min = -LARGEST, max = LARGEST } = field;
      if (typeof value !== 'number' || !Number.isInteger(value)) return `${field.label} must be a whole number.`;
      if (value < min) return `${field.label} must be at least ${numeral(min)}.`;
      return value > max ? `${field.label} can be at most ${numeral(max)}.` : null;
    }
    case 'text':
      if (typeof value !== 'string') return `${field.label} must be text.`;
      return field.holds === 'dice' && value.trim() !== '' ? faultInDice(field, value) : null;
    case 'flag':
      return typeof value === 'boolean' ? null : `${field.label} must be true or false.`;
    case 'list':
      if (field.rowLabels && rowsOf(value).length !== field.rowLabels.length)
        return `${field.label} must have a row for each of ${listed(field.rowLabels)}.`;
      return same(rowsOf(value), value) ? null : `${field.label} must be a list of rows.`;
    case 'choice':
    case 'picks': {
      const ids = field.options.map((option) => option.id);
      const given = Array.isArray(value) ? value : [value];
      const fits =
        Array.isArray(value) === (field.kind === 'picks') &&
        new Set<unknown>(given).size === given.length &&
        given.every((id) => typeof id === 'string' && [...ids, ...picksOf(held)].includes(id));
      return fits
        ? null
        : `${field.label} must be ${field.kind === 'picks' ? 'a list from' : 'one of'} ${listed(ids, 'or')}.`;
    }
  }
}

export function wordValue(field: Field, value: FieldValue): string | number {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (field.kind === 'list') {
    const cells = (row: Row): (string | number)[] =>
      field.columns.flatMap((column) => {
        const cell = row[column.id] ?? column.default;
        if (column.shown === 'never' || cell === false || cell === '') return [];
        return cell === true ? column.label : wordValue(column, cell);
      });
    const meter = (row: Row): string =>
      `${textIn(row, 'name')} ${numberIn(row, 'value')}${numberIn(row, 'max') > 0 ? `/${numberIn(row, 'max')}` : ''}`;
    return (
      rowsOf(value)
        .map((row) => (field.meters ? meter(row).trim() : cells(row).join(' ')) || `a ${field.noun}`)
        .join(', ') || 'none'
    );
  }
  const labelOf = (id: string): string =>
    ('options' in field ? field.options.find((option) => option.id === id)?.label : undefined) ?? id;
  return (typeof value === 'string' ? [value] : picksOf(value)).map(labelOf).join(', ') || 'none';
}

/** A log step for each value of `after` that differs. Of a list, only the rows that differ are told. */
export function changesIn(fields: Field[], before: Values, after: Values): Extract<Step, { kind: 'changed' }>[] {
  return fields.flatMap((field) => {
    const old = before[field.id] ?? field.default;
    const now = after[field.id] ?? old;
    if (same(old, now)) return [];
    const moved = field.kind === 'list' && field.meters && metersMoved(rowsOf(old), rowsOf(now));
    if (moved) return moved;
    const worded = (value: FieldValue, other: FieldValue): string | number =>
      wordValue(field, field.kind === 'list' ? rowsNotIn(rowsOf(value), rowsOf(other)) : value);
    return { kind: 'changed', label: field.label, from: worded(old, now), to: worded(now, old) };
  });
}

/** "HP 12 → 7" for each row, where nothing but their values differs. */
function metersMoved(before: Row[], after: Row[]): Extract<Step, { kind: 'changed' }>[] | null {
  const frames = (rows: Row[]): unknown => rows.map(({ name, max }) => [name, max]);
  if (!same(frames(before), frames(after))) return null;
  return after.flatMap((row, at) => {
    const [from, to] = [numberIn(before[at] ?? {}, 'value'), numberIn(row, 'value')];
    return from === to ? [] : { kind: 'changed', label: textIn(row, 'name'), from, to };
  });
}

function rowsNotIn(rows: Row[], others: Row[]): Row[] {
  const unmatched = [...others];
  return rows.filter((row) => {
    const at = unmatched.findIndex((other) => same(other, row));
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}
