import type { Field, ListField, RulesetInfo } from '../../../shared/ruleset.ts';
import { plainChoices } from '../../engine/choices.ts';
import { MILESTONE_FIELDS } from '../../engine/milestones.ts';
import { CONSTANTS } from './constants.ts';
import { GEAR, ITEM_KINDS } from './gear.ts';

export const ATTRIBUTES = plainChoices(['strength', 'dexterity', 'endurance', 'intellect', 'influence', 'spirit']);

export const STUNT_BONUS = 2;

export const ATTRIBUTE_FIELDS: Field[] = ATTRIBUTES.map(({ id, label }) => ({
  id,
  label,
  group: 'Attributes',
  kind: 'number',
  default: 8,
  min: 0,
}));

/** In place of a skill's attribute: the one that its name calls for. */
export const USUAL = 'usual';

export const SKILLS: ListField = {
  id: 'skills',
  label: 'Skills',
  group: 'Skills and talents',
  shown: 'editing',
  kind: 'list',
  noun: 'skill',
  default: [],
  columns: [
    { id: 'name', label: 'Skill', kind: 'text', default: '' },
    {
      id: 'attribute',
      label: 'Attribute',
      hint: 'A common skill’s usual one is on the Rules screen. Any other skill’s is Dexterity.',
      kind: 'choice',
      default: 'dexterity',
      suggested: USUAL,
      options: [{ id: USUAL, label: 'Its usual' }, ...ATTRIBUTES],
    },
    { id: 'adds', label: 'Adds', kind: 'number', default: 1, min: 0 },
  ],
};

export const STUNTS: ListField = {
  id: 'stunts',
  label: 'Stunts',
  group: 'Skills and talents',
  kind: 'list',
  noun: 'Stunt',
  default: [],
  columns: [
    { id: 'name', label: 'Stunt', kind: 'text', default: '' },
    { id: 'skill', label: 'Skill', kind: 'text', default: '' },
    { id: 'bonus', label: 'Bonus', kind: 'number', default: STUNT_BONUS },
  ],
};

export const DISTINCTIONS: ListField = {
  id: 'distinctions',
  label: 'Distinctions',
  group: 'Skills and talents',
  kind: 'list',
  noun: 'Distinction',
  default: [],
  columns: [
    { id: 'name', label: 'Distinction', kind: 'text', default: '' },
    { id: 'area', label: 'Area', kind: 'text', default: '' },
  ],
};

const INJURIES: ListField = {
  id: 'injuries',
  label: 'Injuries',
  harm: true,
  group: 'Harm',
  shown: 'editing',
  kind: 'list',
  noun: 'Injury',
  default: [],
  columns: [
    { id: 'name', label: 'Injury', kind: 'text', default: '' },
    {
      id: 'severity',
      label: 'Severity',
      kind: 'choice',
      default: 'moderate',
      options: plainChoices(['moderate', 'severe', 'critical', 'mortal']),
    },
    { id: 'days', label: 'Days mended', kind: 'number', default: 0, min: 0 },
    { id: 'permanent', label: 'Permanent', hint: 'No treatment for it exists.', kind: 'flag', default: false },
    { id: 'hampers', label: 'Hampered their last attack', shown: 'never', kind: 'flag', default: false },
    { id: 'exposes', label: 'Helped the last attack on them', shown: 'never', kind: 'flag', default: false },
  ],
};

const FIELDS: Field[] = [
  ...ATTRIBUTE_FIELDS,
  SKILLS,
  STUNTS,
  DISTINCTIONS,
  INJURIES,
  {
    id: 'unnerved',
    label: 'Penalty on next action',
    harm: true,
    hint: 'From being intimidated, taunted or tricked.',
    group: 'Harm',
    shown: 'editing',
    kind: 'number',
    default: 0,
    min: 0,
  },
  {
    id: 'lead',
    label: 'Lead',
    hint: 'A lead never breaks. Player characters always are leads.',
    group: 'Nerve',
    shown: 'editing',
    kind: 'flag',
    default: false,
  },
  {
    id: 'morale',
    imports: [],
    label: 'Morale',
    hint: 'An extra breaks when the enemy’s Advantage is higher.',
    group: 'Nerve',
    shown: 'editing',
    kind: 'number',
    default: 2,
    min: 0,
  },
  { id: 'resolve', label: 'Resolve a session', group: 'Nerve', shown: 'editing', kind: 'number', default: 3, min: 0 },
  {
    id: 'resists',
    label: 'Resists interaction at',
    hint: 'At 0, their own Skill Rating in the skill is used.',
    group: 'Nerve',
    shown: 'editing',
    kind: 'number',
    default: 0,
    min: 0,
  },
  ...MILESTONE_FIELDS,
  { id: 'foughtAt', label: 'End of the last fight', shown: 'never', kind: 'number', default: -86_400 },
  { id: 'restedAt', label: 'End of the last day of rest', shown: 'never', kind: 'number', default: -86_400 },
];

export const INFO: RulesetInfo = {
  id: 'infinity',
  name: 'Infinity',
  summary: 'An action film. Factions fight to seize the Initiative, and press it until the other side breaks.',
  options: [
    {
      id: 'edition',
      label: 'Edition',
      kind: 'choice',
      default: 'current',
      options: [
        { id: 'current', label: 'Current', text: 'An Injury counts on the rolls where it matters.' },
        { id: 'playtest', label: 'Playtest', text: 'Wounds give a flat penalty, and every band begins 1 higher.' },
      ],
    },
    {
      id: 'advantage',
      label: 'Advantage grows',
      kind: 'choice',
      default: 'round',
      options: [
        { id: 'round', label: 'By 1 a round' },
        { id: 'attack', label: 'By 1 for every successful attack' },
      ],
    },
    ...CONSTANTS,
  ],
  sceneFields: [
    {
      id: 'conflict',
      label: 'Conflict',
      kind: 'choice',
      default: 'physical',
      options: [
        { id: 'physical', label: 'Physical', text: 'The order is by Dexterity.' },
        { id: 'business', label: 'Business or legal', text: 'The order is by Intellect.' },
        { id: 'social', label: 'Social', text: 'The order is by Influence.' },
      ],
    },
    { id: 'roundLength', label: 'Round length', kind: 'number', default: 10, min: 1, max: 1000 },
    {
      id: 'roundUnit',
      label: 'Unit',
      kind: 'choice',
      default: 'seconds',
      options: plainChoices(['seconds', 'minutes', 'hours', 'days']),
    },
  ],
  fields: FIELDS,
  tracks: [
    { id: 'wounds', label: 'Wounds', short: 'Wounds', rising: true },
    { id: 'resolve', label: 'Resolve', short: 'Resolve', refresh: 'session' },
    { id: 'recovery', label: 'Daily recovery', short: 'Recover', refresh: 'day' },
  ],
  conditions: [
    { id: 'broken', label: 'Broken', text: 'Has fled or given up, and is out of the fight.', endsWithFight: true },
    {
      id: 'falling',
      label: 'Last action',
      text: 'Killed by someone who acted at the same moment, and so still acts this round.',
      endsWithFight: true,
    },
  ],
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};
