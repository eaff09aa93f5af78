import { BINARY, plus, UNARY, type Exact } from '../../../dice/index.ts';
import { nearest } from '../text/suggest.ts';
import { actorIn, choiceNamed, includes, type Named } from './names.ts';
import { MISTAKEN, mistake, numeric, settled, spotOf, termsIn, tested, type Part, type Site } from './part.ts';
import { ANY, bound, DICE, eitherOf, holds, mention, namesIn, NUMBER, withLocal, type Env } from './scope.ts';
import type { Node } from './syntax.ts';
import { exactOf, Fault, keyOf, notationOf, sumOf, Thing, Unrolled, wordsOf, type Value } from './values.ts';

type Call = Extract<Node, { kind: 'call' }>;

/** `takes` is the least and the most number of values. */
type Builtin = { usage: string; takes: [number, number]; compile(of: [Node, ...Node[]], site: Site): Part };

export function listOf(value: Value): Value[] {
  return Array.isArray(value) ? value : value === null ? [] : [value];
}

function arithmetic(name: string, takes: Builtin['takes'], work: (values: Exact[]) => Exact): Builtin {
  return {
    usage: takes[0] === 1 ? `${name}(@level / 2)` : `${name}(1, @level - 2)`,
    takes,
    compile(of, site) {
      const parts = of.map((node) => numeric(node, site));
      return {
        type: parts.map(({ type }) => type).reduce(eitherOf, NUMBER),
        label: parts.find(({ label }) => label !== '')?.label ?? '',
        value(env) {
          const values = parts.map((part) => part.value(env));
          if (!values.some((value) => value instanceof Unrolled)) return work(values.map(exactOf));
          const notation = (value: Value): string => (value instanceof Unrolled ? value.text : notationOf(value));
          return Unrolled.of(`${name}(${values.map(notation).join(',')})`);
        },
      };
    },
  };
}

function overList(usage: string, least: number, work: (values: Value[], env: Env) => Exact): Builtin {
  return {
    usage,
    takes: [least, 2],
    compile([first, second], site) {
      const list = site.compile(first, site);
      const { kind, shape, choices } = list.type;
      if (!['list', 'picks', 'any'].includes(kind)) return mistake(site, first, `This is not a list. Write ${usage}.`);
      const it =
        kind === 'list' ? { kind: 'thing' as const, shape } : choices ? { kind: 'text' as const, choices } : ANY;
      const inner = { ...site, scope: withLocal(site.scope, 'it', it) };
      const each = second && (least === 2 ? settled(second, inner, numeric(second, inner)) : tested(second, inner));
      const cost = 1 + (second ? second.end - second.start : 0) / 10;
      return {
        type: NUMBER,
        label: least === 2 ? (each?.label ?? '') : list.label,
        value(env) {
          const all = listOf(list.value(env));
          env.budget.spend(all.length * cost);
          return work(each ? all.map((one) => bound(env, 'it', one, () => each.value(env))) : all.map(() => 1), env);
        },
      };
    },
  };
}

const extreme = (which: 'min' | 'max') => (values: Value[]) =>
  values.length === 0 ? 0 : values.map(exactOf).reduce(BINARY[which]);

/** The name of a sheet that is itself worked out. Where it is one of some choices, each is checked now. */
export function compileNamed([first, second]: [Node, ...Node[]], site: Site): Named & { keyIn(env: Env): string } {
  const { scope } = site;
  const name = site.compile(first, site);
  const who = second && site.compile(second, site);
  const { choices = first.kind === 'text' ? [{ id: first.value }] : [], at } = name.type;
  const members = choices.flatMap(({ id }) => {
    const member = scope.person.members.get(keyOf(id));
    const spot = at
      ? { path: [...at, id], key: true }
      : spotOf(site, first.kind === 'text' ? { start: first.start + 1, end: first.end - 1 } : first);
    if (member && (at || first.kind === 'text')) mention(scope, member, spot, name.type);
    // Steps may deal with some of the choices apart, so only a likely slip is reported.
    const isSlip =
      nearest(id, namesIn(scope.person.members)) !== null ||
      !choices.some((other) => scope.person.members.has(keyOf(other.id)));
    if (!member && isSlip)
      scope.findings.unknown(spot, `A sheet has no “${id}”, which named() reads.`, id, namesIn(scope.person.members));
    return member ?? [];
  });
  const holder = (env: Env): Value => (who ? who.value(env) : actorIn(env));
  const keyIn = (env: Env): string => keyOf(wordsOf(name.value(env)));
  const value = (env: Env): Value => {
    const thing = holder(env);
    const found = thing instanceof Thing ? thing.read(keyIn(env)) : 0;
    if (found === undefined) throw new Fault(`a sheet has no “${keyIn(env)}”.`);
    return found;
  };
  return {
    type: members.length > 0 ? members.map(({ type }) => type).reduce(eitherOf) : ANY,
    label: name.label,
    holder,
    keyIn,
    value,
    terms(env) {
      const thing = holder(env);
      const label = scope.person.members.get(keyIn(env))?.label ?? name.label;
      const sources = env.logged && thing instanceof Thing ? thing.sources(keyIn(env)) : [];
      return termsIn({ type: ANY, label, value }, env).map((term) => ({ ...term, sources }));
    },
  };
}

