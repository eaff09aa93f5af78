import type { Item, ItemKind } from '../../../shared/ruleset.ts';
import { gearOf, NATURAL } from '../../engine/gear.ts';

export const ITEM_KINDS: ItemKind[] = [
  {
    id: 'weapon',
    label: 'Weapon',
    equipped: 'in hand',
    fields: [
      {
        id: 'use',
        label: 'Use',
        kind: 'choice',
        default: 'close',
        options: [
          { id: 'close', label: 'Hand to hand', text: 'Adds its damage to Strength.' },
          { id: 'thrown', label: 'Thrown', text: 'Adds its damage to Strength. Only Dodge defends.' },
          { id: 'firearm', label: 'Firearm', text: 'Its damage stands alone. Only Dodge defends.' },
        ],
      },
      { id: 'damage', label: 'Damage', kind: 'number', default: 1 },
      { id: 'skill', label: 'Skill', kind: 'text', default: 'Melee' },
      { id: 'injury', label: 'Usual Injury', hint: 'Suggested when you name one.', kind: 'text', default: '' },
      NATURAL,
    ],
  },
  {
    id: 'armour',
    label: 'Armour',
    equipped: 'worn',
    fields: [{ id: 'armour', label: 'Adds to Toughness', kind: 'number', default: 1, min: 0 }],
  },
  { id: 'thing', label: 'Other', fields: [] },
];

const item = gearOf(ITEM_KINDS);

const close = (name: string, damage: number, injury: string): Item => item(name, 'weapon', { damage, injury });
const gun = (name: string, damage: number, injury = 'Gunshot wound'): Item =>
  item(name, 'weapon', { use: 'firearm', skill: 'Firearms', damage, injury });

export const BARE_HANDS = item('Unarmed', 'weapon', { skill: 'Unarmed', damage: 0, injury: 'Cracked ribs' });

export const GEAR: Item[] = [
  item('Knuckleduster', 'weapon', { skill: 'Unarmed', damage: 1, injury: 'Broken jaw' }),
  close('Knife', 1, 'Stab wound'),
  close('Baton', 2, 'Broken arm'),
  close('Rapier', 2, 'Stab wound'),
  close('Machete', 3, 'Deep cut'),
  close('Fire axe', 4, 'Deep cut'),
  item('Throwing knife', 'weapon', { use: 'thrown', skill: 'Throwing', damage: 1, injury: 'Stab wound' }),
  gun('Pistol', 12),
  gun('Submachine gun', 13),
  gun('Shotgun', 14, 'Buckshot wound'),
  gun('Rifle', 15),
  item('Padding', 'armour', { armour: 1 }),
  item('Leather jacket', 'armour', { armour: 1 }),
  item('Ballistic vest', 'armour', { armour: 3 }),
  item('Riot gear', 'armour', { armour: 4 }),
  ...['Lockpicks', 'Radio', 'Climbing rope', 'Medical bag', 'Forged papers'].map((name) => item(name, 'thing')),
  ...['Flare', 'Glow stick', 'Rations', 'Gallons of fuel'].map((name) => item(name, 'thing')),
];

/** Copies of the ready gear with these names, in use. */
export function outfit(names: string[], gear = GEAR): Item[] {
  return gear
    .filter(({ name }) => names.includes(name))
    .map((piece) => ({
      ...piece,
      equipped: piece.kind !== 'thing',
    }));
}
