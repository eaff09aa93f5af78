import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Formula as Written, Input } from '../../../../shared/rulefile/parts.ts';
import type { Choice, Field, Values } from '../../../../shared/ruleset.ts';
import { listOf } from '../formula/calls.ts';
import { compileFormula, compileTest, orElse, wordValue, type Formula } from '../formula/formula.ts';
import { ANY, type Env, type Scope, type Type } from '../formula/scope.ts';
import { areEqual, wordsOf, type Value } from '../formula/values.ts';
import { fieldOf, labelOf } from '../sheet/fields.ts';
import { storedValue, toStore, typeOfField } from '../sheet/stored.ts';
import { Carried } from '../sheet/things.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { nameLocal } from './book.ts';

const NOTHING = 'none';

export type Form = {
  fields(env: Env): Field[];
  /** Gives each input its name in the steps. One that was not asked is at its default. */
  bind(env: Env, values: Values): void;
};

type Asked = { field: (env: Env) => Field | null; value(env: Env, values: Values): Value };

export type Listing = { each: Type; all: (env: Env) => Value[] };

export function compileListing(written: Written, path: Path, scope: Scope): Listing {
  const formula = compileFormula(written, path, scope, 'bare');
  const { kind, shape, choices, at } = formula.type;
  if (!['list', 'picks', 'any'].includes(kind))
    scope.findings.report(path, 'This is not a list, such as foes, items or a list field.');
  const each: Type =
    kind === 'list' ? { kind: 'thing', shape } : kind === 'picks' ? { kind: 'text', choices, at } : ANY;
  return { each, all: (env) => listOf(formula.value(env)) };
}

/** Each is known by its name, which a number tells from another of the same. */
export function offered({ each, all }: Listing, env: Env): (Choice & { value: Value })[] {
  const seen = new Map<string, number>();
  return all(env).map((value) => {
    const name = wordsOf(value);
    const count = (seen.get(name) ?? Number(name === NOTHING)) + 1;
    seen.set(name, count);
    const suffix = count > 1 ? ` (${count})` : '';
    return { id: name + suffix, label: (each.choices ? wordValue(each, value) : name) + suffix, value };
  });
}

function pickedFrom(id: string, input: Input, listing: Listing, start: Formula | null): Asked {
  const none = isGiven(input.or) ? [{ id: NOTHING, label: String(input.or), value: null }] : [];
  const label = labelOf(id, input.label);
  const hint = isGiven(input.hint) && { hint: String(input.hint) };
  return {
    field(env) {
      const choices = [...offered(listing, env), ...none];
      const wanted = start?.value(env);
      const fits = ({ value }: { value: Value }): boolean =>
        wanted === undefined ? value instanceof Carried && value.held.equipped : areEqual(value, wanted);
      const usual = choices.find(fits) ?? choices[0];
      const options = choices.map((choice) => ({ id: choice.id, label: choice.label }));
      return usual ? { id, label, kind: 'choice', default: usual.id, options, ...hint } : null;
    },
    value: (env, values) => offered(listing, env).find((choice) => choice.id === values[id])?.value ?? null,
  };
}

function filledIn(field: Field, start: Formula | null): Asked {
  const started = (env: Env): Field =>
    start
      ? orElse(
          () => ({ ...field, default: toStore(field, start.value(env)) }) as Field,
          () => field,
        )
      : field;
  return { field: started, value: (env, values) => storedValue(field, values[field.id] ?? started(env).default) };
}

/** `before` is what can be named while the form is drawn. The inputs become names of `scope`. */
export function compileForm(
  inputs: Record<string, Input | null> | null | undefined,
  path: Path,
  before: Scope,
  scope: Scope,
): Form {
  const all = entriesOf(inputs).map(([id, input]) => {
    const at = [...path, id];
    const isAsked = compileTest(input.if, [...at, 'if'], before);
    const start = isGiven(input.start) ? compileFormula(input.start, [...at, 'start'], before) : null;
    if (input.kind === 'list') scope.findings.report([...at, 'kind'], 'An input cannot be a list.');
    if (isGiven(input.from)) {
      const listing = compileListing(input.from, [...at, 'from'], before);
      return {
        id,
        at,
        isAsked,
        type: listing.each,
        label: labelOf(id, input.label),
        ...pickedFrom(id, input, listing, start),
      };
    }
    const field = fieldOf(id, input, at, scope.findings);
    return { id, at, isAsked, type: typeOfField(field), label: field.label, ...filledIn(field, start) };
  });
  const named = all.map((input) => ({ ...input, key: nameLocal(scope, input.id, input.type, input.at, input.label) }));
  return {
    fields: (env) =>
      named
        .map(({ isAsked, field }) =>
          orElse(
            () => (isAsked(env) ? field(env) : null),
            () => null,
          ),
        )
        .filter((field) => field !== null),
    bind(env, values) {
      for (const [key, value] of named.map((input) => [input.key, input.value(env, values)] as const))
        env.locals.set(key, value);
    },
  };
}