const ROUNDINGS = ['floor', 'ceil', 'round', 'abs'] as const;

export const FUNCTIONS = new Map<string, Builtin>(
  Object.entries({
    ...Object.fromEntries(ROUNDINGS.map((name) => [name, arithmetic(name, [1, 1], ([one]) => UNARY[name](one ?? 0))])),
    min: arithmetic('min', [2, Infinity], extreme('min')),
    max: arithmetic('max', [2, Infinity], extreme('max')),
    count: overList('count(@foes, not @it.out)', 1, (values, env) => values.filter((one) => holds(one, env)).length),
    sum: overList('sum(@items, @it.count)', 2, (values) => values.map(exactOf).reduce(plus, 0)),
    highest: overList('highest(@side, @it.level)', 2, extreme('max')),
    lowest: overList('lowest(@side, @it.level)', 2, extreme('min')),
    named: { usage: 'named(@score)', takes: [1, 2], compile: compileNamed },
    has: {
      usage: 'has(@spells, "light")',
      takes: [2, 2],
      compile([first, second = first], site) {
        const [held, wanted] = [site.compile(first, site), site.compile(second, site)];
        checkChoice(held, second, site);
        return {
          type: NUMBER,
          label: held.label,
          value: (env) => Number(includes(held.value(env), wanted.value(env))),
        };
      },
    },
    dice: {
      usage: 'dice(@weapon.damage)',
      takes: [1, 1],
      compile([first], site) {
        const part = numeric(first, site);
        const value = (env: Env): Value => sumOf(termsIn(part, env).filter(({ of }) => typeof of === 'string'));
        return { type: DICE, label: part.label, value };
      },
    },
    carried: {
      usage: 'carried("weapon")',
      takes: [1, 1],
      compile([first], site) {
        const { members } = site.scope.person;
        const word = first.kind === 'text' ? first.value : first.kind === 'name' ? first.words[0].text : '';
        const kind = members.get(`${keyOf(word)}.carried`);
        if (kind && site.scope.actor) {
          return { type: kind.type, label: kind.label, value: (env) => actorIn(env).read(keyOf(kind.name)) ?? [] };
        }
        const kinds = [...members.keys()].flatMap((key) => (key.endsWith('.carried') ? `"${key.split('.')[0]}"` : []));
        site.scope.findings.unknown(spotOf(site, first), `No kind of item is “${word}”.`, `"${word}"`, kinds);
        return MISTAKEN;
      },
    },
  } satisfies Record<string, Builtin>),
);

/** Text that is compared with a choice must be one of its choices. */
export function checkChoice({ type, label }: Pick<Part, 'type' | 'label'>, other: Node, site: Site): void {
  const { choices } = type;
  if (!choices || other.kind !== 'text' || other.value === '') return;
  const inside = spotOf(site, { start: other.start + 1, end: other.end - 1 });
  if (choiceNamed(choices, other.value)) return site.scope.findings.noteChoice(type, other.value, inside);
  const ids = choices.map(({ id }) => id);
  site.scope.findings.unknown(inside, `${label} has no choice “${other.value}”.`, other.value, ids);
}

export function compileCall(node: Call, site: Site): Part {
  const { name, of } = node;
  const { tables, findings } = site.scope;
  const [first, ...others] = of as [Node, ...Node[]];
  const table = tables.get(keyOf(name.text));
  const builtin = FUNCTIONS.get(keyOf(name.text));
  if (table) {
    if (others.length > 0) return mistake(site, node, `A table is looked up by one value: ${name.text}(@level).`);
    const key = settled(first, site);
    const lacking =
      table.words && key.type.choices?.find(({ id }) => !table.words?.some((word) => keyOf(word) === keyOf(id)));
    if (lacking) return mistake(site, name, `The table ${table.name} has no row for “${lacking.id}”. Add one.`);
    if (!table.words) numeric(first, site, key);
    const words = table.name.replaceAll('_', ' ');
    const label = first.kind === 'name' ? `${key.label} ${words}` : words;
    return { type: table.type, label, value: (env) => table.find(key.value(env)) };
  }
  if (!builtin) {
    const known = [...[...tables.values()].map((other) => other.name), ...FUNCTIONS.keys()];
    const sentence = `No table or function is named “${name.text}”.`;
    findings.unknown(spotOf(site, name), sentence, name.text, known, 'Declare it under tables.');
    return MISTAKEN;
  }
  const [least, most] = builtin.takes;
  if (of.length < least || of.length > most) return mistake(site, node, `Write it as in ${builtin.usage}.`);
  return builtin.compile([first, ...others], site);
}
