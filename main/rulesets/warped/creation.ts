import type { Field, Item, Row, RulesetInfo, Values } from '../../../shared/ruleset.ts';
import type { Review } from '../../../shared/views/characters.ts';
import { counted, numeral, signed } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import type { CreationWay } from '../../engine/ruleset.ts';
import { numberIn, picksIn, rowsIn, textIn } from '../../engine/values.ts';
import { ARCHETYPES, type Archetype } from './archetypes.ts';
import { constant } from './constants.ts';
import { ARMOUR_SKILLS } from './gear.ts';
import { INFO, traitFields } from './info.ts';
import { LEANINGS } from './ratings.ts';
import { scaleOf } from './scale.ts';
import { costOfRank, highestRank, isNamed, MANEUVERING, skill, SKILLS } from './skills.ts';
import type { State } from './state.ts';

const BONUSES = { least: -2, most: 5, shared: 4 };
const CONSTITUTION = { least: 3, most: 18 };

/** A character as the forms describe one. `freeArmour` names the skill that has `free` ranks, if any does. */
type Build = { level: number; skills: Row[]; freeArmour: string; free: number; scale: number };

function freeRanks(row: Row, { freeArmour, free, scale }: Build): number {
  return freeArmour && isNamed(row, freeArmour) ? free * scale : 0;
}

function pointsLeft(build: Build, options: Values): number {
  const budget = numberIn(options, 'firstPoints') + (build.level - 1) * numberIn(options, 'levelPoints');
  return build.skills.reduce((left, row) => {
    const bought = Math.max(0, numberIn(row, 'rank') - freeRanks(row, build));
    return left - Math.ceil((bought * costOfRank(row)) / build.scale);
  }, budget);
}

function buildOf(values: Values, options: Values): Build {
  const freeArmour = ARMOUR_SKILLS.find((name) => name === values.freeArmour) ?? '';
  const listed = rowsIn(values, 'skills');
  const lacking = freeArmour && !listed.some((row) => isNamed(row, freeArmour));
  const skills = lacking ? [...listed, skill(freeArmour, 0, 'primary', 'quite narrow')] : listed;
  const free = constant(options, 'free_armour_ranks');
  const build = { level: numberIn(values, 'level'), skills, freeArmour, free, scale: scaleOf(options) };
  return {
    ...build,
    skills: skills.map((row) => ({ ...row, rank: Math.max(numberIn(row, 'rank'), freeRanks(row, build)) })),
  };
}

function skillFaults(build: Build): string[] {
  return build.skills.flatMap((row, at) => {
    const name = textIn(row, 'name').trim();
    const highest = Math.max(highestRank(row, build.level) * build.scale, freeRanks(row, build));
    if (!name) return 'A skill has no name.';
    if (build.skills.findIndex((other) => isNamed(other, name)) < at) return `${name} is listed twice.`;
    if (numberIn(row, 'rank') <= highest) return [];
    return `${name} is ${textIn(row, 'emphasis')}, so at level ${build.level} it stops at ${highest}.`;
  });
}

function traitFaults(values: Values, scale: number): string[] {
  const within = (label: string, { least, most }: { least: number; most: number }): string[] => {
    const value = numberIn(values, label.toLowerCase());
    const fits = value >= least * scale && value <= most * scale;
    return fits ? [] : [`${label} runs from ${numeral(least * scale)} to ${most * scale}.`];
  };
  const sum = numberIn(values, 'will') + numberIn(values, 'strength');
  const shared = BONUSES.shared * scale;
  return [
    ...within('Will', BONUSES),
    ...within('Strength', BONUSES),
    ...within('Constitution', CONSTITUTION),
    ...(sum > shared ? [`Will and Strength may come to ${signed(shared)} together, not ${signed(sum)}.`] : []),
  ];
}

function review(values: Values, options: Values): Review {
  const build = buildOf(values, options);
  const left = pointsLeft(build, options);
  const overspent = left < 0 ? [`The skills cost ${counted(-left, 'point')} more than level ${build.level} has.`] : [];
  return {
    summary: left < 0 ? `${counted(-left, 'skill point')} too many` : `${counted(left, 'skill point')} left`,
    faults: [...new Set([...traitFaults(values, build.scale), ...skillFaults(build), ...overspent])],
  };
}

function gearNamed({ gear }: RulesetInfo, names: string[]): Item[] {
  const items = names.flatMap((name) => gear.find((item) => item.name === name) ?? []);
  const held = items.find(({ kind }) => kind === 'weapon');
  return items.map((item) => ({ ...item, equipped: item === held || item.kind === 'armour' }));
}

function write(play: Play<State>, id: number, traits: Values, build: Build, gear: string[]): void {
  const points = Math.max(0, pointsLeft(build, play.scene.options));
  play.setSheet(id, { ...traits, level: build.level, skills: build.skills, points });
  play.update(id, { items: gearNamed(play.info, gear) });
  const ranks = build.skills.map((row) => `${textIn(row, 'name')} ${numberIn(row, 'rank')}`);
  play.ask.step({ kind: 'note', text: [...ranks, `${counted(points, 'skill point')} left`].join(', ') });
}

