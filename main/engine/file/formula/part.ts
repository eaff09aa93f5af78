import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Span } from '../../../dice/index.ts';
import type { Spot } from '../text/source.ts';
import { ANY, type Env, type Scope, type Type } from './scope.ts';
import type { Node } from './syntax.ts';
import { termsOf, Unrolled, type Term, type Value } from './values.ts';

/** A piece of a formula, checked and ready to be worked out. `label` is what the log calls it. */
export type Part = { type: Type; label: string; value(env: Env): Value; terms?(env: Env): Term[] };

/** The formula that is being compiled. With `bare`, a name needs no @. */
export type Site = { scope: Scope; path: Path; text: string; bare: boolean; compile(node: Node, site: Site): Part };

/** Stands in for what has a mistake, and sets off no more. */
export const MISTAKEN: Part = { type: ANY, label: '', value: () => 0 };

export function spotOf({ path }: Site, { start, end }: Span): Spot {
  return { path, within: { start, end } };
}

export function mistake(site: Site, span: Span, message: string, mend?: string): Part {
  site.scope.findings.report(spotOf(site, span), message, mend);
  return MISTAKEN;
}

/** The list is new, and the caller's to add to. */
export function termsIn(part: Part, env: Env): Term[] {
  return part.terms?.(env) ?? termsOf(part.value(env), part.label);
}

const NOUNS = { text: 'text', picks: 'a list of picks', list: 'a list', thing: 'a fighter, an item or a row' };

/** Why something of this type is no number; null where it may be one. */
export function whyNoNumber({ kind, choices, shape }: Type): string | null {
  if (!(kind in NOUNS)) return null;
  const test = choices?.[0]
    ? ` Test it by adding .${choices[0].id.replace(/[-\s]/g, '_')}, or look it up in a table.`
    : '';
  const advice = kind === 'list' ? ' Use count() or sum().' : shape ? ' Name one of its fields, after a dot.' : test;
  return `is ${NOUNS[kind as keyof typeof NOUNS]}, not a number.${advice}`;
}

/** A number, or dice that will give one. */
export function numeric(node: Node, site: Site, part = site.compile(node, site)): Part {
  const why = whyNoNumber(part.type);
  return why ? mistake(site, node, `${site.text.slice(node.start, node.end)} ${why}`) : part;
}

/** For what must be known before the rest can be worked out: any dice in it are rolled at once. */
export function settled(node: Node, site: Site, part = site.compile(node, site)): Part {
  if (part.type.kind === 'dice' && !site.scope.rolls) {
    return mistake(site, node, 'Dice cannot be rolled here, but only in steps.');
  }
  return {
    ...part,
    type: part.type.kind === 'dice' ? { kind: 'number' } : part.type,
    terms: undefined,
    value(env) {
      const value = part.value(env);
      return value instanceof Unrolled ? env.roll(value, part.label) : value;
    },
  };
}

/** For what is only true or false. A bare name holds if it has any dice, which are not rolled. */
export function tested(node: Node, site: Site, part = site.compile(node, site)): Part {
  const isLogic = node.kind === 'not' || (node.kind === 'binary' && ['and', 'or'].includes(node.operator));
  if (isLogic) return part;
  if (node.kind !== 'name') return settled(node, site, part);
  return {
    type: { kind: 'number' },
    label: part.label,
    value(env) {
      const value = part.value(env);
      return value instanceof Unrolled ? 1 : value;
    },
  };
}
