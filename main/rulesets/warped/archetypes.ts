import type { Row } from '../../../shared/ruleset.ts';
import { BRAWLING, HEALING, MANEUVERING, skill } from './skills.ts';

/** The game names no archetypes; these are ours. Their skills are bought in the order given. */
export type Archetype = {
  name: string;
  text: string;
  will: number;
  strength: number;
  constitution: number;
  /** Only for one who is free to wear any armour. */
  freeArmour?: string;
  skills: Row[];
  /** Each is a set of gear to choose from. A weapon's skill is a primary one. */
  outfits: string[][];
};

export const ARCHETYPES: Archetype[] = [
  {
    name: 'Warrior',
    text: 'Holds the line, in mail.',
    will: 2,
    strength: 2,
    constitution: 13,
    freeArmour: 'Mail armour',
    skills: [
      skill('Mail armour', 0, 'primary', 'quite narrow'),
      skill(MANEUVERING, 0, 'primary', 'normal'),
      skill(BRAWLING, 0, 'secondary'),
      skill('Athletics', 0, 'secondary', 'normal'),
    ],
    outfits: ['Sword', 'Axe', 'Mace', 'Spear'].map((weapon) => [weapon, 'Mail hauberk', 'Helm']),
  },
  {
    name: 'Scout',
    text: 'Sees first, and strikes from cover.',
    will: 2,
    strength: 2,
    constitution: 11,
    skills: [
      skill(MANEUVERING, 0, 'primary', 'normal'),
      skill('Light armour', 0, 'primary', 'quite narrow'),
      skill('Stealth', 0, 'primary', 'normal'),
      skill('Perception', 0, 'secondary', 'normal'),
    ],
    outfits: ['Bow', 'Sling', 'Dagger'].map((weapon) => [weapon, 'Leather jerkin', 'Rope']),
  },
  {
    name: 'Mage',
    text: 'Wears no armour, and ends fights from a distance.',
    will: 4,
    strength: 0,
    constitution: 9,
    skills: [skill('Lore', 0, 'secondary', 'broad'), skill(MANEUVERING, 0, 'incidental', 'normal')],
    outfits: [
      ['Ember dart', 'Fireball', 'Staff'],
      ['Forked bolt', 'Dagger'],
    ],
  },
  {
    name: 'Healer',
    text: 'Is the reason that the others are still alive.',
    will: 3,
    strength: 1,
    constitution: 11,
    skills: [
      skill(HEALING, 0, 'primary', 'broad'),
      skill('Light armour', 0, 'secondary', 'quite narrow'),
      skill(MANEUVERING, 0, 'secondary', 'normal'),
    ],
    outfits: ['Staff', 'Mace'].map((weapon) => [weapon, 'Padded coat', 'Healer’s satchel']),
  },
];
