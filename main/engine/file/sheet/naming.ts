import type { KnownName, NameKind } from '../../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { defaultsOf, type Field, type ItemKind } from '../../../../shared/ruleset.ts';
import { plainCharacter } from '../../characters.ts';
import type { CodedRuleset } from '../../ruleset.ts';
import { hasCondition } from '../../scene.ts';
import { FUNCTIONS } from '../formula/calls.ts';
import { diceIn } from '../formula/dice.ts';
import { ANY, mention, namesIn, NUMBER, TEXT, type Global, type Member, type Type } from '../formula/scope.ts';
import { keyOf, type Value } from '../formula/values.ts';
import type { Game, SheetMember } from '../game.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf } from '../text/merge.ts';
import { declare } from './declarations.ts';
import { withId } from './overlay.ts';
import { checkName, labelOf } from './fields.ts';
import { sceneGlobals, settingGlobal } from './globals.ts';
import { itemShape, typeOnSheet } from './shapes.ts';
import { sheetKeeper } from './keeper.ts';
import { storedValue } from './stored.ts';
import { tablesOf } from './tables.ts';
import type { Person } from './things.ts';

const RESERVED = ['name', 'self', 'target', 'it'];

const SECTIONS = {
  track: 'tracks',
  field: 'fields',
  condition: 'conditions',
  item: 'items',
  value: 'values',
  constant: 'constants',
  option: 'options',
  scene: 'scene',
} as const;

function member(id: string, label: string, kind: NameKind, type: Type, read?: (person: Person) => Value): SheetMember {
  return { id, name: id, label, kind, type, read };
}

function fieldMember(field: Field): SheetMember {
  const { id } = field;
  const read =
    field.kind === 'list'
      ? (person: Person): Value => person.rows(field)
      : (person: Person): Value => storedValue(field, person.character.sheet[id]);
  return { ...member(id, field.label, 'field', typeOnSheet(field), read), field };
}

function itemMembers(kind: ItemKind): [SheetMember, SheetMember] {
  const { id, label } = kind;
  const shape = itemShape(label, [kind]);
  return [
    member(id, label, 'item', { kind: 'thing', shape }, (person) => person.inUse(kind)),
    member(`${id}.carried`, label, 'item', { kind: 'list', shape }, (person) => person.carried(kind)),
  ];
}

/** What a coded game works out can be read, as far as it begins with a number or dice. */
function statMembers(coded: CodedRuleset): SheetMember[] {
  const options = defaultsOf(coded.info.options);
  const { stats } = coded.profile(plainCharacter(coded, options, { id: 0, role: 'pc', name: '' }), options);
  const valueIn = (text = ''): Value => diceIn(/^[-+]?[\dd][\dd+-]*/.exec(text.replaceAll('−', '-'))?.[0] ?? '');
  return stats
    .filter(({ value }) => valueIn(value) !== null)
    .map(({ id, label, value }) => ({
      ...member(id, label, 'built-in', typeof valueIn(value) === 'number' ? NUMBER : ANY),
      work: ({ codedProfile }) => ({
        value: valueIn(codedProfile.stats.find((stat) => stat.id === id)?.value) ?? 0,
        sources: [],
      }),
    }));
}

