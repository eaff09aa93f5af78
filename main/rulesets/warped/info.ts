import type { Field, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import { grouped } from '../../engine/forms.ts';
import { MILESTONE_FIELDS } from '../../engine/milestones.ts';
import { BODY_FORMS, FORMS } from './bodies.ts';
import { CONSTANTS } from './constants.ts';
import { GEAR, ITEM_KINDS, itemKindsUnder } from './gear.ts';
import { LEANINGS } from './ratings.ts';
import { scaleOf } from './scale.ts';
import { SKILLS } from './skills.ts';

/** What creation asks for, and the sheet then holds. */
export function traitFields(scale: number): Field[] {
  return grouped('Traits', [
    { id: 'archetype', label: 'Archetype', kind: 'text', default: '' },
    { id: 'level', label: 'Level', kind: 'number', default: 1, min: 1, max: 100 },
    {
      id: 'will',
      label: 'Will',
      imports: ['WIL modifier', 'WIS modifier'],
      hint: 'A bonus. It keeps the wounded standing.',
      kind: 'number',
      default: 0,
    },
    {
      id: 'strength',
      label: 'Strength',
      imports: ['STR modifier'],
      hint: 'A bonus. It carries armour.',
      kind: 'number',
      default: 0,
    },
    {
      id: 'constitution',
      label: 'Constitution',
      hint: 'A score. In a heroic game only a wound of this size can kill.',
      kind: 'number',
      default: 10 * scale,
      min: 1,
    },
    { id: 'temperament', label: 'Temperament', kind: 'choice', default: 'balanced', options: LEANINGS },
    { id: 'form', label: 'Body form', kind: 'choice', default: 'human', options: FORMS },
  ]);
}

const WOUNDS: Field = {
  id: 'wounds',
  label: 'Wounds',
  harm: true,
  group: 'Wounds',
  shown: 'editing',
  kind: 'list',
  noun: 'wound',
  default: [],
  columns: [
    { id: 'points', label: 'Points', kind: 'number', default: 1, min: 0 },
    { id: 'location', label: 'Location', kind: 'text', default: '' },
    { id: 'cause', label: 'Cause', kind: 'text', default: '' },
    { id: 'survived', label: 'Survived', hint: 'It has been through a death test.', kind: 'flag', default: false },
    { id: 'fresh', label: 'Fresh', shown: 'never', kind: 'flag', default: false },
  ],
};

const LUCK_FIELDS = grouped('Luck', [
  {
    id: 'luck',
    label: 'Offer a Hero Point',
    shown: 'editing',
    kind: 'choice',
    default: 'failed',
    options: [
      { id: 'failed', label: 'After a failed roll' },
      { id: 'grave', label: 'Only against a fall or death' },
      { id: 'always', label: 'After every roll' },
    ],
  },
  { id: 'guardian', label: 'Luck guardian', hint: 'Another player, who spends them.', kind: 'text', default: '' },
]);

function fieldsOn(scale: number): Field[] {
  return [
    WOUNDS,
    ...traitFields(scale),
    {
      id: 'percentile',
      label: 'Written for d100',
      hint: 'Traits, ranks and wounds here are five times those for a d20. Either kind of sheet plays with any dice.',
      group: 'Traits',
      shown: 'editing',
      kind: 'flag',
      default: scale > 1,
    },
    { id: 'maimings', label: 'Maimings', group: 'Traits', kind: 'text', default: '' },
    SKILLS,
    ...grouped('To spend', [
      { id: 'points', label: 'Skill points', kind: 'number', default: 0 },
      {
        id: 'edge',
        label: 'Bonus to next roll',
        hint: 'From a check that set up the next attack, spell or check.',
        shown: 'editing',
        kind: 'number',
        default: 0,
      },
    ]),
    ...LUCK_FIELDS,
    ...MILESTONE_FIELDS,
  ];
}

const OPTIONS: Field[] = [
  ...grouped('Dice', [
    {
      id: 'dice',
      label: 'Dice',
      hint: 'With d100, gear and the rules’ constants count five times over.',
      kind: 'choice',
      default: 'd20',
      options: ['d20', '4d6', 'd100'].map((id) => ({ id, label: id })),
    },
    {
      id: 'openEnded',
      label: 'Open-ended rolls',
      hint: 'The highest possible roll earns another on top.',
      kind: 'flag',
      default: false,
    },
  ]),
  ...grouped('Wounds', [
    {
      id: 'nearMiss',
      label: 'Near miss',
      hint: 'A Damage Tolerance test that fails by this much or less only staggers. Written as for a d20.',
      kind: 'number',
      default: 0,
      min: 0,
      max: 20,
    },
    {
      id: 'heroic',
      label: 'Heroic',
      hint: 'A death test needs one wound that reaches Constitution.',
      kind: 'flag',
      default: false,
    },
  ]),
  ...grouped('Skill points', [
    { id: 'firstPoints', label: 'At level 1', kind: 'number', default: 80, min: 0, max: 10_000 },
    { id: 'levelPoints', label: 'For each later level', kind: 'number', default: 20, min: 0, max: 10_000 },
  ]),
  { id: 'locations', label: 'Hit locations', group: 'Hit locations', kind: 'flag', default: true },
  BODY_FORMS,
  ...CONSTANTS,
];

export const INFO: RulesetInfo = {
  id: 'warped',
  name: 'Warped',
  summary: 'Swords and spells, where any one wound can end a fight and only Will keeps the wounded standing.',
  options: OPTIONS,
  sceneFields: [],
  fields: fieldsOn(1),
  tracks: [{ id: 'hero', label: 'Hero Points', short: 'Hero' }],
  conditions: [
    { id: 'noParry', label: 'Cannot parry', text: 'Defends with Combat Maneuvering.', endsWithFight: true },
    { id: 'defenceless', label: 'Defenceless', text: 'Rolls no defence: it is 0.', endsWithFight: true },
    {
      id: 'fallen',
      label: 'Fallen',
      text: 'Lost their balance. Up again with their next action.',
      endsWithFight: true,
    },
    { id: 'painless', label: 'Ignoring pain', text: 'Takes no penalty from pain, for a while.', endsWithFight: false },
    { id: 'unconscious', label: 'Unconscious', text: 'Failed a Damage Tolerance test.', endsWithFight: false },
    { id: 'coma', label: 'In a coma', text: 'Failed a death test, and lives on unwaking.', endsWithFight: false },
    { id: 'dead', label: 'Dead', text: 'Failed a death test.', endsWithFight: false },
  ],
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};

export function infoUnder(options: Values): Partial<RulesetInfo> {
  return { fields: fieldsOn(scaleOf(options)), itemKinds: itemKindsUnder(options) };
}
