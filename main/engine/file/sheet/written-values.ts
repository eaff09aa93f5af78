import { Refusal } from '../../../../shared/failure.ts';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Value } from '../../../../shared/rulefile/parts.ts';
import { defaultsOf, type Field, type FieldValue, type Row, type Values } from '../../../../shared/ruleset.ts';
import { checkedValues } from '../../values.ts';
import { choiceNamed } from '../formula/names.ts';
import { keyOf } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf } from '../text/merge.ts';
import { isMap } from '../text/shape.ts';
import { typeOfField } from './stored.ts';

/** A value as YAML gives it, fitted to a field. One that does not fit is reported, and gives way to the default. */
export function valueFor(field: Field, written: Value, path: Path, findings: Findings): FieldValue {
  const idOf = (word: unknown, at: Path): string | null => {
    const options = 'options' in field ? field.options : [];
    const text = typeof word === 'object' ? JSON.stringify(word) : `${word as string}`;
    const choice = choiceNamed(options, text) ?? options.find(({ label }) => keyOf(label) === keyOf(text));
    if (!choice)
      findings.unknown(
        at,
        `${field.label} has no choice “${text}”.`,
        text,
        options.map(({ id }) => id),
      );
    else findings.noteChoice(typeOfField(field), choice.id, { path: at });
    return choice?.id ?? null;
  };
  if (field.kind === 'choice') return idOf(written, path) ?? field.default;
  if (field.kind === 'picks') {
    const words: unknown[] = Array.isArray(written) ? written : [written];
    return [...new Set(words.flatMap((word, at) => idOf(word, [...path, at]) ?? []))];
  }
  const isRows = field.kind === 'list' && Array.isArray(written) && written.every(isMap);
  const value = isRows
    ? (written as Record<string, Value>[]).map(
        (row, at) =>
          ({ ...defaultsOf(field.columns), ...valuesFor(field.columns, row, [...path, at], findings) }) as Row,
      )
    : field.kind === 'text' && typeof written === 'number'
      ? String(written)
      : (written as FieldValue);
  try {
    checkedValues([field], { [field.id]: value });
    return value;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.report(path, error.message);
    return field.default;
  }
}

function fieldNamed(fields: Field[], name: string, path: Path, findings: Findings): Field | undefined {
  const field = fields.find(({ id }) => keyOf(id) === keyOf(name));
  if (!field)
    findings.unknown(
      { path, key: true },
      `There is no field “${name}” here.`,
      name,
      fields.map(({ id }) => id),
    );
  return field;
}

export function valuesFor(
  fields: Field[],
  written: Record<string, Value> | null | undefined,
  path: Path,
  findings: Findings,
): Values {
  return Object.fromEntries(
    entriesOf(written).flatMap(([name, value]) => {
      const field = fieldNamed(fields, name, [...path, name], findings);
      return field ? [[field.id, valueFor(field, value, [...path, name], findings)]] : [];
    }),
  );
}
