import { listOf } from '../maps/reading/json.ts';
import { listed } from '../wording.ts';
import { describe, type Entry, isEntry } from './describe.ts';
import { proseOf, withoutTags } from './five-etools-text.ts';

/** The site's own filters and pictures. */
const UNSHOWN =
  /Tags|^(?:has[A-Z]|conditionInflict|savingThrowForced|attachedItems|soundClip|token|altArt|foundry|uniqueId|_)/;

const PASSAGES = new Map([
  ['trait', 'traits'],
  ['spellcasting', 'special_abilities'],
  ['action', 'actions'],
  ['bonus', 'bonus_actions'],
  ['reaction', 'reactions'],
  ['legendary', 'legendary_actions'],
  ['mythic', 'mythic_actions'],
  ['variant', 'variants'],
]);
const DEFENCES = new Map([
  ['resist', 'damage_resistances'],
  ['immune', 'damage_immunities'],
  ['vulnerable', 'damage_vulnerabilities'],
  ['conditionImmune', 'condition_immunities'],
]);
const SIZES = ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'];
const ALIGNMENTS = ['lawful', 'neutral', 'chaotic', 'good', 'evil', 'unaligned', 'any'];
/** A range of alignments, by its codes in the order of the alphabet. */
const RANGES = new Map([
  ['C E L NX', 'any evil'],
  ['C G L NX', 'any good'],
  ['E G L NY', 'any lawful'],
  ['C E G NY', 'any chaotic'],
  ['N NX NY', 'any neutral'],
  ['C E L NX NY', 'any non-good'],
  ['C G L NX NY', 'any non-evil'],
  ['C E G NX NY', 'any non-lawful'],
  ['E G L NX NY', 'any non-chaotic'],
]);
const DEEPEST = 8;

/** Other tools give an average of hit points too, so that alone is no sign. */
export function is5etools({ ac, hp, action, trait }: Entry): boolean {
  return (
    has(hp, 'special') ||
    (has(hp, 'average') && listOf(ac).some((kind) => typeof kind === 'number')) ||
    listOf(ac).some((kind) => has(kind, 'ac') || has(kind, 'special')) ||
    [...listOf(action), ...listOf(trait)].some((passage) => has(passage, 'entries'))
  );
}

function has(value: unknown, key: string): boolean {
  return isEntry(value) && key in value;
}

/** With the keys and the words that the other formats share. */
export function from5etools(monster: Entry): Entry {
  const shown = Object.entries(monster).filter(([key]) => !UNSHOWN.test(key));
  return Object.fromEntries(shown.flatMap(([key, value]) => Object.entries(translated(key, value))));
}

function translated(key: string, value: unknown): Entry {
  const [passages, defences] = [PASSAGES.get(key), DEFENCES.get(key)];
  if (passages) return { [passages]: [value].flat().map(passageOf) };
  if (defences) return defencesOf(key, defences, [value].flat());
  if (key === 'ac') return [value].flat().some((kind) => has(kind, 'value')) ? { ac: value } : armourOf([value].flat());
  if (/(?:actions|traits)$/.test(key) && Array.isArray(value)) return { [key]: value };
  if (key === 'size') return { size: spelledOut(value, SIZES).join(' or ') };
  if (key === 'alignment') return { alignment: alignmentOf(value) };
  if (key === 'passive') return { passive_perception: value };
  if (key === 'fluff') return { description: proseOf(value) };
  if (key.endsWith('Header')) return { [key]: proseOf(value) };
  // A look-alike from another tool may have keys that are read by their shape.
  const untagged = { [key]: describe(value).includes('{@') ? wordsOf(value) : value };
  if (!isEntry(value)) return untagged;
  switch (key) {
    case 'hp':
      return 'special' in value ? figureOf('hp', value.special) : { hp: value };
    case 'speed':
      return { speed: speedsOf(value) };
    case 'save':
      return { saves: Object.entries(value).map(([score, bonus]) => ({ [score]: wordsOf(bonus) })) };
    case 'cr':
      return { cr: value.cr, other_challenge: { ...value, cr: null } };
    case 'type':
      return { type: value.type, type_details: wordsOf({ ...value, type: null }) };
    case 'initiative':
      return { initiative: value.initiative, initiative_proficiency: value.proficiency };
    default:
      return untagged;
  }
}

