import type { Field, RulesetInfo, Track, Values } from '../../../shared/ruleset.ts';
import { grouped } from '../../engine/forms.ts';
import { MILESTONE_FIELDS } from '../../engine/milestones.ts';
import { ATTRIBUTE_CHOICES } from './attributes.ts';
import { classesUnder, CLASSLESS } from './classes.ts';
import { conditionsUnder } from './conditions.ts';
import { CONSTANTS } from './constants.ts';
import { GEAR, ITEM_KINDS } from './gear.ts';
import { sceneFieldsUnder } from './notes.ts';
import { OPTIONS } from './options.ts';
import { SPELLS } from './spells.ts';

export const SECONDARY: Field = {
  id: 'secondary',
  label: 'Secondary attribute',
  hint: 'Where the class leaves a choice.',
  kind: 'choice',
  default: 'best',
  options: [{ id: 'best', label: 'The best allowed' }, ...ATTRIBUTE_CHOICES],
};

const editing = (fields: Field[]): Field[] => fields.map((field) => ({ ...field, shown: field.shown ?? 'editing' }));

function hitPointFields({ hitPoints }: Values): Field[] {
  return [
    {
      id: 'hitDice',
      label: 'Hit dice as rolled',
      hint: 'One for each level, before modifiers. A 0, or a missing row, counts as an average roll.',
      kind: 'list',
      noun: 'hit die',
      default: [],
      columns: [{ id: 'face', label: 'Face', kind: 'number', default: 0, min: 0 }],
    },
    {
      id: 'pool',
      label: 'Separate dice for this encounter',
      harm: true,
      shown: hitPoints === 'separate' ? 'editing' : 'never',
      kind: 'list',
      noun: 'die',
      default: [],
      columns: [
        { id: 'value', label: 'Value', kind: 'number', default: 1, min: 1 },
        { id: 'lost', label: 'Lost', kind: 'flag', default: false },
      ],
    },
    {
      id: 'extraHp',
      label: 'Extra hit points',
      shown: hitPoints === 'separate' ? 'never' : 'editing',
      kind: 'number',
      default: 0,
    },
    {
      id: 'encounterHp',
      label: 'Hit points for this encounter',
      harm: true,
      hint: '0 until they are rolled.',
      shown: hitPoints === 'encounter' ? 'editing' : 'never',
      kind: 'number',
      default: 0,
      min: 0,
    },
  ];
}

function choiceFields({ hitPoints }: Values): Field[] {
  return [
    {
      id: 'trust',
      label: 'Trusts the armour',
      kind: 'choice',
      default: 'ask',
      options: [
        { id: 'ask', label: 'Ask at each hit' },
        { id: 'never', label: 'Never' },
        { id: 'always', label: 'Always' },
      ],
    },
    {
      id: 'bestDie',
      label: 'Gives each hit to the best die, unasked',
      shown: hitPoints === 'separate' ? 'editing' : 'never',
      kind: 'flag',
      default: false,
    },
    { id: 'rerollAttacks', label: 'Offer Intrepid on a miss', kind: 'flag', default: true },
  ];
}

function fieldsUnder(options: Values): Field[] {
  const classes = [...classesUnder(options), CLASSLESS].map(({ id, label }) => ({ id, label }));
  const scores = ATTRIBUTE_CHOICES.map(({ id, label }): Field => ({
    id,
    label,
    kind: 'number',
    default: 10,
    min: 1,
    ...(id === 'health' && { imports: [] }),
  }));
  return [
    ...editing([
      ...grouped('Class', [
        { id: 'class', label: 'Class', kind: 'choice', default: CLASSLESS.id, options: classes },
        { id: 'level', label: 'Level', kind: 'number', default: 1, min: 1, max: 100 },
        SECONDARY,
        { id: 'speed', label: 'Base speed', kind: 'number', default: 6, min: 0 },
        { id: 'minion', label: 'Minion', hint: 'Has Wounds, but no hit points.', kind: 'flag', default: false },
        { id: 'hero', label: 'Hero', hint: 'Has Intrepid, as player characters do.', kind: 'flag', default: false },
        { id: 'mortal', label: 'Mortal', hint: 'Liam’s spell takes only mortals.', kind: 'flag', default: true },
      ]),
      ...grouped('Scores', [
        ...scores,
        { id: 'intrepid', label: 'Intrepid a session', kind: 'number', default: 3, min: 0 },
      ]),
      ...grouped('Choices in a fight', choiceFields(options)),
      ...grouped('Hit points', hitPointFields(options)),
      ...grouped('Spells', [
        { id: 'spells', label: 'Lesser spells', kind: 'picks', default: [], options: SPELLS },
        {
          id: 'ownSpells',
          label: 'Other spells',
          kind: 'list',
          noun: 'spell',
          default: [],
          columns: [
            { id: 'name', label: 'Name', kind: 'text', default: '' },
            {
              id: 'rank',
              label: 'Rank',
              kind: 'choice',
              default: 'lesser',
              options: [
                { id: 'lesser', label: 'Lesser' },
                { id: 'formidable', label: 'Formidable' },
              ],
            },
            { id: 'effect', label: 'Effect', kind: 'text', default: '' },
          ],
        },
      ]),
    ]),
    ...MILESTONE_FIELDS,
    { id: 'hazyUntil', label: 'Hazy until', harm: true, shown: 'never', kind: 'number', default: 0 },
  ];
}

const TRACKS: Track[] = [
  { id: 'hp', label: 'Hit points', short: 'HP' },
  { id: 'wounds', label: 'Wounds', short: 'Wounds', glance: true },
  { id: 'intrepid', label: 'Intrepid', short: 'Intrepid', refresh: 'session' },
  { id: 'stamina', label: 'Stamina', short: 'Stamina' },
  { id: 'mana', label: 'Mana', short: 'Mana' },
];

export function infoUnder(options: Values): Pick<RulesetInfo, 'fields' | 'sceneFields' | 'tracks' | 'conditions'> {
  return {
    fields: fieldsUnder(options),
    sceneFields: sceneFieldsUnder(options),
    tracks: TRACKS.filter(({ id }) => id !== 'hp' || options.hitPoints !== 'separate'),
    conditions: conditionsUnder(options),
  };
}

export const INFO: RulesetInfo = {
  id: 'three-lines',
  name: 'Three Lines',
  summary:
    'd20 fantasy in which a blow must pass Defence, hit points and armour to wound. Each line has versions to compare.',
  options: [...OPTIONS, ...CONSTANTS],
  ...infoUnder({}),
  itemKinds: ITEM_KINDS,
  gear: GEAR,
};
