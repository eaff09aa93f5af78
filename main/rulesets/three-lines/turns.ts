import type { Display, Shortcut } from '../../../shared/display.ts';
import { counted, listed, numeral } from '../../../shared/words.ts';
import { total } from '../../engine/ask.ts';
import { fighterChoices } from '../../engine/choices.ts';
import type { Play } from '../../engine/play.ts';
import { NOTING_TURNS } from '../../engine/queue.ts';
import type { Action, FightRules } from '../../engine/ruleset.ts';
import { hasCondition, ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { picksIn } from '../../engine/values.ts';
import { speedOf } from './armour.ts';
import { termOf } from './attributes.ts';
import { constant } from './constants.ts';
import { habits } from './habits.ts';
import { endEncounter, rollForEncounter } from './hit-dice.ts';
import { spaceIn } from './notes.ts';
import {
  earlyIn,
  foesOf,
  INITIAL,
  inOrder,
  isEarly,
  isStanding,
  nextToAct,
  spendTurn,
  stateOf,
  type State,
} from './order.ts';
import { addTerms, mainDice } from './rolls.ts';
import { diceLeft, usesPool } from './vitals.ts';

const surprisedIn = ({ fighters }: Scene): Fighter[] => fighters.filter((one) => hasCondition(one, 'surprised'));

function rollInitiative(play: Play<State>, fighters: Fighter[]): void {
  const { ask, scene } = play;
  ask.line('check', 'Initiative');
  for (const fighter of fighters) {
    const { id, name } = fighter;
    const request = { label: 'Initiative', caption: name, owner: ownerOf(fighter), read: total };
    const rolled = ask.roll(`initiative ${id}`, { ...request, dice: mainDice(scene.options).dice });
    const sum = ask.equals(`initiative total ${id}`, rolled + addTerms(ask, [termOf(fighter, 'agility')]));
    play.setState({ initiative: { ...play.fight.state.initiative, [id]: sum } });
  }
}

function isOpening(scene: Scene<State>): boolean {
  return scene.fight?.round === 1 && stateOf(scene).done.length === 0;
}

function ambushes(scene: Scene<State>): Shortcut[] {
  if (!isOpening(scene) || surprisedIn(scene).length > 0) return [];
  return (scene.fight?.sides ?? []).flatMap(({ id, name }) => {
    const member = scene.fighters.find((fighter) => fighter.side === id && isStanding(scene, fighter));
    if (!member || foesOf(scene, member).length === 0) return [];
    return { label: name, hint: 'This side has a surprise round.', actor: member.id, action: 'surprise' };
  });
}

function displays(scene: Scene<State>): Display[] {
  const shown: Display[] = [];
  const buttons = ambushes(scene);
  if (buttons.length > 0)
    shown.push({ kind: 'list', label: 'Surprise', entries: [{ text: 'Who has it, if anyone?', buttons }] });
  const space = spaceIn(scene);
  if (space) shown.push({ kind: 'facts', label: 'This scene', facts: [{ label: 'A space is', value: space }] });
  return shown;
}

export const fight: FightRules<State> = {
  initial: INITIAL,
  habits,
  roundSeconds: ({ options }) => constant(options, 'round_seconds'),
  order: inOrder,
  turnsSpent: (scene) => stateOf(scene).done,
  displays,

  tags(scene, fighter) {
    if (!isStanding(scene, fighter)) return [];
    const dice = usesPool(fighter, scene.options) ? [`Dice ${diceLeft(fighter, scene.options).join(' · ')}`] : [];
    return [`Init ${numeral(stateOf(scene).initiative[fighter.id] ?? 0)}`, ...dice];
  },

  next(scene) {
    const actor = nextToAct(scene);
    if (!actor) return null;
    const early = isEarly(scene, actor);
    const parts = [surprisedIn(scene).length > 0 && 'Surprise round', early && 'Ranged weapons first'];
    const may = early ? { actor: actor.id, actions: ['attack', 'wait', 'pass'] } : { actor: actor.id };
    return { phase: parts.filter(Boolean).join(' · '), turn: actor.id, may: [may] };
  },

  join(play, id, isDuplicate) {
    if (!isDuplicate) rollForEncounter(play, id);
    if (play.fight.round > 0) rollInitiative(play, [play.fighter(id)]);
  },

  leave: endEncounter,
  ...NOTING_TURNS,

  beginRound(play) {
    play.setState({ done: [], early: null, begun: [] });
    const unplaced = play.scene.fighters.filter(({ id }) => play.fight.state.initiative[id] === undefined);
    if (unplaced.length > 0) rollInitiative(play, unplaced);
  },

  endRound(play) {
    const surprised = surprisedIn(play.scene);
    for (const { id } of surprised) play.removeCondition(id, 'surprised');
    if (surprised.length > 0) play.ask.line('time', 'The surprise is over');
  },
};

export const surprise: Action<State> = {
  id: 'surprise',
  label: 'Take by surprise',
  text: 'Those caught lose this round and are flat-footed, and every attack on them is a surprise attack.',
  group: 'Surprise',
  tactic: 'other',
  when: ['free'],
  offered: (scene, actor) => foesOf(scene, actor).length > 0,
  inputs(scene, actor) {
    const options = fighterChoices(foesOf(scene, actor));
    return [{ id: 'caught', label: 'Caught unawares', kind: 'picks', default: options.map(({ id }) => id), options }];
  },
  blocked: (scene) => (isOpening(scene) ? null : 'A surprise round comes before anyone has acted.'),
  run(play, { inputs }) {
    const caught = picksIn(inputs, 'caught').map((id) => play.fighter(Number(id)));
    play.ask.line('action', `Taken by surprise: ${listed(caught.map(({ name }) => name)) || 'nobody'}`);
    for (const { id } of caught) play.addCondition(id, 'surprised');
  },
};

export const wait: Action<State> = {
  id: 'wait',
  label: 'Wait',
  text: 'Gives up the early shot, to take any action in initiative order.',
  tactic: 'other',
  when: ['turn'],
  offered: isEarly,
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} waits`);
    play.setState({ early: earlyIn(play.scene).filter((id) => id !== actor) });
  },
};

export const pass: Action<State> = {
  id: 'pass',
  label: 'End turn',
  text: 'Moves, talks, or does something that the GM rules on.',
  tactic: 'pass',
  when: ['turn'],
  run(play, { actor }) {
    const fighter = play.fighter(actor);
    const reach = counted(speedOf(fighter, play.scene.options).value, 'space');
    play.ask.line('action', `${fighter.name} ends the turn`);
    play.ask.step({ kind: 'note', text: `may move ${reach}` });
    spendTurn(play, actor);
  },
};
