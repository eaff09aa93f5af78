import type { Choice, RulesetInfo } from '../../../shared/ruleset.ts';
import { GEAR, ITEM_KINDS } from './gear.ts';

export const SPECIALS: Choice[] = [
  {
    id: 'strong',
    label: 'Strong',
    text: 'Feats of strength, 2 more items and +2 HP. Re-rolls 1s in melee, and 2s too with a heavy weapon.',
  },
  {
    id: 'parry',
    label: 'Parry',
    text: 'With a light weapon, may make an attack roll a 1, to count as shielded and strike at +1 next turn.',
  },
  { id: 'monk', label: 'Monk', text: 'Fists and small weapons strike with the full d6. +2 HP.' },
  { id: 'agility', label: 'Agility', text: 'Feats of agility, and +1 armour when out of heavy armour.' },
];

export const SPELLS: Choice[] = [
  { id: 'heal', label: 'Heal', text: 'Heals the magic die in HP, or harms the undead by as much.' },
  { id: 'cold', label: 'Cold', text: 'Deals the magic die in damage, and slows for as many turns.' },
];

export const INFO: RulesetInfo = {
  id: 'minimal-d6',
  name: 'Minimal d6',
  summary: 'Dungeon fantasy with no levels, classes or scores. One d6 less armour is the damage.',
  options: [
    {
      id: 'creationDice',
      label: 'Dice for a new character',
      kind: 'choice',
      default: '2',
      options: [
        { id: '2', label: 'Two' },
        { id: '1', label: 'One' },
      ],
    },
    {
      id: 'deathRoll',
      label: 'The death roll is allowed',
      kind: 'choice',
      default: 'always',
      options: [
        { id: 'always', label: 'Always' },
        { id: 'helped', label: 'Only with a blessing or healing' },
      ],
    },
  ],
  sceneFields: [],
  fields: [
    { id: 'hp', label: 'Own HP', hint: 'Before armour. These decide rank.', kind: 'number', default: 4, min: 1 },
    { id: 'sp', label: 'Own SP', hint: 'Before gear. These decide rank.', kind: 'number', default: 0, min: 0 },
    { id: 'hide', label: 'Natural armour', kind: 'number', default: 0, min: 0 },
    { id: 'giant', label: 'Giant', hint: '+1 armour, even past 3.', kind: 'flag', default: false },
    { id: 'undead', label: 'Undead', hint: 'Heal harms it.', kind: 'flag', default: false },
    { id: 'specials', label: 'Specials', kind: 'picks', default: [], options: SPECIALS },
    { id: 'spells', label: 'Spells', kind: 'picks', default: [], options: SPELLS },
  ],
  tracks: [
    { id: 'hp', label: 'Hit points', short: 'HP' },
    { id: 'sp', label: 'Spell points', short: 'SP', refresh: 'day' },
  ],
  conditions: [
    { id: 'blessed', label: 'Blessed', text: 'Has help with the death roll.', endsWithFight: false },
    { id: 'mounted', label: 'Mounted', text: '+1 armour against anyone on foot, even past 3.', endsWithFight: false },
    { id: 'slowed', label: 'Slowed', text: 'Moves slowly.', endsWithFight: true },
    {
      id: 'parrying',
      label: 'Parrying',
      text: 'Counts as having a shield until their next turn.',
      endsWithFight: true,
    },
    { id: 'poised', label: 'Poised', text: 'Strikes at +1 this turn, after a parry.', endsWithFight: true },
    { id: 'dead', label: 'Dead', text: 'The death roll failed. Giving them HP undoes it.', endsWithFight: false },
  ],
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};
