import type { Choice, Field, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import type { Review } from '../../../shared/views/characters.ts';
import { total } from '../../engine/ask.ts';
import { gearChoices, offering } from '../../engine/choices.ts';
import type { Play } from '../../engine/play.ts';
import type { CreationWay } from '../../engine/ruleset.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { ARCHETYPES, DETECTIVE, sheetOf } from './archetypes.ts';
import { constant } from './constants.ts';
import { outfit } from './gear.ts';
import { ATTRIBUTE_FIELDS, ATTRIBUTES, DISTINCTIONS, INFO, SKILLS, STUNT_BONUS, STUNTS } from './info.ts';
import type { State } from './order.ts';
import { sameName, skillRows, skillWith, stuntFault, weaponInHand } from './ratings.ts';

const SCORES = { lowest: 5, highest: 13 };

type Limits = typeof SCORES & Record<'points' | 'adds' | 'addsEach' | 'stunts' | 'distinctions', number>;

export function limitsUnder(options: Values): Limits {
  return {
    ...SCORES,
    points: constant(options, 'attribute_points'),
    adds: constant(options, 'skill_adds'),
    addsEach: constant(options, 'most_adds'),
    stunts: constant(options, 'most_stunts'),
    distinctions: constant(options, 'most_distinctions'),
  };
}

const NONE = 'none';

const choicesOf = ({ gear }: RulesetInfo, kind: string): Choice[] => [
  ...gearChoices(gear.filter((item) => item.kind === kind)),
  { id: NONE, label: 'None' },
];

const gearField = (info: RulesetInfo, kind: string, label: string, usual: string): Field => ({
  id: kind,
  label,
  group: 'Gear',
  kind: 'choice',
  ...offering(choicesOf(info, kind), usual),
});

const gearFields = (info = INFO): Field[] => [
  gearField(info, 'weapon', 'Weapon', 'Pistol'),
  gearField(info, 'armour', 'Armour', NONE),
];

const gearIn = (values: Values): string[] => [textIn(values, 'weapon'), textIn(values, 'armour')];

function attributeFaults(values: Values): string[] {
  return ATTRIBUTES.flatMap(({ id, label }) => {
    const score = numberIn(values, id);
    const fits = score >= SCORES.lowest && score <= SCORES.highest;
    return fits ? [] : `${label} must be from ${SCORES.lowest} to ${SCORES.highest}, not ${score}.`;
  });
}

function skillFaults(values: Values, limits: Limits): string[] {
  const rows = rowsIn(values, 'skills');
  return rows.flatMap((row, at) => {
    const name = textIn(row, 'name').trim();
    if (!name) return 'Every skill needs a name.';
    if (rows.findIndex((other) => sameName(textIn(other, 'name'), name)) < at) return `${name} is listed twice.`;
    return numberIn(row, 'adds') > limits.addsEach ? `${name} can start with at most ${limits.addsEach} adds.` : [];
  });
}

function talentFaults(values: Values, limits: Limits): string[] {
  const [stunts, distinctions] = [rowsIn(values, 'stunts'), rowsIn(values, 'distinctions')];
  const blank = (row: Values, id: string): boolean => textIn(row, id).trim() === '';
  const faults = [
    stunts.length > limits.stunts && `A new lead has at most ${limits.stunts} Stunts.`,
    ...stunts.map((row) => {
      const skill = textIn(row, 'skill').trim();
      if (!skill) return 'Every Stunt needs its one skill.';
      const isTooGood = numberIn(row, 'bonus') > STUNT_BONUS;
      return stuntFault(values, skill) ?? (isTooGood && `A new Stunt gives at most +${STUNT_BONUS}.`);
    }),
    distinctions.length > limits.distinctions && `A new character has at most ${limits.distinctions} Distinctions.`,
    distinctions.some((row) => blank(row, 'name') || blank(row, 'area')) &&
      'Every Distinction needs a name, and its one area of use.',
  ];
  return faults.filter((fault) => fault !== false);
}

function review(values: Values, options: Values): Review {
  const limits = limitsUnder(options);
  const points = ATTRIBUTES.reduce((sum, { id }) => sum + numberIn(values, id), 0);
  const adds = rowsIn(values, 'skills').reduce((sum, row) => sum + numberIn(row, 'adds'), 0);
  const faults = [
    ...(points > limits.points ? [`The attributes come to ${points}, and a lead has ${limits.points} points.`] : []),
    ...attributeFaults(values),
    ...(adds > limits.adds ? [`The skill adds come to ${adds}, and a lead has ${limits.adds}.`] : []),
    ...skillFaults(values, limits),
    ...talentFaults(values, limits),
  ];
  const summary = `${points} of ${limits.points} attribute points, ${adds} of ${limits.adds} skill adds`;
  return { summary, faults: [...new Set(faults)] };
}

function become(play: Play<State>, id: number, sheet: Values, gear: string[]): void {
  play.setSheet(id, sheet);
  play.update(id, { items: outfit(gear, play.info.gear) });
}

const POINT_FIELDS: Field[] = [
  ...ATTRIBUTE_FIELDS.map((field): Field => (field.kind === 'number' ? { ...field, default: 9 } : field)),
  { ...SKILLS, default: skillRows({ Firearms: 5, Unarmed: 4, Dodge: 5 }) },
  STUNTS,
  DISTINCTIONS,
];

const byPoints: CreationWay<State> = {
  id: 'points',
  label: 'A lead, by points',
  text: 'Share out attribute points and skill adds, then name Stunts and Distinctions.',
  fields: (_options, info) => [...POINT_FIELDS, ...gearFields(info)],
  review,
  run(play, id, values) {
    play.ask.line('edit', `${play.fighter(id).name} is cast as a lead`);
    const chosen = POINT_FIELDS.map((field) => [field.id, values[field.id] ?? field.default] as const);
    become(play, id, { ...Object.fromEntries(chosen), lead: true }, gearIn(values));
  },
};

const ARCHETYPE_CHOICES = ARCHETYPES.map(({ id, label, text }) => ({ id, label, text }));

function castLead(play: Play<State>, id: number, wanted: string): void {
  const archetype = ARCHETYPES.find((other) => other.id === wanted) ?? DETECTIVE;
  become(play, id, { ...sheetOf(archetype), lead: true }, archetype.gear);
}

const byArchetype: CreationWay<State> = {
  id: 'archetype',
  label: 'A lead, ready made',
  text: 'Start from a stock part, and change the sheet later.',
  fields: () => [{ id: 'archetype', label: 'Part', kind: 'choice', default: DETECTIVE.id, options: ARCHETYPE_CHOICES }],
  run(play, id, values) {
    play.ask.line('edit', `${play.fighter(id).name} is cast as a ${textIn(values, 'archetype')}`);
    castLead(play, id, textIn(values, 'archetype'));
  },
};

const TRAINED = { id: 'trained', label: 'Trained', score: 8, adds: 4, morale: 2 };
export const GRADES = [
  { id: 'rabble', label: 'Rabble', score: 7, adds: 2, morale: 1 },
  TRAINED,
  { id: 'elite', label: 'Elite', score: 10, adds: 6, morale: 4 },
];

const GRADE_CHOICES = GRADES.map(({ id, label, score, adds, morale }) => ({
  id,
  label,
  text: `Attributes ${score}, ${adds} adds to fight, Morale ${morale}.`,
}));

function castExtra(play: Play<State>, id: number, values: Values): void {
  const { score, adds, morale } = GRADES.find((grade) => grade.id === values.grade) ?? TRAINED;
  play.update(id, { items: outfit(gearIn(values), play.info.gear) });
  const skills = { [skillWith(weaponInHand(play.fighter(id)))]: adds, Dodge: adds, Intimidate: adds / 2 };
  play.setSheet(id, { ...sheetOf({ scores: ATTRIBUTES.map(() => score), skills }), lead: false, morale, resolve: 0 });
}

const asExtra: CreationWay<State> = {
  id: 'extra',
  label: 'An extra',
  text: 'One of the crowd, with Morale and no Resolve.',
  fields: (_options, info) => [
    { id: 'grade', label: 'Grade', kind: 'choice', default: TRAINED.id, options: GRADE_CHOICES },
    ...gearFields(info),
  ],
  run(play, id, values) {
    const { name, role } = play.fighter(id);
    if (role === 'pc') play.ask.forbid('A player character is always a lead.');
    play.ask.line('edit', `${name} is cast as an extra`);
    castExtra(play, id, values);
  },
};

export const CREATION = [byPoints, byArchetype, asExtra];

/** Moves single points from one attribute to another, so that the sheet stays legal. */
function vary(play: Play<State>, id: number): void {
  const pick = (among: Choice[]): string => {
    const request = { label: 'Attribute', owner: ownerOf(play.fighter(id)), dice: `d${among.length}`, read: total };
    return among[play.ask.roll('attribute', request) - 1]?.id ?? 'spirit';
  };
  for (let moved = 0; moved < 3; moved++) {
    const score = (attribute: string): number => numberIn(play.fighter(id).sheet, attribute);
    const from = pick(ATTRIBUTES.filter((attribute) => score(attribute.id) > SCORES.lowest));
    const to = pick(ATTRIBUTES.filter((attribute) => attribute.id !== from && score(attribute.id) < SCORES.highest));
    play.setSheet(id, { [from]: score(from) - 1, [to]: score(to) + 1 });
  }
}

/** An individual is a lead, and a bestiary entry an extra. */
export function createAtRandom(play: Play<State>, id: number): void {
  const { name, role } = play.fighter(id);
  const choose = (label: string, options: Choice[]): string =>
    play.ask.choose(label, { label, options, default: options[0]?.id ?? '' });
  play.ask.line('roll', `${name} is rolled up`);
  if (role === 'template') {
    const weapons = choicesOf(play.info, 'weapon').filter((choice) => choice.id !== NONE);
    const grade = choose('Grade', GRADE_CHOICES);
    castExtra(play, id, { grade, weapon: weapons.length > 0 ? choose('Weapon', weapons) : NONE });
  } else {
    castLead(play, id, choose('Part', ARCHETYPE_CHOICES));
  }
  vary(play, id);
}
