import type { Character } from '../../../shared/character.ts';
import type { Row, Values } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { GM, total } from '../../engine/ask.ts';
import { quoting } from '../../engine/constants.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { partyOf, hasCondition, type Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import { closeIn, newRow, rowsOfHorde, setRows } from './horde.ts';
import { MEDIUM, rangeId, rangeOf } from './ranges.ts';
import { isUp, isZombie } from './sheet.ts';
import { stateOf, type State } from './state.ts';

const HORDE = 'The horde';
const MOST_AT_ONCE = 500;

export function walkers({ scene }: Play<State>, count: number, range: number, name = 'Walker'): Row[] {
  const toughness = constant(scene.options, 'walker_wounds');
  return Array.from({ length: Math.min(count, MOST_AT_ONCE) }, () => newRow(name, { toughness }, range));
}

export function arrivalRange({ scene }: Play<State>): number {
  return rangeOf(scene.setting.arrival);
}

export function gather(creature: Character, count: number): Pick<Character, 'name' | 'sheet'> | null {
  if (!isZombie(creature)) return null;
  const zombies = Array.from({ length: count }, () => newRow(creature.name, creature.sheet, MEDIUM));
  return { name: HORDE, sheet: { ...creature.sheet, zombies, slain: 0 } };
}

function isHorde(fighter: Fighter): boolean {
  return isZombie(fighter) && fighter.role === 'extra' && !hasCondition(fighter, 'dead');
}

/** Gives zombies that enter a fight their rows and their range. They swell their side's horde, if it has one. */
export function muster(play: Play<State>, id: number): void {
  const { waiting } = play.fight.state;
  const summoned = waiting.length > 0 && play.fighter(id).role === 'extra';
  if (summoned) {
    play.setSheet(id, { zombie: true });
    play.setState({ waiting: [] });
  }
  const newcomer = play.fighter(id);
  if (!isZombie(newcomer)) return;
  const range = arrivalRange(play);
  const own = rowsOfHorde(newcomer).map((row) => ({ ...row, range: rangeId(range) }));
  const unmustered = own.length === 0 && numberIn(newcomer.sheet, 'slain') === 0;
  const rows = summoned ? waiting : unmustered ? [newRow(newcomer.name, newcomer.sheet, range)] : own;

  const horde = play.scene.fighters.find((other) => isHorde(other) && other.side === newcomer.side);
  if (horde && horde !== newcomer && isHorde(newcomer)) {
    setRows(play, horde.id, [...rowsOfHorde(horde), ...rows]);
    setRows(play, id, []);
    play.effects.push({ kind: 'dismiss', id });
  } else {
    setRows(play, id, rows);
  }
  closeIn(play);
}

/** Adds zombies to the horde, or brings one in on a side of its own. */
export function summon(play: Play<State>, rows: Row[]): void {
  if (rows.length === 0) return;
  const { fighters } = play.scene;
  const horde = fighters.find(
    (fighter) =>
      isHorde(fighter) && !fighters.some((other) => partyOf(play.scene, other) !== null && other.side === fighter.side),
  );
  if (horde) {
    const from = rowsOfHorde(horde).length;
    setRows(play, horde.id, [...rowsOfHorde(horde), ...rows]);
    play.ask.step({ kind: 'changed', label: 'Zombies', from, to: from + rows.length });
    return closeIn(play);
  }
  const { waiting } = play.fight.state;
  if (waiting.length === 0) play.effects.push({ kind: 'bringIn', name: HORDE, count: 1, side: 'The dead' });
  play.setState({ waiting: [...waiting, ...rows] });
}

export const noiseDie = (options: Values): string => `d${constant(options, 'noise_die')}`;

export function answerNoise(play: Play<State>, modifier = 0): void {
  const { ask } = play;
  const line = ask.line('check', 'The noise carries');
  const dice = noiseDie(play.scene.options);
  const roll = ask.roll('noise', { label: 'Zombies drawn by the noise', owner: GM, dice, read: total });
  const count = modifier === 0 ? roll : ask.equals('zombies', roll + ask.plus('modifier', modifier), { atLeast: 0 });
  const drawn = walkers(play, count, arrivalRange(play));
  line.text = `The noise draws ${counted(drawn.length, 'walker')}, at ${rangeId(arrivalRange(play))} range`;
  play.setState({ noisy: false });
  summon(play, drawn);
}

export const makeNoise: Action<State> = {
  id: 'noise',
  label: 'Make a noise',
  ...quoting((options) => ({
    text: `A shout, an engine, breaking glass: a ${noiseDie(options)} of zombies arrives as the round ends.`,
  })),
  group: 'Noise',
  tactic: 'other',
  when: ['free'],
  offered: (scene, actor) => isUp(actor, scene.options) && !stateOf(scene).noisy,
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} makes a noise`);
    play.setState({ noisy: true });
  },
};

export const drawZombies: Action<State> = {
  id: 'draw',
  label: 'Draw zombies now',
  ...quoting((options) => ({
    text: `A ${noiseDie(options)} of walkers arrives at once, in place of any that this round’s noise would bring.`,
  })),
  group: 'Noise',
  tactic: 'other',
  when: ['free'],
  inputs: () => [{ id: 'modifier', label: 'Modifier', kind: 'number', default: 0, min: -6, max: 100 }],
  run: (play, { inputs }) => answerNoise(play, numberIn(inputs, 'modifier')),
};
