import type { NameKind, Path } from '../../../../shared/rulefile/findings.ts';
import type { Field } from '../../../../shared/ruleset.ts';
import { compileNamed } from '../formula/calls.ts';
import { nodeOf, siteOf } from '../formula/formula.ts';
import { compileName, type Named } from '../formula/names.ts';
import { MISTAKEN } from '../formula/part.ts';
import { ANY, type Member, type Type } from '../formula/scope.ts';
import type { Node } from '../formula/syntax.ts';
import { Fault, keyOf, type Value } from '../formula/values.ts';
import type { SheetMember } from '../game.ts';
import { Carried, Entry, Person } from '../sheet/things.ts';
import type { StepScope } from './book.ts';
import type { Run } from './run.ts';

/** What a step changes. `pick` is one choice of a picks field. */
export type Place = { pick?: string } & (
  | { of: 'sheet'; person: Person; member: SheetMember }
  | { of: 'piece'; piece: Carried | Entry; field: Field | 'count' }
  | { of: 'option' | 'scene'; field: Field }
);

export type Wanted = { noun: string; accepts(kind: NameKind, field: Field | undefined): boolean };

const KINDS: Partial<Record<NameKind, string>> = {
  value: 'is worked out by its formula. Change what that rests on, or give a condition with changes',
  constant: 'is a constant. Make it an option, if steps should change it',
  condition: 'is a condition. Use give or clear',
};

function refusalOf({ name, kind, field }: Member, wanted: Wanted): string | null {
  if (name.endsWith('.max')) return `${name} ${KINDS.value}.`;
  if (wanted.accepts(kind, field)) return null;
  return `“${name}” ${KINDS[kind] ?? `is not ${wanted.noun}`}.`;
}

/** A place gives null where nobody or nothing is there, as for the weapon of someone unarmed. */
export function compilePlace(
  text: string,
  path: Path,
  scope: StepScope,
  wanted: Wanted,
): { type: Type; find: (run: Run) => Place | null } {
  const site = siteOf(text, path, scope, true);
  const refuse = (message?: string): ReturnType<typeof compilePlace> => {
    if (message) scope.findings.report(path, message);
    return { type: ANY, find: () => null };
  };
  const node = nodeOf(site);
  if (!node) return refuse();
  let named: Named & { keyIn?(run: Run): string };
  let pick: string | undefined;
  if (node.kind === 'call' && keyOf(node.name.text) === 'named') {
    named = compileNamed(node.of as [Node, ...Node[]], site);
  } else if (node.kind === 'name') {
    named = compileName(node, site);
    const [first, ...rest] = node.words;
    if (named !== MISTAKEN && !named.member && !named.holder && rest.length > 0) {
      pick = rest.pop()?.text;
      named = compileName({ ...node, words: [first, ...rest] }, site);
      if (named.type.kind !== 'picks') return refuse(`Set ${named.label} itself, to "${pick}".`);
    }
  } else {
    return refuse(`This must name ${wanted.noun}, such as one of the actor’s or target.name.`);
  }
  if (named === MISTAKEN) return refuse();

  const { member, holder, type } = named;
  if (member && !holder && member.kind === 'built-in') {
    const own = scope.person.members.has(keyOf(member.name)) ? ` For the sheet’s, write self.${member.name}.` : '';
    return refuse(`“${member.name}” is not on a sheet. Use let for a name that steps gave.${own}`);
  }
  const why = member && refusalOf(member.name === 'count' ? { ...member, kind: 'track' } : member, wanted);
  if (why) return refuse(why);

  const find = (run: Run): Place | null => {
    if (!holder)
      return member?.field ? { of: member.kind === 'scene' ? 'scene' : 'option', field: member.field, pick } : null;
    return placeIn(holder(run), named.keyIn?.(run) ?? named.key ?? '', wanted, pick);
  };
  return { type: pick === undefined ? type : ANY, find };
}

function placeIn(thing: Value, key: string, wanted: Wanted, pick?: string): Place | null {
  if (thing === null) return null;
  if (thing instanceof Person) {
    const member = thing.world.game.members.get(key);
    const why = member ? refusalOf(member, wanted) : `a sheet has no “${key}”.`;
    if (why !== null || !member) throw new Fault(why ?? '');
    return { of: 'sheet', person: thing, member, pick };
  }
  if (!(thing instanceof Carried || thing instanceof Entry)) throw new Fault('this is no fighter, item or row.');
  const field = thing.fieldFor(key) ?? (thing instanceof Carried && key === 'count' ? key : undefined);
  if (!field) throw new Fault(`${thing.name} has no “${key}”.`);
  return { of: 'piece', piece: thing, field, pick };
}
