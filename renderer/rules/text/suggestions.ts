import type { KnownName, NameKind } from '../../../shared/rulefile/findings.ts';
import { VERBS, verbsOf } from '../../../shared/rulefile/steps.ts';
import type { RulesetListing } from '../../../shared/views/app.ts';
import type { RulesetCheck } from '../../../shared/views/rulesets.ts';
import { GROUPS, ON_A_SHEET, PERSONS, ROLL_MEMBERS } from '../names.ts';
import { keysOf, pathOf, type Entry, type Spot } from './outline.ts';
import { alternativesOf, fixedValuesOf, isStep, refersTo, shapesAt, typesOf, type Shape } from './shapes.ts';

export type Vocabulary = Pick<RulesetCheck, 'names' | 'inherited'> & { bases: RulesetListing[] };

/** `insert` is what is written, where that is more than the label. */
export type Suggestion = { label: string; detail?: string; info?: string; insert?: string };

const AFTER_AT: NameKind[] = [...ON_A_SHEET, 'constant', 'option', 'scene', 'built-in'];

function named({ names }: Vocabulary, kinds: NameKind[]): Suggestion[] {
  const detailOf = ({ name, label, kind }: KnownName): string =>
    label.toLowerCase() === name.toLowerCase() || label === '' ? kind : `${kind} · ${label}`;
  return names
    .filter(({ kind }) => kinds.includes(kind))
    .map((known) => ({ label: known.name, detail: detailOf(known) }));
}

function prefixed(prefix: string, suggestions: Suggestion[]): Suggestion[] {
  return suggestions.map((suggestion) => ({ ...suggestion, label: prefix + suggestion.label }));
}

const plain = (labels: string[]): Suggestion[] => labels.map((label) => ({ label }));

