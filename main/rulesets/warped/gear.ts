import type { Character } from '../../../shared/character.ts';
import type { Field, Item, ItemKind, Values } from '../../../shared/ruleset.ts';
import { plainChoices } from '../../engine/choices.ts';
import { equipped, gearOf, NATURAL } from '../../engine/gear.ts';
import { OLD_SUPPLIES } from '../../engine/provisions.ts';
import { BODY_FORMS, FORM_IDS, locationsOf } from './bodies.ts';
import { BRAWLING } from './skills.ts';

const AS_FOR_D20 = 'Written as for a d20, whatever the campaign’s dice.';

const flag = (id: string, label: string, hint: string, on = false): Field => ({
  id,
  label,
  hint,
  kind: 'flag',
  default: on,
});

const amount = (id: string, label: string, hint: string, usual = 0): Field => ({
  id,
  label,
  hint,
  kind: 'number',
  default: usual,
  min: 0,
});

const SKILL: Field = { id: 'skill', label: 'Skill', hint: 'By its name on the sheet.', kind: 'text', default: '' };

const UNFAMILIAR: Field = {
  id: 'unfamiliar',
  label: 'Unfamiliar',
  hint: 'Taken off the skill, where that was learnt on something only similar.',
  kind: 'number',
  default: 0,
  min: 0,
  max: 3,
};

const WEAPON_FIELDS: Field[] = [
  amount('potency', 'Potency', AS_FOR_D20, 3),
  SKILL,
  UNFAMILIAR,
  amount('harm', 'Harmed', 'Taken off its potency until it is mended.'),
  flag('parries', 'Parries', 'Its skill is used for defence too.', true),
  flag('crushing', 'Crushing', 'Flexible armour has half its weight against it.'),
  flag('missile', 'Missile', 'Strikes from afar, so it neither makes nor invites a riposte.'),
  NATURAL,
];

const SPELL_FIELDS: Field[] = [
  SKILL,
  amount('difficulty', 'Difficulty', `To channel it. ${AS_FOR_D20}`, 9),
  amount('potency', 'Potency', `The caster’s skill is added. ${AS_FOR_D20}`, 10),
  amount('range', 'Range per Will', 'In strides. Half the caster’s skill is added.', 10),
  amount('radius', 'Radius', 'In strides; 0 for a spell aimed at one target. A third of the caster’s skill is added.'),
  amount('falloff', 'Lost per stride', `Of its potency, from the centre. ${AS_FOR_D20}`),
  {
    id: 'avoided',
    label: 'Defence',
    kind: 'choice',
    default: 'plain',
    options: [
      { id: 'plain', label: 'Plain (1 per 2)' },
      { id: 'reflex', label: 'Reflex (1 per 1)' },
      { id: 'wholly', label: 'All or nothing (2 per 1)' },
    ],
  },
  flag('lightning', 'Lightning', 'When it is aimed, metal armour gives nothing against it.'),
];

export function itemKindsUnder(options: Values): ItemKind[] {
  const places = plainChoices(locationsOf(FORM_IDS, options));
  const armour: Field[] = [
    amount('weight', 'Weight', `The damage that it stops. ${AS_FOR_D20}`, 1),
    amount('coverage', 'Coverage', `How hard it is to get round. ${AS_FOR_D20}`, 1),
    SKILL,
    UNFAMILIAR,
    flag('flexible', 'Flexible', 'Half its coverage in the penalty, and half its weight against crushing.'),
    flag('metal', 'Metal', 'Gives nothing against aimed lightning.'),
    flag('natural', 'Natural', 'Hide or scales, which hinder nothing.'),
    flag('whole', 'Whole body', 'Covers every location.'),
    { id: 'covers', label: 'Covers', kind: 'picks', default: [], options: places },
  ];
  return [
    { id: 'weapon', label: 'Weapon', equipped: 'in hand', fields: WEAPON_FIELDS },
    { id: 'armour', label: 'Armour', equipped: 'worn', several: true, fields: armour },
    { id: 'spell', label: 'Spell', fields: SPELL_FIELDS },
    { id: 'thing', label: 'Other gear', fields: [] },
  ];
}

export const ITEM_KINDS = itemKindsUnder({ bodyForms: BODY_FORMS.default });

const item = gearOf(ITEM_KINDS);
const weapon = (name: string, skill: string, potency: number, more: Values = {}): Item =>
  item(name, 'weapon', { skill, potency, ...more });
const armour = (name: string, skill: string, weight: number, coverage: number, more: Values): Item =>
  item(name, 'armour', { skill, weight, coverage, ...more });

export const ARMOUR_SKILLS = ['Light armour', 'Mail armour', 'Plate armour'] as const;
const [LIGHT, MAIL, PLATE] = ARMOUR_SKILLS;
const TRUNK = ['chest', 'abdomen', 'torso'];
const ARMS = ['left arm', 'right arm'];
const THIGHS = ['left thigh', 'right thigh'];
const MISSILE = { missile: true, parries: false };

export const FISTS = weapon('Unarmed', BRAWLING, 0, { crushing: true, parries: false });

export const GEAR: Item[] = [
  weapon('Sword', 'Swords', 4),
  weapon('Greatsword', 'Swords', 6),
  weapon('Dagger', 'Knives', 2),
  weapon('Axe', 'Axes', 5),
  weapon('Mace', 'Clubs', 4, { crushing: true }),
  weapon('Club', 'Clubs', 3, { crushing: true }),
  weapon('Spear', 'Polearms', 4),
  weapon('Staff', 'Polearms', 2, { crushing: true }),
  weapon('Bow', 'Bows', 4, MISSILE),
  weapon('Sling', 'Slings', 2, { ...MISSILE, crushing: true }),
  armour('Padded coat', LIGHT, 1, 3, { flexible: true, covers: [...TRUNK, ...ARMS, ...THIGHS] }),
  armour('Leather jerkin', LIGHT, 2, 2, { flexible: true, covers: TRUNK }),
  armour('Leather suit', LIGHT, 2, 4, { flexible: true, covers: [...TRUNK, ...ARMS, ...THIGHS] }),
  armour('Mail hauberk', MAIL, 3, 4, { flexible: true, metal: true, covers: [...TRUNK, ...ARMS, ...THIGHS] }),
  armour('Helm', MAIL, 3, 1, { metal: true, covers: ['head'] }),
  armour('Shield', LIGHT, 3, 1, { covers: ['left arm'] }),
  armour('Breastplate', PLATE, 5, 2, { metal: true, covers: TRUNK }),
  armour('Greaves', PLATE, 4, 1, { metal: true, covers: ['left calf', 'right calf'] }),
  armour('Full plate', PLATE, 5, 5, { metal: true, whole: true }),
  item('Fireball', 'spell', { skill: 'Pyromancy', potency: 33, radius: 10, falloff: 3, avoided: 'reflex' }),
  item('Ember dart', 'spell', { skill: 'Pyromancy', difficulty: 7, potency: 9, range: 5 }),
  item('Forked bolt', 'spell', {
    skill: 'Stormcraft',
    difficulty: 11,
    potency: 28,
    avoided: 'wholly',
    lightning: true,
  }),
  item('Healer’s satchel', 'thing'),
  ...Object.keys(OLD_SUPPLIES).map((name) => item(name, 'thing')),
];

export function inHand(character: Character): Item {
  return equipped(character, 'weapon') ?? FISTS;
}
