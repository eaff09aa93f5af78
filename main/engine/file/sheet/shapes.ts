import type { Field, ItemKind } from '../../../../shared/ruleset.ts';
import { ANY, NUMBER, TEXT, type Member, type Shape, type Type } from '../formula/scope.ts';
import { keyOf } from '../formula/values.ts';
import { labelOf } from './fields.ts';
import { typeOfField } from './stored.ts';

/** What may follow a dot after an item or a row. */

function membersOf(fields: Field[]): [string, Member][] {
  return fields.map((field) => [
    keyOf(field.id),
    { name: field.id, label: field.label, kind: 'field', type: typeOfField(field), field },
  ]);
}

export function typeOnSheet(field: Field): Type {
  if (field.kind !== 'list') return typeOfField(field);
  return { kind: 'list', shape: { noun: `A row of ${field.label}`, members: new Map(membersOf(field.columns)) } };
}

/** Of an item that is of any of these kinds. */
export function itemShape(noun: string, kinds: ItemKind[]): Shape {
  const choices = kinds.map(({ id, label }) => ({ id, label }));
  const common = Object.entries<Type>({ name: TEXT, kind: { kind: 'text', choices }, count: NUMBER, equipped: NUMBER });
  const members = new Map(
    common.map(([name, type]): [string, Member] => [name, { name, label: labelOf(name), kind: 'built-in', type }]),
  );
  for (const [key, member] of kinds.flatMap(({ fields }) => membersOf(fields))) {
    // An item of a kind that lacks the field has no default for it.
    const mixed = { ...member, field: undefined, type: joined(members.get(key)?.type ?? member.type, member.type) };
    members.set(key, kinds.length === 1 ? member : mixed);
  }
  return { noun, members };
}

function joined(a: Type, b: Type): Type {
  if (a === b) return a;
  if (a.kind !== b.kind) return ANY;
  return a.choices && b.choices ? { kind: a.kind, choices: [...a.choices, ...b.choices] } : { kind: a.kind };
}
