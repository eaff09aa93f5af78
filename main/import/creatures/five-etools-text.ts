import { listOf } from '../maps/reading/json.ts';
import { describe, type Entry, isEntry, labelOf, withBonus } from './describe.ts';

const DEEPEST = 8;
const TAG = /\{@(\w+)(?: ([^{}]*))?\}/g;

const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma'];
const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth'];
const HEADINGS = new Map([
  ['h', 'Hit: '],
  ['m', 'Miss: '],
  ['hom', 'Hit or Miss: '],
  ['actSaveSuccess', 'Success:'],
  ['actSaveSuccessOrFail', 'Failure or Success:'],
  ['actTrigger', 'Trigger:'],
  ['actResponse', 'Response: '],
  ['hitYourSpellAttack', 'your spell attack modifier'],
  ['dcYourSpellSave', 'your spell save DC'],
]);
/** In these, what follows the first bar is an address or a setting. In the others, the third part is the words shown. */
const SHOWS_FIRST = /^(?:dice|damage|filter|book|adventure|link|footnote|quickref|deity|card)$/;

/** `{@hit 7} to hit` is “+7 to hit”. Tags nest, so the innermost go first. */
export function withoutTags(text: string, depth = 0): string {
  const said = text.replace(TAG, (_, tag: string, inner: string | undefined) => wordsOfTag(tag, inner ?? ''));
  return said === text || depth > DEEPEST ? said.replace(/: {2}/g, ': ') : withoutTags(said, depth + 1);
}

function wordsOfTag(tag: string, inner: string): string {
  const [first = '', , shown = ''] = inner.split('|');
  switch (tag) {
    case 'atk':
    case 'atkr': {
      const reach = [first.includes('m') && 'Melee', first.includes('r') && 'Ranged'].filter(Boolean).join(' or ');
      const means = first.includes('w') ? 'Weapon' : first.includes('s') && 'Spell';
      return [reach, means, tag === 'atk' ? 'Attack:' : 'Attack Roll:'].filter(Boolean).join(' ');
    }
    case 'hit':
    case 'd20':
      return withBonus('', first).trim();
    case 'dc':
      return `DC ${first}`;
    case 'chance':
      return `${first} percent`;
    case 'recharge':
      return `(Recharge ${/^[1-5]$/.test(first) ? `${first}–6` : 6})`;
    case 'actSave':
      return `${ABILITIES.find((name) => name.toLowerCase().startsWith(first)) ?? first} Saving Throw:`;
    case 'actSaveFail':
      return `${ORDINALS[Number(first) - 1] ?? ''} Failure:`.trim();
    case 'actSaveFailBy':
      return `Failure by ${first || 5} or More:`;
    default:
      return HEADINGS.get(tag) ?? (SHOWS_FIRST.test(tag) ? first : shown || first);
  }
}

/** Paragraphs, lists, tables and spell lists, a line for each part. */
export function proseOf(value: unknown, depth = 0): string {
  if (depth > DEEPEST) return '';
  if (Array.isArray(value))
    return value
      .map((part) => proseOf(part, depth + 1))
      .filter(Boolean)
      .join('\n');
  if (!isEntry(value)) return withoutTags(describe(value));
  const { name, caption, headerEntries, entries, entry, items, colLabels, rows, footerEntries } = value;
  const cells = [colLabels, ...listOf(rows)].map((row) => describe(row));
  const body = [headerEntries, entries, entry, items, ...cells, ...spellLines(value), footerEntries];
  const title = proseOf(describe(name ?? caption)).replace(/(?<![.:]|^)$/, '.');
  return `${title} ${proseOf(body, depth)}`.trim();
}

function spellLines({ will, spells, ritual, ...others }: Entry): string[] {
  const line = (label: string, list: unknown): string[] => {
    const names = listOf(list).map((spell) => describe(isEntry(spell) ? spell.entry : spell));
    return names.length > 0 ? [`${label}: ${names.join(', ')}`] : [];
  };
  const partsOf = (value: unknown): [string, unknown][] => (isEntry(value) ? Object.entries(value) : []);
  return [
    ...line('At will', will),
    ...line('Rituals', ritual),
    ...['daily', 'rest', 'restLong', 'weekly', 'monthly', 'yearly', 'recharge', 'charges', 'legendary'].flatMap((key) =>
      partsOf(others[key]).flatMap(([uses, list]) => line(`${labelOf(key)}, ${uses.replace(/e$/, ' each')}`, list)),
    ),
    ...partsOf(spells).flatMap(([level, known]) => {
      const { slots, spells: list } = isEntry(known) ? known : ({} as Entry);
      return line(level === '0' ? 'Cantrips' : `Level ${level}${slots ? ` (slots: ${describe(slots)})` : ''}`, list);
    }),
  ];
}
