import type { KnownName, NameKind, Path } from '../../../shared/rulefile/findings.ts';
import { folded } from '../../../shared/words.ts';
import { GROUPS, ON_A_SHEET, PERSONS, ROLL_MEMBERS } from '../names.ts';
import { labelFrom } from './ids.ts';
import { dataAt, mapOf, textOf, type Data } from './text/data.ts';

export type Suggestion = { text: string; label: string };

/** Given what stands before the caret: what could take its place from `from` on. */
export type Suggest = (typed: string) => { from: number; options: Suggestion[] };

const MOST = 40;

const UPKEEP_NAMES = new Map(
  Object.entries<[string, string][]>({
    awards: [
      ['treasure', 'The session’s treasure, in a start'],
      ['defeated', 'The session’s defeated, in a start'],
      ['earners', 'All who earn'],
      ['share', 'This earner’s share'],
      ['shares', 'All the shares together'],
    ],
    morale: [
      ['morale', 'The follower’s morale'],
      ['employer', 'Their employer, if at hand'],
    ],
  }),
);

function matching(options: Suggestion[], typed: string): Suggestion[] {
  const sought = folded(typed);
  const begun = options.filter(({ text }) => folded(text).startsWith(sought));
  const others = options.filter(({ text, label }) => folded(`${text} ${label}`).includes(sought));
  return [...new Map([...begun, ...others].map((option) => [option.text, option])).values()].slice(0, MOST);
}

export const oneOf =
  (options: Suggestion[]): Suggest =>
  (typed) => ({ from: 0, options: matching(options, typed) });

/** The names that an action's own inputs and steps bring in. */
export function namesWithin(file: Data, path: Path): KnownName[] {
  const found: KnownName[] = [];
  const add = (name: string, label: string, members: string[] = []): unknown =>
    found.push({ name, label, members, kind: 'built-in' });

  function gather(data: Data | undefined, isStep: boolean): void {
    if (Array.isArray(data)) return data.forEach((item) => gather(item, true));
    const keys = mapOf(data);
    for (const key of ['inputs', 'takes', 'let'])
      for (const name of mapOf(keys.get(key)).keys()) add(name, labelFrom(name));
    if (isStep && keys.has('roll'))
      add(textOf(keys.get('as')) || 'roll', `The roll of ${textOf(keys.get('roll'))}`, ROLL_MEMBERS);
    else if (isStep && keys.has('as')) add(textOf(keys.get('as')), 'From an earlier step');
    for (const held of keys.values()) gather(held, false);
  }
  if (path[0] === 'upkeep') for (const [name, label] of UPKEEP_NAMES.get(String(path[1])) ?? []) add(name, label);
  gather(dataAt(file, path.slice(0, 2)), false);
  return found;
}

/** Whether a step at `path` has anyone to call the target. A routine has its caller's. */
export function hasTarget(file: Data, path: Path): boolean {
  if (path[0] === 'routines') return true;
  const around = path.map((_, at) => mapOf(dataAt(file, path.slice(0, at))));
  return around.some((keys, at) => keys.has('each') || (at === 2 && textOf(keys.get('target')) !== ''));
}

/** The offer that the GM means by its label, or else what they typed. */
export function meant(offers: Suggestion[], typed: string): string {
  const by = (key: keyof Suggestion): Suggestion | undefined =>
    offers.find((offer) => folded(offer[key]) === folded(typed));
  return (by('text') ?? by('label'))?.text ?? typed;
}

/** `@names` in a formula or a line of the log, and after a dot what belongs to them. */
export function atNames(names: KnownName[]): Suggest {
  const usable = names.filter(({ kind }) => !['table', 'function', 'routine'].includes(kind));
  const sheet = usable.filter(({ kind }) => ON_A_SHEET.includes(kind));

  return (typed) => {
    const [whole, owners = '', begun = ''] = /(?<!@)@((?:\w+\.)*)(\w*)$/.exec(typed) ?? [];
    if (whole === undefined) return { from: 0, options: [] };
    const owner = owners.toLowerCase().split('.').at(-2);
    const members = usable.find(({ name }) => name.toLowerCase() === owner)?.members ?? [];
    const whose = owner === undefined ? usable : PERSONS.includes(owner) ? sheet : [];
    const options = [
      ...members.map((text) => ({ text, label: '' })),
      ...whose.map(({ name, label }) => ({ text: name, label })),
    ];
    return { from: typed.length - begun.length, options: matching(options, begun) };
  };
}

export const plain = (...texts: string[]): Suggestion[] => texts.filter(Boolean).map((text) => ({ text, label: '' }));

/** What a key that takes a name, or one of a few phrases, is likely to hold. */
export function offersFor(key: string, names: KnownName[], isAimed = true): Suggestion[] | undefined {
  const of = (...kinds: NameKind[]): Suggestion[] =>
    kinds
      .flatMap((kind) => names.filter((known) => known.kind === kind))
      .map(({ name, label }) => ({ text: name, label }));
  const anyones = (...kinds: NameKind[]): Suggestion[] =>
    of(...kinds).flatMap(({ text, label }) =>
      isAimed
        ? [
            { text: `target.${text}`, label: `${label}, of the target` },
            { text, label: `${label}, of the actor` },
          ]
        : [{ text, label }],
    );

  switch (key) {
    case 'lose':
    case 'gain':
      return anyones('track', 'field');
    case 'set':
      return [...anyones('track', 'field'), ...of('option', 'scene')];
    case 'give':
    case 'clear':
      return anyones('condition');
    case 'add':
      return anyones('field');
    case 'equip':
    case 'remove':
      return of('item');
    case 'takings':
      return of('field');
    case 'burns':
      return plain('10 minutes', '1 hour', '4 hours', '1 part');
    case 'run':
      return of('routine');
    case 'spend':
      return of('track');
    case 'changes':
      return [
        ...of('field', 'value'),
        ...of('track').map(({ text, label }) => ({ text: `${text}.max`, label: `Most ${label}` })),
      ];
    case 'who':
      return plain('target', 'self');
    case 'each':
      return plain(...GROUPS);
    case 'lasts':
      return plain('until end of turn', 'until next turn', '3 rounds', 'the fight', '10 minutes', '1 hour', '1 day');
    case 'time':
      return plain('10 minutes', '1 hour', '1 part', '8 hours', 'until morning');
    default:
      return undefined;
  }
}
