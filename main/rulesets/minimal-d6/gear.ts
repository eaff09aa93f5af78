import type { Choice, Item, ItemKind } from '../../../shared/ruleset.ts';
import { gearChoices } from '../../engine/choices.ts';
import { gearOf, NATURAL } from '../../engine/gear.ts';
import { OLD_SUPPLIES } from '../../engine/provisions.ts';
import { NONE, POISONS, SPECIALS } from './lists.ts';

/** Shortest first. */
export const REACHES = [
  { id: 'touch', label: 'Touch' },
  { id: 'dagger', label: 'Dagger' },
  { id: 'sword', label: 'Sword' },
  { id: 'spear', label: 'Spear' },
  { id: 'missile', label: 'Missile' },
];

export const ITEM_KINDS: ItemKind[] = [
  {
    id: 'weapon',
    label: 'Weapon',
    equipped: 'in hand',
    fields: [
      {
        id: 'reach',
        label: 'Reach',
        hint: 'The longer weapon strikes first.',
        kind: 'choice',
        default: 'sword',
        options: REACHES,
      },
      {
        id: 'build',
        label: 'Build',
        kind: 'choice',
        default: 'plain',
        options: [
          { id: 'plain', label: 'Plain' },
          { id: 'light', label: 'Light', text: 'Can parry.' },
          { id: 'heavy', label: 'Heavy', text: 'Re-rolls a weak blow.' },
          { id: 'improvised', label: 'Improvised', text: 'Strikes at −1.' },
        ],
      },
      { id: 'fends', label: 'A staff or sword', hint: 'Fend needs one.', kind: 'flag', default: false },
      {
        id: 'magical',
        label: 'Magical or psychic',
        hint: 'Meets Magic Resistance in place of armour.',
        kind: 'flag',
        default: false,
      },
      { id: 'venom', label: 'Venom', kind: 'choice', default: NONE.id, options: [NONE, ...POISONS] },
      NATURAL,
    ],
  },
  {
    id: 'shield',
    label: 'Shield',
    equipped: 'on the arm',
    fields: [
      {
        id: 'ward',
        label: 'Wards against',
        hint: 'Against this it gives 1 more armour, even past the cap.',
        kind: 'text',
        default: '',
      },
    ],
  },
  {
    id: 'armour',
    label: 'Armour',
    equipped: 'worn',
    fields: [
      {
        id: 'weight',
        label: 'Weight',
        kind: 'choice',
        default: 'light',
        options: [
          { id: 'light', label: 'Light', text: '+2 HP.' },
          { id: 'heavy', label: 'Heavy', text: '+2 HP and +1 armour, and it slows.' },
        ],
      },
      {
        id: 'hp',
        label: 'Further HP',
        hint: 'Better armour gives HP, not more armour.',
        kind: 'number',
        default: 0,
        min: 0,
      },
      { id: 'asShield', label: 'Counts as a shield', kind: 'flag', default: false },
    ],
  },
  {
    id: 'talisman',
    label: 'Talisman',
    fields: [
      { id: 'resistance', label: 'Magic Resistance', kind: 'number', default: 0, min: 0 },
      {
        id: 'sp',
        label: 'Magic points a day',
        hint: 'These do not count toward rank.',
        kind: 'number',
        default: 0,
        min: 0,
      },
      {
        id: 'guards',
        label: 'Guards against',
        kind: 'choice',
        default: NONE.id,
        options: [
          NONE,
          { id: 'stone', label: 'Petrification', text: 'Breaks in place of its wearer.' },
          { id: 'spell', label: 'A creeping spell', text: 'Breaks in place of its wearer.' },
          { id: 'gaze', label: 'Every gaze', text: 'No gaze reaches its wearer.' },
        ],
      },
      {
        id: 'special',
        label: 'Holds a special',
        hint: 'Only two such items work at once.',
        kind: 'choice',
        default: NONE.id,
        options: [NONE, ...SPECIALS],
      },
      { id: 'divining', label: 'Gives Scry two questions', kind: 'flag', default: false },
    ],
  },
  {
    id: 'remedy',
    label: 'Remedy',
    fields: [
      {
        id: 'cures',
        label: 'Cures',
        kind: 'choice',
        default: 'poison',
        options: [
          { id: 'poison', label: 'Poison', text: 'Ends every poison.' },
          { id: 'spell', label: 'A spell', text: 'Ends one spell, creeping or in force.' },
          { id: 'half', label: 'The half-turned', text: 'Frees someone who is not yet stone.' },
          { id: 'recent', label: 'The recently turned', text: 'Undoes stone that is less than a day old.' },
          { id: 'statue', label: 'Any statue', text: 'Undoes stone of any age.' },
        ],
      },
    ],
  },
  { id: 'thing', label: 'Other', fields: [] },
];

const item = gearOf(ITEM_KINDS);

export const STAFF = item('Staff', 'weapon', { reach: 'sword', fends: true });

export const GEAR: Item[] = [
  item('Dagger', 'weapon', { reach: 'dagger', build: 'light' }),
  item('Rapier', 'weapon', { reach: 'sword', build: 'light', fends: true }),
  item('Sword', 'weapon', { reach: 'sword', fends: true }),
  STAFF,
  item('Great axe', 'weapon', { reach: 'sword', build: 'heavy' }),
  item('Spear', 'weapon', { reach: 'spear' }),
  item('Halberd', 'weapon', { reach: 'spear', build: 'heavy' }),
  item('Bow', 'weapon', { reach: 'missile' }),
  item('Sling', 'weapon', { reach: 'missile' }),
  item('Shovel', 'weapon', { reach: 'sword', build: 'improvised' }),
  item('Shield', 'shield'),
  item('Dragon shield', 'shield', { ward: 'fire' }),
  item('Light armour', 'armour', { weight: 'light' }),
  item('Heavy armour', 'armour', { weight: 'heavy' }),
  item('Amulet', 'talisman', { resistance: 1 }),
  item('Crystal', 'talisman', { sp: 1 }),
  item('Jet eye', 'talisman', { guards: 'stone' }),
  item('Rowan knot', 'talisman', { guards: 'spell' }),
  item('Mirrored spectacles', 'talisman', { guards: 'gaze' }),
  item('Runes', 'talisman', { divining: true }),
  item('Fortune cards', 'talisman', { divining: true }),
  item('Archer’s ring', 'talisman', { special: 'marksman' }),
  item('Antidote', 'remedy', { cures: 'poison' }),
  item('Smelling salts', 'remedy', { cures: 'spell' }),
  item('Softening salve', 'remedy', { cures: 'half' }),
  item('Quickening oil', 'remedy', { cures: 'recent' }),
  item('Gorgon’s tear', 'remedy', { cures: 'statue' }),
  ...Object.keys(OLD_SUPPLIES).map((name) => item(name, 'thing')),
];

/** Nobody begins with a magical weapon, or an improvised one. */
export function startingWeapons(gear: Item[]): Choice[] {
  return gearChoices(
    gear.filter(({ kind, values }) => kind === 'weapon' && values.build !== 'improvised' && values.magical !== true),
  );
}

/** A copy of each piece of ready gear that is named, in use. */
export function outfit(gear: Item[], names: string[]): Item[] {
  return gear.filter(({ name }) => names.includes(name)).map((piece) => ({ ...piece, equipped: true }));
}

/** The items, with one fewer of this one. */
export function lessOne(items: Item[], used: Item): Item[] {
  return items.flatMap((held) => {
    if (held !== used) return held;
    return held.count > 1 ? { ...held, count: held.count - 1 } : [];
  });
}
