import type { Item, ItemKind, Values } from '../../../shared/ruleset.ts';
import { plainChoices } from '../../engine/choices.ts';
import { gearOf, NATURAL } from '../../engine/gear.ts';
import { OLD_SUPPLIES } from '../../engine/provisions.ts';
import { DIE_CHOICES } from './classes.ts';

export const DAMAGE_TYPES = plainChoices(['slashing', 'piercing', 'bludgeoning', 'other']);

export const ITEM_KINDS: ItemKind[] = [
  {
    id: 'weapon',
    label: 'Weapon',
    equipped: 'in hand',
    fields: [
      { id: 'dice', label: 'Dice', shown: 'editing', kind: 'number', default: 1, min: 1, max: 20 },
      { id: 'die', label: 'Die', shown: 'editing', kind: 'choice', default: '6', options: DIE_CHOICES },
      { id: 'type', label: 'Damage', shown: 'editing', kind: 'choice', default: 'slashing', options: DAMAGE_TYPES },
      {
        id: 'use',
        label: 'Use',
        kind: 'choice',
        default: 'melee',
        options: plainChoices(['melee', 'ranged', 'thrown', 'blast']),
      },
      { id: 'bonus', label: 'Attack bonus', shown: 'editing', kind: 'number', default: 0 },
      {
        id: 'poison',
        label: 'Poison',
        shown: 'editing',
        hint: 'On a hit, unless a Fortitude save holds.',
        kind: 'choice',
        default: 'none',
        options: [...plainChoices(['none']), ...DIE_CHOICES],
      },
      { id: 'magic', label: 'Magic', kind: 'flag', default: false },
      { id: 'sabre', label: 'Sabre', hint: 'Counts under the sabre rule.', kind: 'flag', default: false },
      NATURAL,
    ],
  },
  {
    id: 'armour',
    label: 'Armour',
    equipped: 'worn',
    fields: [
      {
        id: 'weight',
        label: 'Category',
        kind: 'choice',
        default: 'light',
        options: plainChoices(['light', 'medium', 'heavy']),
      },
      {
        id: 'best',
        label: 'Maximised against',
        kind: 'choice',
        default: 'nothing',
        options: plainChoices(['nothing', 'slashing', 'piercing', 'bludgeoning']),
      },
      { id: 'magic', label: 'Magic', kind: 'flag', default: false },
    ],
  },
  {
    id: 'shield',
    label: 'Shield',
    equipped: 'on arm',
    fields: [{ id: 'guard', label: 'Guard', kind: 'number', default: 2, min: 0 }],
  },
  { id: 'other', label: 'Other', fields: [] },
];

const piece = gearOf(ITEM_KINDS);

const weapon = (name: string, sides: number, type: string, more: Values = {}): Item =>
  piece(name, 'weapon', { die: String(sides), type, ...more });

export const UNARMED = weapon('Unarmed', 4, 'bludgeoning');

export const GEAR: Item[] = [
  weapon('Sword', 8, 'slashing'),
  weapon('Dagger', 4, 'piercing', { bonus: 1 }),
  weapon('Spear', 8, 'piercing'),
  weapon('Mace', 8, 'bludgeoning'),
  weapon('Staff', 6, 'bludgeoning'),
  weapon('Great axe', 12, 'slashing', { bonus: -1 }),
  weapon('Maul', 6, 'bludgeoning', { dice: 2, bonus: -1 }),
  weapon('Bow', 8, 'piercing', { use: 'ranged' }),
  weapon('Crossbow', 10, 'piercing', { use: 'ranged', bonus: -1 }),
  weapon('Sling', 4, 'bludgeoning', { use: 'ranged' }),
  weapon('Javelin', 6, 'piercing', { use: 'thrown' }),
  weapon('Elemental blast', 8, 'other', { use: 'blast', magic: true }),
  weapon('Runed sword', 8, 'slashing', { bonus: 1, magic: true }),
  weapon('Sun sabre', 8, 'other', { dice: 2, sabre: true }),
  piece('Leather', 'armour'),
  piece('Mail', 'armour', { weight: 'medium', best: 'piercing' }),
  piece('Scale', 'armour', { weight: 'medium', best: 'bludgeoning' }),
  piece('Lamellar', 'armour', { weight: 'heavy', best: 'slashing' }),
  piece('Plate', 'armour', { weight: 'heavy' }),
  piece('Shield', 'shield'),
  piece('Buckler', 'shield', { guard: 1 }),
  ...[...Object.keys(OLD_SUPPLIES), 'Lockpicks', 'Spellbook'].map((name) => piece(name, 'other')),
];