/** Values, maximums and `out` get their formulas afterwards, once every name is known. */
export function gameOf(file: RulesetFile, coded: CodedRuleset | null, findings: Findings): Game {
  const declared = declare(file, coded, findings);
  const { all } = declared;
  const members = new Map<string, SheetMember>();
  const globals = new Map<string, Global>();
  const person = { noun: 'A sheet', members };
  const sheetOf = sheetKeeper(() => game, coded !== null);
  const game: Game = {
    file,
    coded,
    declared,
    findings,
    members,
    person,
    globals,
    tables: tablesOf(file, findings),
    sheetOf,
  };

  const taken = (key: string): Member | undefined => members.get(key) ?? globals.get(key);
  const enter = (named: SheetMember | Global, key = keyOf(named.name)): void =>
    void ('inScene' in named ? globals.set(key, named) : members.set(key, named));
  const codedEntries: Partial<Record<NameKind, { id: string }[]>> = {
    track: declared.coded.tracks,
    field: declared.coded.fields,
    condition: declared.coded.conditions,
    item: declared.coded.itemKinds,
    constant: declared.coded.options,
    option: declared.coded.options,
    scene: declared.coded.sceneFields,
  };
  const isCoded = ({ kind, name }: Member): boolean => withId(codedEntries[kind] ?? [], name) !== undefined;

  const declaredNames: (SheetMember | Global)[][] = [
    ...all.tracks.map(({ id, short }) => [
      member(id, short, 'track', NUMBER, (person) => person.world.track(person.id, id)),
      { ...member(`${id}.max`, `most ${short}`, 'track', NUMBER), id },
    ]),
    ...all.fields.map((field) => [fieldMember(field)]),
    ...all.conditions.map(({ id, label }) => [
      member(id, label, 'condition', NUMBER, ({ character }) => Number(hasCondition(character, id))),
    ]),
    ...all.itemKinds.map(itemMembers),
    ...entriesOf(file.values).map(([id, entry]) => {
      checkName(id, ['values', id], findings);
      return [member(id, labelOf(id, typeof entry === 'object' ? entry.label : null), 'value', ANY)];
    }),
    ...all.options.map((field) => [settingGlobal(field, field.constant ? 'constant' : 'option')]),
    ...all.sceneFields.map((field) => [settingGlobal(field, 'scene')]),
  ];
  const codedFirst = declaredNames.toSorted(([a], [b]) => Number(b && isCoded(b)) - Number(a && isCoded(a)));
  for (const [named, ...dotted] of codedFirst) {
    if (!named) continue;
    const key = keyOf(named.name);
    const clash = RESERVED.includes(key) ? 'built-in name' : taken(key)?.kind;
    const spot = { path: [SECTIONS[named.kind as keyof typeof SECTIONS], named.name], key: true };
    if (clash && isCoded(named)) {
      // A coded game may use one id twice, as for a field and the track that it sets.
      enter({ ...named, name: `${named.name}_${named.kind}` });
    } else if (clash) {
      findings.taken(
        spot,
        `“${named.name}” is ${/^[aeiou]/.test(clash) ? 'an' : 'a'} ${clash === 'scene' ? 'scene setting' : clash} already.`,
        clash === named.kind ? taken(key)?.name : undefined,
      );
    } else {
      enter(named);
      if (!isCoded(named)) mention(game, named, spot);
    }
    for (const other of dotted) enter(other);
  }

  const builtIn = [
    member('name', 'Name', 'built-in', TEXT, ({ name }) => name),
    member('pc', 'player character', 'built-in', NUMBER, ({ character }) => Number(character.role === 'pc')),
    member('extra', 'extra', 'built-in', NUMBER, ({ character }) => Number(character.role === 'extra')),
    member('out', 'out of action', 'built-in', NUMBER),
    member('items', 'items', 'built-in', { kind: 'list', shape: itemShape('An item', all.itemKinds) }, (one) =>
      one.carried(),
    ),
    ...sceneGlobals(person),
    ...(coded ? statMembers(coded) : []),
  ];
  for (const named of builtIn) if (!taken(keyOf(named.name))) enter(named);
  return game;
}

function membersAfter({ type }: Member): string[] {
  return type.kind === 'thing' && type.shape
    ? namesIn(type.shape.members)
    : (type.choices ?? []).map(({ id }) => keyOf(id));
}

/** For the editor's completion. */
export function knownNames({ members, globals, tables, file }: Game): KnownName[] {
  const named = [...members, ...globals].flatMap(([key, one]): KnownName[] => {
    if (key.includes('.')) return [];
    const after = one.kind === 'track' ? ['max'] : membersAfter(one);
    return [{ name: one.name.replace(/[-\s]/g, '_'), kind: one.kind, label: one.label, members: after }];
  });
  const plain = (kind: NameKind, name: string, label = labelOf(name)): KnownName => ({
    name,
    kind,
    label,
    members: [],
  });
  return [
    ...named,
    { ...plain('built-in', 'target', 'Whom the action is aimed at'), members: namesIn(members) },
    plain('built-in', 'targets', 'All at whom it is aimed'),
    ...[...tables.values()].map(({ name }) => plain('table', name)),
    ...[...FUNCTIONS].map(([name, { usage }]) => plain('function', name, usage)),
    ...entriesOf(file.routines).map(([name]) => plain('routine', name)),
  ];
}