/** The names of an action's own: its inputs, its rolls, and what `let` and `takes` declare. */
function localNames(within: Entry): { name: string; isRoll: boolean }[] {
  let top = within;
  while (top.parent?.parent?.parent) top = top.parent;
  const namesIn = (entry: Entry): { name: string; isRoll: boolean }[] => {
    const declared = ['inputs', 'let', 'takes'].includes(entry.key ?? '')
      ? [...keysOf(entry), ...[...entry.value.matchAll(/[{,]\s*(\w+):/g)].map(([, name = '']) => name)]
      : [];
    const isRoll = entry.key === null && keysOf(entry).includes('roll');
    const result = entry.children.find(({ key }) => key === 'as')?.value ?? (isRoll ? 'roll' : null);
    return [
      ...declared.map((name) => ({ name, isRoll: false })),
      ...(result ? [{ name: result, isRoll }] : []),
      ...entry.children.flatMap(namesIn),
    ];
  };
  return namesIn(top);
}

/** What may follow `@`, or `@owner.`. */
export function namesAfter(owner: string | undefined, { within }: Spot, vocabulary: Vocabulary): Suggestion[] {
  const locals = localNames(within);
  if (owner === undefined) {
    return [...locals.map(({ name }) => ({ label: name, detail: 'of these steps' })), ...named(vocabulary, AFTER_AT)];
  }
  const isOwner = ({ name }: { name: string }): boolean => name.toLowerCase() === owner.toLowerCase();
  if (locals.find(isOwner)?.isRoll) return plain(ROLL_MEMBERS);
  const members = vocabulary.names.filter(isOwner).flatMap((known) => known.members);
  return [...(PERSONS.includes(owner) ? named(vocabulary, ON_A_SHEET) : []), ...plain(members)];
}

/** Tables and functions, for a formula. */
export function callsAt({ within }: Spot, vocabulary: Vocabulary): Suggestion[] {
  if (!refersTo(shapesAt(pathOf(within)), 'formula')) return [];
  return named(vocabulary, ['table', 'function']).map((call) => ({ ...call, insert: `${call.label}(` }));
}

function wordsOfStep(key: string | null, vocabulary: Vocabulary): Suggestion[] {
  const places = (kinds: NameKind[]): Suggestion[] => [
    ...named(vocabulary, kinds),
    ...prefixed(
      'target.',
      named(
        vocabulary,
        kinds.filter((kind) => ON_A_SHEET.includes(kind)),
      ),
    ),
  ];
  switch (key) {
    case 'lose':
    case 'gain':
    case 'set':
      return places(['track', 'field', 'scene', 'option']);
    case 'give':
    case 'clear':
      return places(['condition']);
    case 'add':
      return places(['field']);
    case 'remove':
    case 'equip':
      return places(['item']);
    case 'run':
      return named(vocabulary, ['routine']);
    case 'who':
      return plain(['self', 'target']);
    case 'each':
      return plain(GROUPS);
    default:
      return [];
  }
}

/** Whole values: one of a fixed few, a place, a routine, a ruleset's id. */
export function valuesAt({ within, root }: Spot, vocabulary: Vocabulary): Suggestion[] {
  const path = pathOf(within);
  const section = (name: string): string[] => keysOf(root.children.find(({ key }) => key === name));
  const fixed = fixedValuesOf(shapesAt(path));
  if (fixed.length > 0) return plain(fixed);
  if (path.join() === 'extends')
    return vocabulary.bases.map(({ id, name, summary }) => ({ label: id, detail: name, info: summary }));
  if (path[0] === 'actions' && path[2] === 'learned') return named(vocabulary, ['field']);
  if (path[0] === 'gear' && path[2] === 'kind') return named(vocabulary, ['item']);
  if (!isStep(shapesAt(path.slice(0, -1)))) return [];
  if (within.key === 'take')
    return plain([...section('gear'), ...(vocabulary.inherited?.gear.map(({ name }) => name) ?? [])]);
  return wordsOfStep(within.key, vocabulary);
}

/** Keys that are the game's own names, and not the format's. */
function namesAsKeys(within: Entry, vocabulary: Vocabulary): Suggestion[] {
  const { inherited } = vocabulary;
  const path = pathOf(within);
  const asName = (id: string): string => id.replace(/[- ]/g, '_');
  const entries = (declared: { id: string; label: string }[] = []): Suggestion[] =>
    declared.map(({ id, label }) => ({ label: asName(id), detail: `${label}, of ${inherited?.name}` }));
  if (path.length > 1 && within.key === 'spend') return named(vocabulary, ['track']);
  if (path.length > 1 && within.key === 'sheet') return named(vocabulary, ['field']);
  if (path.length > 1 && within.key === 'changes') {
    const maximums = named(vocabulary, ['track']).map((track) => ({ ...track, label: `${track.label}.max` }));
    return [...named(vocabulary, ['field', 'value']), ...maximums];
  }
  if (path.length === 2 && path[0] === 'gear') {
    const kind = within.children.find(({ key }) => key === 'kind')?.value ?? /kind: *(\w+)/.exec(within.value)?.[1];
    const fields = inherited?.itemKinds.find(({ id }) => asName(id) === kind)?.fields;
    return fields ? entries(fields) : [];
  }
  switch (path.join()) {
    case 'constants':
      return (inherited?.options ?? [])
        .filter(({ constant }) => constant)
        .map(({ id, label, hint, default: value }) => ({
          label: asName(id),
          detail: `${label}, now ${JSON.stringify(value)}`,
          info: hint,
        }));
    case 'options':
      return entries(inherited?.options.filter(({ constant }) => !constant));
    case 'fields':
    case 'tracks':
    case 'conditions':
    case 'actions':
      return entries(inherited?.[path[0] as 'fields' | 'tracks' | 'conditions' | 'actions']);
    default:
      return [];
  }
}

/** A step begins with a verb, and then has that verb's keys. */
function fitsStep(key: string, present: string[]): boolean {
  const [verb] = verbsOf(Object.fromEntries(present.map((other) => [other, true])));
  if (key === 'if') return true;
  if (verb) return (VERBS[verb] as readonly string[]).includes(key);
  return Object.hasOwn(VERBS, key) && (key !== 'then' || present.includes('if'));
}

/** What follows a key: a new line where its value is a block, and otherwise a space. */
function openingOf(shape: Shape, { column, inBrackets }: Spot): string {
  const shapes = alternativesOf(shape);
  const below = `:\n${' '.repeat(column + 2)}`;
  if (inBrackets) return ': ';
  if (refersTo(shapes, 'steps')) return `${below}- `;
  return typesOf(shapes).join() === 'object' ? below : ': ';
}

export function keysAt(spot: Spot, vocabulary: Vocabulary): Suggestion[] {
  const shapes = shapesAt(pathOf(spot.within));
  const present = keysOf(spot.within);
  const ofFormat = shapes
    .flatMap(({ properties = {} }) => Object.entries(properties))
    .filter(([key]) => !isStep(shapes) || fitsStep(key, present))
    .map(([key, shape]) => ({ label: key, info: shape.description, insert: key + openingOf(shape, spot) }));
  const ofGame = namesAsKeys(spot.within, vocabulary).map((name) => ({ ...name, insert: `${name.label}: ` }));
  return [...ofFormat, ...ofGame].filter(({ label }) => !present.includes(label));
}
