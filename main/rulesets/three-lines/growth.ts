import type { Choice, Field, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import type { Review } from '../../../shared/views/characters.ts';
import { capitalised, counted, listed } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import { choicesIn, gearChoices, offering } from '../../engine/choices.ts';
import { takeMilestone } from '../../engine/milestones.ts';
import type { Play } from '../../engine/play.ts';
import type { Action, CreationWay } from '../../engine/ruleset.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { ATTRIBUTE_CHOICES, ATTRIBUTES, bcbOf, levelOf } from './attributes.ts';
import { classesUnder, classNamed } from './classes.ts';
import { constant } from './constants.ts';
import { followLevel, gainHitDice } from './hit-dice.ts';
import { INFO, SECONDARY } from './info.ts';
import { sumOf } from './vitals.ts';

const BLAST = 'Elemental blast';
const NONE = { id: 'none', label: 'None' };

/** Nobody begins with a magic weapon or a sabre. A blast comes with the class. */
function startingGear({ gear }: RulesetInfo, kind: string): Choice[] {
  const plain = gear.filter((item) => item.kind === kind && item.values.magic !== true && item.values.sabre !== true);
  return gearChoices(plain);
}

function classFields(options: Values): Field[] {
  const classes = classesUnder(options).map(({ id, label }) => ({ id, label }));
  return [
    { id: 'class', label: 'Class', kind: 'choice', default: 'skirmisher', options: classes },
    SECONDARY,
    { id: 'level', label: 'Level', kind: 'number', default: 1, min: 1, max: 20 },
  ];
}

function outfitFields(info = INFO): Field[] {
  const piece = (id: string, label: string, usual: string, ...more: Choice[]): Field => ({
    id,
    label,
    group: 'Gear',
    kind: 'choice',
    ...offering([...more, ...startingGear(info, id)], usual),
  });
  return [
    piece('weapon', 'Weapon', 'Sword'),
    piece('armour', 'Armour', 'Leather', NONE),
    piece('shield', 'Shield', NONE.id, NONE),
    {
      id: 'spells',
      label: 'Lesser spells',
      group: 'Spells',
      kind: 'picks',
      default: [],
      options: choicesIn(info.fields, 'spells'),
    },
  ];
}

function reviewClass(values: Values, options: Values): Review {
  const { label, die, primary, secondaries, casts } = classNamed(values, options);
  const allowed = listed(secondaries.map(capitalised), 'or');
  const faults = [];
  if (values.secondary !== 'best' && !secondaries.some((attribute) => attribute === values.secondary)) {
    faults.push(`${label}: the secondary attribute is ${allowed}, not ${capitalised(textIn(values, 'secondary'))}.`);
  }
  if (!casts && picksIn(values, 'spells').length > 0) faults.push(`${label} is not a class that casts spells.`);
  const second = secondaries.length > 2 ? 'one more' : allowed;
  return { summary: `Each hit die is d${die} + ${capitalised(primary ?? '')} + ${second}.`, faults };
}

function reviewPoints(values: Values, options: Values): Review {
  const { summary, faults } = reviewClass(values, options);
  const points = constant(options, 'score_points');
  const [least, most] = [constant(options, 'lowest_score'), constant(options, 'highest_score')];
  const left = points - sumOf(ATTRIBUTES.map((attribute) => numberIn(values, attribute)));
  for (const { id, label } of ATTRIBUTE_CHOICES) {
    const score = numberIn(values, id);
    if (score >= least && score <= most) continue;
    faults.push(`${label} is ${score}, and a bought score runs from ${least} to ${most}.`);
  }
  if (left < 0) faults.push(`The scores come to ${points - left}, and there are only ${points} points.`);
  return { summary: `${counted(Math.abs(left), 'point')} ${left < 0 ? 'over' : 'left'}. ${summary}`, faults };
}

function rollScores(play: Play, id: number): Values {
  const character = play.fighter(id);
  play.ask.line('roll', `${character.name} is rolled up`);
  const request = { owner: ownerOf(character), dice: '3d6', read: total };
  return Object.fromEntries(
    ATTRIBUTE_CHOICES.map(({ id: key, label }) => [key, play.ask.roll(key, { ...request, label, caption: label })]),
  );
}

function complete(play: Play, id: number, { weapon, armour, shield, ...sheet }: Values): void {
  const { label, casts } = classNamed(sheet, play.scene.options);
  const { gear } = play.info;
  const items = gear
    .filter(({ name }) => [weapon, armour, shield].includes(name))
    .map((item) => ({
      ...item,
      equipped: true,
    }));
  play.update(id, { items: [...items, ...gear.filter(({ name }) => casts && name === BLAST)] });
  play.setSheet(id, sheet);
  const character = play.fighter(id);
  play.ask.line('roll', `${character.name} begins as a level ${levelOf(character)} ${label}`);
  gainHitDice(play, id, 1);
}

export const CREATION: CreationWay[] = [
  {
    id: 'bought',
    label: 'Point buy',
    text: 'Share points among the six scores, with a running total.',
    fields: (options, info) => [
      ...classFields(options),
      ...ATTRIBUTE_CHOICES.map(({ id, label }): Field => ({
        id,
        label,
        group: 'Scores',
        kind: 'number',
        default: 12,
        min: 1,
      })),
      ...outfitFields(info),
    ],
    review: reviewPoints,
    run: complete,
  },
  {
    id: 'rolled',
    label: 'Rolled by the rules',
    text: 'Choose a class and gear, then roll 3d6 for each score in order.',
    fields: (options, info) => [...classFields(options), ...outfitFields(info)],
    review: reviewClass,
    run: (play, id, values) => complete(play, id, { ...values, ...rollScores(play, id) }),
  },
];

export function createAtRandom(play: Play, id: number): void {
  const { info } = play;
  const pick = (label: string, options: Choice[]): string =>
    options.length > 0 ? play.ask.choose(label, { label, ...offering(options) }) : '';
  const sheet = { ...rollScores(play, id), class: pick('Class', classesUnder(play.scene.options)) };
  const outfit: Values = classNamed(sheet, play.scene.options).casts
    ? { weapon: 'Staff', spells: [pick('Spell', choicesIn(info.fields, 'spells'))].filter(Boolean) }
    : { weapon: pick('Weapon', startingGear(info, 'weapon')), armour: pick('Armour', startingGear(info, 'armour')) };
  complete(play, id, { ...sheet, ...outfit });
}

export const advance: Action = {
  id: 'advance',
  label: 'Gain a level',
  text: 'One more hit die, and at each even level one more BCB.',
  tactic: 'other',
  when: ['outside'],
  grows: true,
  run(play, { actor }) {
    const before = play.fighter(actor);
    const level = levelOf(before) + 1;
    play.ask.line('roll', `${before.name} reaches level ${level}`);
    play.setSheet(actor, { level });
    gainHitDice(play, actor, level);
    // The tracks follow their maximums in one move, from the old sheet to the new.
    const { sheet } = play.fighter(actor);
    play.update(actor, { sheet: before.sheet });
    play.reshape(actor, { sheet });
    followLevel(play, before);
    takeMilestone(play, actor);
    const [[, from], [, to]] = [bcbOf(before), bcbOf(play.fighter(actor))];
    if (from !== to) play.ask.step({ kind: 'changed', label: 'BCB', from, to });
  },
};
