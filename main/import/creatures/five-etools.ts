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

export function is5etools({ ac, hp, action }: Entry): boolean {
  return (
    (isEntry(hp) && ('average' in hp || 'special' in hp)) ||
    listOf(ac).some((kind) => isEntry(kind) && 'ac' in kind) ||
    listOf(action).some((passage) => isEntry(passage) && 'entries' in passage)
  );
}

/** With the keys and the words that the other formats share. */
export function from5etools(monster: Entry): Entry {
  const shown = Object.entries(monster).filter(([key]) => !UNSHOWN.test(key));
  return Object.fromEntries(shown.flatMap(([key, value]) => Object.entries(translated(key, value))));
}

function translated(key: string, value: unknown): Entry {
  const [passages, defences] = [PASSAGES.get(key), DEFENCES.get(key)];
  if (passages) return { [passages]: [value].flat().map(passageOf) };
  if (defences) return { [defences]: defencesOf(key, value) };
  if (key === 'ac') return armourOf([value].flat());
  if (key === 'size') return { size: spelledOut(value, SIZES).join(' or ') };
  if (key === 'alignment') return { alignment: spelledOut(value, ALIGNMENTS).join(' ') };
  if (key === 'passive') return { passive_perception: value };
  if (key === 'fluff') return { description: proseOf(value) };
  if (key.endsWith('Header')) return { [key]: proseOf(value) };
  // A look-alike from another tool may have keys that are read by their shape.
  const untagged = { [key]: describe(value).includes('{@') ? wordsOf(value) : value };
  if (!isEntry(value)) return untagged;
  switch (key) {
    case 'hp':
      return 'special' in value ? figureOf('hp', value.special) : { hp: value.average, hit_dice: value.formula };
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
  return { name: wordsOf(passage.name), desc: proseOf({ ...passage, name: null }) };
}

/** Each word is written as its initial. */
function spelledOut(value: unknown, words: string[]): string[] {
  const codes = [value].flat().map(wordsOf);
  return codes.map((code) => words.find((word) => word[0]?.toUpperCase() === code) ?? code);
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

/** As a book prints them: “cold, fire; piercing and slashing from nonmagical attacks”. */
function defencesOf(key: string, value: unknown): string {
  const all = [value].flat();
  const qualified = all
    .filter(isEntry)
    .map((group) => [group.special, group.preNote, listed(listOf(group[key]).map(wordsOf)), group.note])
    .map((parts) => parts.map(wordsOf).filter(Boolean).join(' '));
  return [wordsOf(all.filter((kind) => !isEntry(kind))), ...qualified].filter(Boolean).join('; ');
}
