import type { Item, ItemKind } from '../../../shared/ruleset.ts';
import { gearOf } from '../../engine/gear.ts';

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
        hint: 'Against this it gives 1 more armour, even past 3.',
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
      { id: 'sp', label: 'SP a day', hint: 'These do not count toward rank.', kind: 'number', default: 0, min: 0 },
    ],
  },
  { id: 'thing', label: 'Other', fields: [] },
];

const item = gearOf(ITEM_KINDS);

export const STAFF = item('Staff', 'weapon', { reach: 'sword' });

export const GEAR: Item[] = [
  item('Dagger', 'weapon', { reach: 'dagger', build: 'light' }),
  item('Rapier', 'weapon', { reach: 'sword', build: 'light' }),
  item('Sword', 'weapon', { reach: 'sword' }),
  STAFF,
  item('Great axe', 'weapon', { reach: 'sword', build: 'heavy' }),
  item('Spear', 'weapon', { reach: 'spear' }),
  item('Halberd', 'weapon', { reach: 'spear', build: 'heavy' }),
  item('Bow', 'weapon', { reach: 'missile' }),
  item('Sling', 'weapon', { reach: 'missile' }),
  item('Shovel', 'weapon', { reach: 'sword', build: 'improvised' }),
  item('Shield', 'shield'),
  item('Light armour', 'armour', { weight: 'light' }),
  item('Heavy armour', 'armour', { weight: 'heavy' }),
  item('Amulet', 'talisman', { resistance: 1 }),
  item('Crystal', 'talisman', { sp: 1 }),
  item('Torch', 'thing'),
  item('Rations', 'thing'),
  item('Rope', 'thing'),
];
