import type { Choice, Field, Item, ItemKind, Values } from '../../../shared/ruleset.ts';
import { gearOf } from '../../engine/gear.ts';
import { RANGES } from './ranges.ts';

export const AMMUNITION: Choice[] = [
  { id: 'bullets', label: 'Bullets', text: 'A 5 is a head shot too, out to short range.' },
  { id: 'arrows', label: 'Bolts and arrows', text: 'Silent, and gathered up after the fight.' },
  { id: 'magazine', label: 'Magazine rounds', text: '+1d6 damage at close range. No head shots on a split pool.' },
  { id: 'shells', label: 'Shells', text: 'A 5 is a head shot too, at close range.' },
  { id: 'calibre', label: 'High-calibre rounds', text: '4s hit too, when out of immediate danger.' },
];

const ammunition: Field = { id: 'ammo', label: 'Ammunition', kind: 'choice', default: 'bullets', options: AMMUNITION };

export const ITEM_KINDS: ItemKind[] = [
  {
    id: 'gun',
    label: 'Gun or bow',
    equipped: 'in hand',
    fields: [
      { id: 'loaded', label: 'Loaded', kind: 'number', default: 0, min: 0, shown: 'editing' },
      { id: 'clip', label: 'Clip', kind: 'number', default: 6, min: 1, max: 100, shown: 'editing' },
      { id: 'damage', label: 'Damage dice', kind: 'number', default: 2, min: 1, max: 20 },
      ammunition,
      { id: 'nearest', label: 'From', kind: 'choice', default: 'close', options: RANGES },
      { id: 'farthest', label: 'Out to', kind: 'choice', default: 'medium', options: RANGES },
      { id: 'splits', label: 'Extra splits', kind: 'number', default: 0, min: 0, max: 10, shown: 'editing' },
      {
        id: 'action',
        label: 'Action',
        kind: 'choice',
        default: 'plain',
        shown: 'editing',
        options: [
          { id: 'plain', label: 'Plain' },
          { id: 'pump', label: 'Pump', text: 'Coordination is halved when splitting.' },
          { id: 'double', label: 'Two barrels', text: 'One for short range, and one for medium.' },
          { id: 'spray', label: 'Burst or spray', text: 'A spray spends 3 shots for 1 more die and 1 more split.' },
        ],
      },
      { id: 'heavy', label: 'Mounted or heavy', hint: 'Fired with Physique.', kind: 'flag', default: false },
      {
        id: 'clipDie',
        label: 'Clip gains a d6',
        hint: 'Rolled when it is first fired or reloaded.',
        kind: 'flag',
        default: false,
        shown: 'editing',
      },
      { id: 'spentBarrel', label: 'Barrel fired', kind: 'text', default: '', shown: 'never' },
      { id: 'loosed', label: 'Shots to gather up', kind: 'number', default: 0, min: 0, shown: 'never' },
    ],
  },
  { id: 'melee', label: 'Melee weapon', equipped: 'to hand', fields: [] },
  { id: 'thrown', label: 'Thrown weapon', fields: [] },
  { id: 'ammo', label: 'Spare ammunition', fields: [{ ...ammunition, shown: 'editing' }] },
  { id: 'painkillers', label: 'Painkillers', fields: [] },
  { id: 'thing', label: 'Other', fields: [] },
];

const item = gearOf(ITEM_KINDS);

function gun(name: string, damage: number, clip: number, ranges: string, ammo: string, more: Values = {}): Item {
  const [nearest = 'close', farthest = nearest] = ranges.split(' ');
  return item(name, 'gun', { damage, clip, loaded: clip, nearest, farthest, ammo, ...more });
}

export function thing(name: string, count = 1): Item {
  return { ...item(name, 'thing'), count };
}

export function rounds(ammo: string, count: number): Item {
  const name = AMMUNITION.find(({ id }) => id === ammo)?.label ?? 'Ammunition';
  return { ...item(name, 'ammo', { ammo }), count };
}

export const CROSSBOW = gun('Crossbow', 2, 1, 'close medium', 'arrows');
export const DOUBLE_BARREL = gun('Double barrel', 4, 2, 'close medium', 'shells', { action: 'double' });
export const RIFLE = gun('Rifle', 3, 1, 'medium long', 'calibre');

export const GEAR: Item[] = [
  gun('Pistol', 1, 10, 'close long', 'bullets', { clipDie: true }),
  gun('Magnum', 2, 6, 'close medium', 'bullets'),
  CROSSBOW,
  gun('Compound bow', 3, 1, 'close medium', 'arrows'),
  gun('Submachine gun', 2, 10, 'close medium', 'magazine', { splits: 1 }),
  gun('Machine gun', 4, 5, 'close medium', 'magazine', { splits: 2 }),
  gun('Mounted machine gun', 4, 5, 'close medium', 'magazine', { splits: 2, heavy: true }),
  gun('Carbine', 3, 6, 'close', 'shells'),
  gun('Pump shotgun', 4, 8, 'close short', 'shells', { action: 'pump' }),
  DOUBLE_BARREL,
  gun('Sawn-off', 6, 2, 'close', 'shells'),
  gun('Automatic shotgun', 4, 10, 'close short', 'shells'),
  RIFLE,
  gun('Sniper rifle', 5, 1, 'medium far', 'calibre'),
  gun('Assault rifle', 3, 8, 'close long', 'calibre', { action: 'spray' }),
  ...['Baseball bat', 'Crowbar', 'Fire axe', 'Machete'].map((name) => item(name, 'melee')),
  ...['Brick', 'Hatchet'].map((name) => item(name, 'thrown')),
  ...AMMUNITION.map(({ id }) => rounds(id, 1)),
  item('Painkillers', 'painkillers'),
  ...['First-aid kit', 'Tin of beans', 'Tin opener', 'Siphon hose'].map((name) => thing(name)),
  ...['Tin of food', 'Gallons of fuel', 'Flashlight', 'AA batteries', 'Flare', 'Candle'].map((name) => thing(name)),
];
