import type { Choice } from '../../../../shared/ruleset.ts';
import { storedValue } from '../sheet/stored.ts';
import { MISTAKEN, mistake, spotOf, type Part, type Site } from './part.ts';
import { ANY, mention, namesIn, NUMBER, type Env, type Member } from './scope.ts';
import type { Node, Word } from './syntax.ts';
import { areEqual, Fault, keyOf, termsOf, Thing, type Term, type Value } from './values.ts';

type NameNode = Extract<Node, { kind: 'name' }>;

/** What a name leads to. `holder` gives the fighter, item or row that has it; one with none is local or global. */
export type Named = Part & { member?: Member; key?: string; holder?: (env: Env) => Value };

export function actorIn({ self }: Env): Thing {
  if (!self) throw new Fault('these steps have no actor whose sheet could be read. Say who.');
  return self;
}

/** A dotted key such as `hp.max` is a member of its own. Returns it with the words that are left. */
function memberIn(members: Map<string, Member>, [first, ...rest]: Word[]): [Member, string, Word[]] | null {
  const one = keyOf(first?.text ?? '');
  const two = `${one}.${keyOf(rest[0]?.text ?? '')}`;
  const [long, short] = [members.get(two), members.get(one)];
  if (long) return [long, two, rest.slice(1)];
  return short ? [short, one, rest] : null;
}

function memberPart(member: Member, key: string, holder: (env: Env) => Value): Named {
  const fallback = member.field ? storedValue(member.field, undefined) : member.type.kind === 'text' ? '' : 0;
  const read = (thing: Value): Value => {
    const value = thing instanceof Thing ? thing.read(key) : undefined;
    return value === undefined ? fallback : value;
  };
  const terms = (env: Env): Term[] => {
    const thing = holder(env);
    return termsOf(read(thing), member.label, env.logged && thing instanceof Thing ? thing.sources(key) : []);
  };
  return { type: member.type, label: member.label, member, key, holder, value: (env) => read(holder(env)), terms };
}

function rootOf({ words, bare }: NameNode, site: Site): [Named, Word[]] {
  const { scope } = site;
  const [first] = words;
  const local = memberIn(scope.locals, words);
  const own = memberIn(scope.person.members, words);
  const global = scope.globals.get(keyOf(first.text));
  const refuse = (message: string, mend?: string): [Named, Word[]] => [mistake(site, first, message, mend), []];

  if (bare && !site.bare) {
    if (local ?? own ?? global) return refuse(`A name needs its @: @${first.text}.`, `@${first.text}`);
    return refuse(`“${first.text}” means nothing here. A name begins with @, and text stands in "quotes".`);
  }
  if (local) {
    const [member, key, rest] = local;
    member.onUse?.();
    const value = (env: Env): Value => env.locals.get(key) ?? (member.type.kind === 'number' ? 0 : null);
    const terms = (env: Env): Term[] => {
      const held = value(env);
      return held === 0 ? [] : termsOf(held, member.label);
    };
    return [{ type: member.type, label: member.label, member, value, terms }, rest];
  }
  if (own && scope.actor) {
    const [member, key, rest] = own;
    mention(scope, member, spotOf(site, first));
    scope.needs?.add(key);
    return [memberPart(member, key, actorIn), rest];
  }
  if (global && (scope.scene || !global.inScene)) {
    return [
      { type: global.type, label: global.label, member: global, value: (env) => global.read(env) },
      words.slice(1),
    ];
  }
  if (own && scope.scene) return refuse(`These steps have no actor. Use each: party, and @target.${first.text}.`);
  if (own) return refuse(`“${first.text}” is on a sheet, and only options and constants can be read here.`);
  if (global) return refuse(`“${first.text}” belongs to the scene, and only actions and steps can read that.`);
  if (keyOf(first.text) === 'target') return refuse('There is no target here. Give the action one: target: foe.');

  const known = [scope.locals, ...(scope.actor ? [scope.person.members] : []), scope.globals].flatMap(namesIn);
  const [, count = '', sides] = /^(.+)(d\d+)/i.exec(first.text) ?? [];
  if (known.some((name) => keyOf(name) === keyOf(count))) {
    const mend = `${count} ${first.text.slice(count.length)}`;
    scope.findings.report(spotOf(site, first), `Part the name from its ${sides} with a space: @${mend}.`, mend);
    return [MISTAKEN, []];
  }
  const advice = 'Declare it under fields, values, tracks, conditions or constants.';
  scope.findings.unknown(spotOf(site, first), `Nothing is named “${first.text}”.`, first.text, known, advice);
  return [MISTAKEN, []];
}

export function choiceNamed(choices: Choice[], word: string): Choice | undefined {
  return choices.find(({ id }) => keyOf(id) === keyOf(word));
}

export function includes(held: Value, wanted: Value): boolean {
  return Array.isArray(held) ? held.some((one) => areEqual(one, wanted)) : areEqual(held, wanted);
}

function memberOf(owner: Named, words: Word[], site: Site): [Named, Word[]] {
  const [word, ...rest] = words as [Word, ...Word[]];
  const { kind, choices, shape } = owner.type;
  const holder = (env: Env): Value => owner.value(env);
  const unknown = (sentence: string, known: string[]): [Named, Word[]] => {
    site.scope.findings.unknown(spotOf(site, word), sentence, word.text, known);
    return [MISTAKEN, []];
  };

  if (choices) {
    const choice = choiceNamed(choices, word.text);
    if (!choice)
      return unknown(
        `${owner.label} has no choice “${word.text}”.`,
        choices.map(({ id }) => keyOf(id)),
      );
    site.scope.findings.noteChoice(owner.type, choice.id, spotOf(site, word));
    return [{ type: NUMBER, label: choice.label, value: (env) => Number(includes(holder(env), choice.id)) }, rest];
  }
  if (kind === 'thing' && shape) {
    const found = memberIn(shape.members, words);
    if (!found) return unknown(`${shape.noun} has no “${word.text}”.`, namesIn(shape.members));
    if (shape === site.scope.person) mention(site.scope, found[0], spotOf(site, word));
    return [memberPart(found[0], found[1], holder), found[2]];
  }
  if (kind === 'any' || kind === 'thing') {
    // What a routine is handed is known only in play.
    const maximum = rest[0]?.text === 'max' ? '.max' : '';
    const key = keyOf(word.text) + maximum;
    const value = (env: Env): Value => {
      const held = holder(env);
      return held instanceof Thing ? (held.read(key) ?? null) : Number(includes(held, word.text));
    };
    return [{ type: ANY, label: word.text.replaceAll('_', ' '), key, holder, value }, rest.slice(maximum ? 1 : 0)];
  }
  const advice = kind === 'list' ? ' It is a list: use count(), sum() or each.' : '';
  return [mistake(site, word, `${owner.label} has no “${word.text}”.${advice}`), []];
}

export function compileName(node: NameNode, site: Site): Named {
  let [named, rest] = rootOf(node, site);
  while (rest.length > 0) [named, rest] = memberOf(named, rest, site);
  return named;
}
