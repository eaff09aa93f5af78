import { counted } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { holds, isActive, stateOf, type State } from './order.ts';
import { isLead } from './ratings.ts';

const NOBODY = 'nobody';

/** As it reads in the middle of a sentence. */
export function factionName({ fight }: Scene<State>, side: string | null): string {
  return fight?.sides.find(({ id }) => id === side)?.name.replace(/^The /, 'the ') ?? NOBODY;
}

/** Counts an attack or interaction that scored as a Press or a Counter, where it is one. */
export function tally(play: Play<State>, actor: Fighter, target: Fighter): void {
  const { presses, counters, seizedIn } = play.fight.state;
  if (actor.side === target.side || seizedIn === play.fight.round) return;
  if (holds(play.scene, actor)) {
    play.setState({ presses: presses + 1 });
    play.ask.step({ kind: 'note', text: 'a Press' });
  } else if (holds(play.scene, target)) {
    play.setState({ counters: counters + 1 });
    play.ask.step({ kind: 'note', text: 'a Counter' });
  }
}

/** How Advantage would move if the round ended now, and why. */
export function drift(scene: Scene<State>): { by: number; because: string } {
  const { presses, counters, seizedIn } = stateOf(scene);
  if (seizedIn === scene.fight?.round) return { by: 0, because: 'just seized' };
  if (presses === 0) return { by: -1, because: 'no Press' };
  if (scene.options.advantage !== 'attack') {
    return counters > 0 ? { by: 0, because: 'Press Countered' } : { by: 1, because: 'Press, no Counter' };
  }
  const because = `${counted(presses, 'Press', 'Presses')}, ${counted(counters, 'Counter')}`;
  return { by: Math.max(0, presses - counters), because };
}

export function shiftAdvantage(play: Play<State>): void {
  const { holder, advantage, seizedIn } = play.fight.state;
  if (holder === null || seizedIn === play.fight.round) return;
  const { ask } = play;
  const { by, because } = drift(play.scene);
  const line = ask.line('check', 'Advantage');
  const sum = ask.figure('Advantage', advantage) + ask.plus('this round', by, [because]);
  const now = Math.max(0, ask.equals('new Advantage', sum, { atLeast: 0 }));
  const moves = now > advantage ? 'rises to' : now < advantage ? 'falls to' : 'stays at';
  line.text = `Advantage for ${factionName(play.scene, holder)} ${moves} +${now}`;
  play.setState({ advantage: now });
}

/** Those whom the holder's Advantage could break. A holder with nobody left in the fight frightens no one. */
export function extrasAtRisk(scene: Scene<State>): Fighter[] {
  const isFeared = scene.fighters.some((fighter) => holds(scene, fighter) && isActive(scene, fighter));
  if (stateOf(scene).holder !== null && !isFeared) return [];
  return scene.fighters.filter((fighter) => !isLead(fighter) && !holds(scene, fighter) && isActive(scene, fighter));
}

export function testMorale(play: Play<State>): void {
  const { holder, advantage } = play.fight.state;
  if (holder === null) return;
  for (const { id, name, sheet } of extrasAtRisk(play.scene)) {
    const morale = numberIn(sheet, 'morale');
    if (advantage <= morale) continue;
    const line = play.ask.line('fall', `${name} breaks`);
    play.ask.step({ kind: 'note', text: `Advantage +${advantage}` });
    const words = { needs: `more than Morale ${morale}`, yes: 'broken', no: 'stands firm' };
    if (play.ask.verdict(`morale ${id}`, true, words)) play.addCondition(id, 'broken');
    else line.text = `${name} stands firm`;
  }
}

export const setInitiative: Action<State> = {
  id: 'set-initiative',
  label: 'Set the Initiative',
  text: 'For an ambush, or a ruling of your own. It takes nobody’s action.',
  group: 'The GM',
  tactic: 'other',
  when: ['free'],
  inputs(scene, actor) {
    const { holder, advantage } = stateOf(scene);
    const sides = (scene.fight?.sides ?? []).map(({ id, name }) => ({ id, label: name }));
    const options = [...sides, { id: NOBODY, label: 'Nobody' }];
    return [
      { id: 'holder', label: 'Held by', kind: 'choice', default: holder ?? actor.side, options },
      { id: 'advantage', label: 'Advantage', kind: 'number', default: advantage, min: 0 },
    ];
  },
  run(play, { inputs }) {
    const before = play.fight.state;
    const holder = inputs.holder === NOBODY ? null : textIn(inputs, 'holder');
    const advantage = holder === null ? 0 : numberIn(inputs, 'advantage');
    const worded = (side: string | null, at: number): string =>
      side === null ? NOBODY : `${factionName(play.scene, side)} +${at}`;
    play.ask.line('edit', 'The Initiative, changed by hand');
    const [from, to] = [worded(before.holder, before.advantage), worded(holder, advantage)];
    play.ask.step({ kind: 'changed', label: 'Held by', from, to });
    play.setState({ holder, advantage });
    if (holder !== before.holder) play.setState({ presses: 0, counters: 0, waiting: [], seizedIn: 0 });
    testMorale(play);
  },
};
