import type { Values } from '../../../shared/ruleset.ts';
import { ATTRIBUTES, STUNT_BONUS } from './info.ts';
import { skillRows } from './ratings.ts';

/** `scores` are the six attributes, in the order of the sheet. */
export type Build = {
  scores: number[];
  skills: Record<string, number>;
  stunts?: [name: string, skill: string][];
  distinctions?: [name: string, area: string][];
};

export type Archetype = Build & { id: string; label: string; text: string; gear: string[] };

export function sheetOf({ scores, skills, stunts = [], distinctions = [] }: Build): Values {
  return {
    ...Object.fromEntries(ATTRIBUTES.map(({ id }, at) => [id, scores[at] ?? 0])),
    skills: skillRows(skills),
    stunts: stunts.map(([name, skill]) => ({ name, skill, bonus: STUNT_BONUS })),
    distinctions: distinctions.map(([name, area]) => ({ name, area })),
  };
}

export const DETECTIVE: Archetype = {
  id: 'detective',
  label: 'Detective',
  text: 'Shoots straight, and misses little else.',
  scores: [8, 11, 10, 11, 6, 8],
  skills: { Firearms: 6, Dodge: 5, Unarmed: 3, Intimidate: 4, Notice: 5, Driving: 2 },
  stunts: [['Range regular', 'Firearms']],
  distinctions: [
    ['Heard Every Lie', 'Telling when a suspect lies'],
    ['Too Stubborn to Drop', 'Hanging on by the fingertips'],
  ],
  gear: ['Pistol', 'Leather jacket', 'Radio'],
};

export const BRUISER: Archetype = {
  id: 'bruiser',
  label: 'Bruiser',
  text: 'Goes through doors, and through whoever is behind them.',
  scores: [13, 9, 12, 6, 6, 8],
  skills: { Unarmed: 7, Melee: 4, Dodge: 4, Intimidate: 5, Athletics: 5 },
  stunts: [['Looms', 'Intimidate']],
  distinctions: [
    ['Twelve Rounds, Never Down', 'Boxing one opponent'],
    ['Built Like a Crane', 'Lifting things off people'],
  ],
  gear: ['Knuckleduster', 'Leather jacket'],
};

export const GRIFTER: Archetype = {
  id: 'grifter',
  label: 'Grifter',
  text: 'Wins fights by talking, and is gone before the bill comes.',
  scores: [6, 11, 8, 11, 12, 6],
  skills: { Trick: 6, Persuade: 6, Taunt: 4, Dodge: 5, Firearms: 4 },
  stunts: [['Look behind you', 'Trick']],
  distinctions: [
    ['A Face You Went to School With', 'Talking past a guard'],
    ['Raised in a Casino', 'Cheating at cards'],
  ],
  gear: ['Pistol', 'Lockpicks', 'Forged papers'],
};

export const DAREDEVIL: Archetype = {
  id: 'daredevil',
  label: 'Daredevil',
  text: 'First into everything, usually through a window.',
  scores: [9, 13, 10, 7, 9, 6],
  skills: { Melee: 6, Dodge: 6, Driving: 6, Athletics: 4, Taunt: 3 },
  stunts: [['Handbrake artist', 'Driving']],
  distinctions: [
    ['Knows How to Fall', 'Leaping from a height'],
    ['Sword Double in Nine Films', 'Fencing on bad footing'],
  ],
  gear: ['Machete', 'Padding', 'Climbing rope'],
};

export const ARCHETYPES = [DETECTIVE, BRUISER, GRIFTER, DAREDEVIL];
