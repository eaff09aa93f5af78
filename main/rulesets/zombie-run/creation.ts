import type { Choice, Values } from '../../../shared/ruleset.ts';
import type { Review } from '../../../shared/views/characters.ts';
import { counted, listed, numeral } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import type { CreationWay } from '../../engine/ruleset.ts';
import { ownerOf } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { ATTRIBUTES, BREED, CONFLICT, labelOf, PATIENCE, RATINGS, SKILLS, TOP_RANK, TRAITS } from './info.ts';
import { rollGear } from './starting-gear.ts';
import type { State } from './state.ts';

const CAP = 3;
const SKILL_CAP = 4;
const ROLL_AGAIN: Choice = { id: 'again', label: 'Roll again' };

function review(values: Values, options: Values): Review {
  const [points, perRank] = [constant(options, 'build_points'), constant(options, 'attribute_cost')];
  const sum = (ratings: Choice[]): number => ratings.reduce((all, { id }) => all + numberIn(values, id), 0);
  const above = (ratings: Choice[], cap: number): string[] =>
    ratings.filter(({ id }) => numberIn(values, id) > cap).map(({ label }) => label);
  const spent = perRank * (sum(ATTRIBUTES) - ATTRIBUTES.length) + sum(SKILLS) + sum(TRAITS);
  const [attributes, skills, masteries] = [above(ATTRIBUTES, CAP), above(SKILLS, CAP), above(SKILLS, SKILL_CAP)];
  const faults = [
    spent > points && `That costs ${spent} points, and there are only ${points}.`,
    attributes.length > 1 && `Only one attribute may start above ${CAP}, not ${listed(attributes)}.`,
    skills.length > 2 && `Only two skills may start above ${CAP}, not ${listed(skills)}.`,
    masteries.length > 0 && `No skill may start above ${SKILL_CAP}: lower ${listed(masteries)}.`,
  ];
  const standing =
    spent > points ? `${counted(spent - points, 'point')} over` : `${counted(points - spent, 'point')} left`;
  return {
    summary: `${numeral(spent)} of ${points} spent: ${standing}`,
    faults: faults.filter((fault) => fault !== false),
  };
}

function die(play: Play<State>, id: number, label: string): number {
  return play.ask.roll(label, { label, caption: label, owner: ownerOf(play.fighter(id)), dice: 'd6', read: total });
}

function pick({ ask }: Play<State>, label: string, options: Choice[]): string {
  return ask.choose('pick', { label, options, default: options[0]?.id ?? '' });
}

function raise(play: Play<State>, id: number, rating: string, by: number): void {
  const from = numberIn(play.fighter(id).sheet, rating);
  play.setSheet(id, { [rating]: from + by });
  play.ask.step({ kind: 'changed', label: labelOf(rating), from, to: from + by });
}

function rollAttributes(play: Play<State>, id: number): void {
  play.ask.line('roll', `${play.fighter(id).name}’s attributes`);
  for (const { id: attribute, label } of ATTRIBUTES) {
    const roll = die(play, id, label);
    play.setSheet(id, { [attribute]: Math.min(roll, TOP_RANK) });
    if (roll === 6) raise(play, id, pick(play, `${label} rolled a 6. Which trait gains 1?`, TRAITS), 1);
    if (roll === 1) raise(play, id, pick(play, `${label} rolled a 1. Which trait loses 1?`, TRAITS), -1);
  }
}

function drawSkills(play: Play<State>, id: number, name: string, group: Choice[], count: number): Choice[] {
  const drawn: Choice[] = [];
  while (drawn.length < count) {
    const left = group.filter((skill) => !drawn.includes(skill));
    const rolled = group[die(play, id, `${name} skill`) - 1];
    let picked = rolled?.id ?? pick(play, `A 6: which ${name} skill?`, left);
    if (rolled && drawn.includes(rolled))
      picked = pick(play, `${rolled.label} is a repeat. Roll again, or take which skill?`, [ROLL_AGAIN, ...left]);
    drawn.push(...left.filter((skill) => skill.id === picked));
  }
  return drawn;
}

function rollSkills(play: Play<State>, id: number): void {
  play.ask.line('roll', `${play.fighter(id).name}’s skills`);
  const count = die(play, id, 'Number of skills');
  const divisions = Array.from({ length: count + 1 }, (_unused, patience) => [count - patience, patience])
    .filter((shares) => Math.max(...shares) <= CONFLICT.length)
    .map(([conflict, patience]) => ({ id: String(conflict), label: `${conflict} Conflict, ${patience} Patience` }));
  const question = { label: `How to divide ${counted(count, 'skill')}?`, options: divisions };
  const conflict = Number(play.ask.choose('divide', { ...question, default: String(Math.ceil(count / 2)) }));
  const skills = [
    ...drawSkills(play, id, 'Conflict', CONFLICT, conflict),
    ...drawSkills(play, id, 'Patience', PATIENCE, count - conflict),
  ];
  const ranks = skills.map((skill) => ({ skill, roll: die(play, id, skill.label) }));
  for (const { skill, roll } of ranks) play.setSheet(id, { [skill.id]: Math.min(roll, TOP_RANK) });
  for (const { skill } of ranks.filter(({ roll }) => roll === 6)) {
    const others = SKILLS.filter((other) => numberIn(play.fighter(id).sheet, other.id) < TOP_RANK);
    raise(play, id, pick(play, `${skill.label} rolled a 6. Which other skill gains 1?`, others), 1);
  }
}

function buy(play: Play<State>, id: number, values: Values): void {
  play.setSheet(id, values);
  rollGear(play, id);
}

export function rollUp(play: Play<State>, id: number): void {
  rollAttributes(play, id);
  rollSkills(play, id);
  rollGear(play, id);
}

export const CREATION: CreationWay<State>[] = [
  {
    id: 'points',
    label: 'Point buy',
    text: 'A rank of a skill or a trait costs 1 point. Negative traits pay back.',
    fields: (options) =>
      RATINGS.map((field) =>
        field.id === ATTRIBUTES[0]?.id
          ? { ...field, hint: `Each rank of an attribute costs ${constant(options, 'attribute_cost')}.` }
          : field,
      ),
    review,
    run: buy,
  },
  {
    id: 'rolled',
    label: 'Rolled',
    text: 'The dice give attributes, skills and gear, and you make the choices.',
    run: rollUp,
  },
  {
    id: 'zombie',
    label: 'A kind of zombie',
    text: 'For the bestiary. Any number of them fight as one horde.',
    fields: () => BREED,
    run: (play, id, values) => play.setSheet(id, { ...values, zombie: true }),
  },
];