/** Raises each skill as far as it goes, in turn, while the points last. */
function spendAll(build: Build, options: Values): Build {
  let left = pointsLeft(build, options);
  const skills = build.skills.map((row) => {
    const held = numberIn(row, 'rank') / build.scale;
    const ranks = Math.max(0, Math.min(highestRank(row, build.level) - held, Math.floor(left / costOfRank(row))));
    left -= ranks * costOfRank(row);
    return { ...row, rank: (held + ranks) * build.scale };
  });
  return { ...build, skills: skills.filter(({ rank }) => rank > 0) };
}

function fromArchetype(play: Play<State>, id: number, archetype: Archetype, values: Values): void {
  const { ask } = play;
  const { options } = play.scene;
  const scale = scaleOf(options);
  const outfits = archetype.outfits.map((names, at) => ({ id: String(at), label: names.join(', ') }));
  const outfit = ask.choose('outfit', { label: 'What do they carry?', options: outfits, default: '0' });
  const gear = archetype.outfits[Number(outfit)] ?? [];
  const arts = new Map(
    gearNamed(play.info, gear)
      .filter(({ kind }) => kind === 'weapon' || kind === 'spell')
      .map(
        ({ kind, values: item }) => [textIn(item, 'skill'), kind === 'spell' ? 'broad' : 'somewhat narrow'] as const,
      ),
  );
  const skills = [...[...arts].map(([name, breadth]) => skill(name, 0, 'primary', breadth)), ...archetype.skills];
  const build = buildOf({ level: numberIn(values, 'level'), skills, freeArmour: archetype.freeArmour ?? '' }, options);
  const traits = {
    archetype: archetype.name,
    temperament: textIn(values, 'temperament'),
    will: archetype.will * scale,
    strength: archetype.strength * scale,
    constitution: archetype.constitution * scale,
  };
  write(play, id, traits, spendAll(build, options), gear);
}

const ARCHETYPE_CHOICES = ARCHETYPES.map(({ name, text }) => ({ id: name, label: name, text }));

const quickly: CreationWay<State> = {
  id: 'archetype',
  label: 'From an archetype',
  text: 'Pick a calling and a level, and the skill points are spent for you.',
  fields: () => [
    { id: 'archetype', label: 'Archetype', kind: 'choice', default: 'Warrior', options: ARCHETYPE_CHOICES },
    ...traitFields(1)
      .filter(({ id }) => id === 'level' || id === 'temperament')
      .map(({ group: _group, ...field }) => field),
  ],
  run(play, id, values) {
    const archetype = ARCHETYPES.find(({ name }) => name === values.archetype);
    play.ask.line('edit', `${play.fighter(id).name} is made`);
    if (archetype) fromArchetype(play, id, archetype, values);
  },
};

function buyingFields(options: Values, info = INFO): Field[] {
  const scale = scaleOf(options);
  const usual = [skill('Swords', 4 * scale), skill(MANEUVERING, 3 * scale, 'secondary', 'normal')];
  const kinds = ARMOUR_SKILLS.map((name) => ({ id: name, label: name }));
  const gear = info.gear.map(({ name, values }) => ({ id: name, label: name, text: textIn(values, 'skill') }));
  const sword = gear.flatMap(({ id }) => (id === 'Sword' ? id : []));
  return [
    ...traitFields(scale),
    { ...SKILLS, label: 'Ranks bought', default: usual },
    {
      id: 'freeArmour',
      label: 'Free ranks in',
      hint: 'For an archetype that may wear any armour.',
      group: 'Skills',
      kind: 'choice',
      default: 'none',
      options: [{ id: 'none', label: 'No armour' }, ...kinds],
    },
    { id: 'gear', label: 'Carried', group: 'Gear', kind: 'picks', default: sword, options: gear },
  ];
}

const byPoints: CreationWay<State> = {
  id: 'points',
  label: 'Buy skills',
  text: 'Each rank costs its emphasis times its breadth, up to the highest that the level allows.',
  fields: buyingFields,
  review,
  run(play, id, values) {
    const { freeArmour: _free, gear: _gear, ...traits } = values;
    play.ask.line('edit', `${play.fighter(id).name} is made`);
    write(play, id, traits, buildOf(values, play.scene.options), picksIn(values, 'gear'));
  },
};

export const CREATION = [byPoints, quickly];

export function createAtRandom(play: Play<State>, id: number): void {
  const { ask } = play;
  ask.line('roll', `${play.fighter(id).name} is rolled up`);
  const levels = ['1', '2', '3', '4'].map((level) => ({ id: level, label: `level ${level}` }));
  const archetype = ask.choose('archetype', { label: 'Archetype', options: ARCHETYPE_CHOICES, default: 'Warrior' });
  const level = Number(ask.choose('level', { label: 'Level', options: levels, default: '1' }));
  const temperament = ask.choose('temperament', { label: 'Temperament', options: LEANINGS, default: 'balanced' });
  const picked = ARCHETYPES.find(({ name }) => name === archetype);
  if (picked) fromArchetype(play, id, picked, { level, temperament });
}