function wordsOf(value: unknown): string {
  return withoutTags(describe(value));
}

function passageOf(passage: unknown): Entry {
  if (!isEntry(passage)) return { desc: proseOf(passage) };
  return { name: wordsOf(passage.name), desc: proseOf({ ...passage, name: null }) || wordsOf(passage.desc) };
}

/** Each word is written as its initial. */
function spelledOut(value: unknown, words: string[]): string[] {
  const codes = [value].flat().map(wordsOf);
  return codes.map((code) => words.find((word) => word[0]?.toUpperCase() === code) ?? code);
}

function alignmentOf(value: unknown): string {
  const named = (codes: unknown): string =>
    RANGES.get(listOf(codes).map(wordsOf).toSorted().join(' ')) ?? spelledOut(codes, ALIGNMENTS).join(' ');
  const choices = listOf(value).filter(isEntry);
  if (choices.length === 0) return named(value);
  const worded = choices.map(({ alignment, special, chance, note }) => {
    const when = wordsOf([chance && `${describe(chance)}%`, note]);
    return `${named(alignment ?? special)}${when && ` (${when})`}`;
  });
  return worded.join(' or ');
}

/** “5 + five times your level” is not 5. */
function figureOf(key: 'ac' | 'hp', special: unknown): Entry {
  const text = wordsOf(special);
  return { [/^\d+(?:$| \()/.test(text) ? key : `${key.toUpperCase()} as written`]: text };
}

/** The first is the usual one, and the others hold in some case. */
function armourOf(kinds: unknown[]): Entry {
  const [usual, ...others] = kinds.map((kind) => {
    if (!isEntry(kind)) return wordsOf(kind);
    const why = wordsOf([kind.from, kind.condition]);
    return `${wordsOf(kind.ac ?? kind.special)}${why && ` (${why})`}`;
  });
  return { ...figureOf('ac', usual), 'Other AC': others };
}

function speedsOf({ canHover: _canHover, ...speeds }: Entry): Entry {
  const worded = (speed: unknown): unknown =>
    isEntry(speed) && 'number' in speed ? `${describe(speed.number)} ft. ${wordsOf(speed.condition)}` : speed;
  return Object.fromEntries(Object.entries(speeds).map(([mode, speed]) => [mode, worded(speed)]));
}

/**
 * As a book prints them: “cold, fire; piercing and slashing from nonmagical attacks”.
 * A condition in any other form goes under a label of its own, or a sheet would take it for none.
 */
function defencesOf(key: string, label: string, all: unknown[]): Entry {
  const isUsual = (kind: unknown): boolean => {
    if (!isEntry(kind)) return true;
    const kinds = listOf(kind[key]);
    const isShort = !kind.preNote && kinds.length <= 3 && !kinds.some(isEntry);
    return isShort && /^(?:from|that|while|except) /.test(wordsOf(kind.note));
  };
  const worded = (kinds: unknown[], depth: number): string => {
    const groups = (depth > DEEPEST ? [] : kinds.filter(isEntry)).map((group) =>
      [group.special, group.preNote, worded(listOf(group[key]), depth + 1), group.note].map(wordsOf).filter(Boolean),
    );
    const plain = kinds.filter((kind) => !isEntry(kind)).map(wordsOf);
    const first = depth > 0 && plain.length <= 3 ? listed(plain) : plain.join(', ');
    return [first, ...groups.map((parts) => parts.join(' '))].filter(Boolean).join(depth > 0 ? ', and ' : '; ');
  };
  const others = all.filter((kind) => !isUsual(kind));
  return { [label]: worded(all.filter(isUsual), 0), [`${key}_in_some_cases`]: worded(others, 0) };
}
