import { counted } from '../../../shared/words.ts';
import { arranged } from '../../engine/arranging.ts';
import { END_TURN } from '../../engine/forms.ts';
import type { Play } from '../../engine/play.ts';
import { firstBy, rankedBy } from '../../engine/queue.ts';
import type { Action, FightRules } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { gatherArrows } from './ammunition.ts';
import { answerNoise, gather, muster } from './arrivals.ts';
import { claw, openTurn } from './bite.ts';
import { constant } from './constants.ts';
import { displays, isHeard, tags } from './displays.ts';
import { habits } from './habits.ts';
import { around, NOBODY, rowsOfHorde, save, setRows, shakeOff, zombiesIn } from './horde.ts';
import { faceZombies, testNerve } from './panic.ts';
import { isZombie, out, outruns, whyHelpless } from './sheet.ts';
import { closeTurn, INITIAL, stateOf, type State } from './state.ts';

const ranksOf = (fighter: Fighter): number[] => [isZombie(fighter) ? -1 : numberIn(fighter.sheet, 'reaction')];

const inOrder = (scene: Scene<State>): Fighter[] => arranged(scene, rankedBy(scene.fighters, ranksOf));

/** Worked out afresh, so that a newcomer takes their place at once. A turn that has begun is finished first. */
function nextToAct(scene: Scene<State>): Fighter | undefined {
  const { done } = stateOf(scene).queue;
  const able = (fighter: Fighter): boolean => !done.includes(fighter.id) && out(fighter, scene.options) === null;
  const begun = scene.fighters.find((fighter) => fighter.id === scene.fight?.turn && able(fighter));
  return begun ?? (scene.fight?.arranged ? inOrder(scene).find(able) : firstBy(scene.fighters.filter(able), ranksOf));
}

function beginSurvivorTurn(play: Play<State>, id: number): void {
  const panicked = (): boolean => ['frozen', 'fleeing'].some((state) => hasCondition(play.fighter(id), state));
  if (panicked()) testNerve(play, [play.fighter(id)]);
  const survivor = play.fighter(id);
  if (whyHelpless(survivor) === null) return;
  closeTurn(play, id);
  if (hasCondition(survivor, 'down')) {
    play.ask.line('action', `${survivor.name} is down, and loses the turn`);
  } else if (hasCondition(survivor, 'fleeing') && around(play.scene, id).length > 0) {
    const escapes = outruns(survivor, play.scene.options);
    const text = escapes ? `shakes off ${counted(shakeOff(play, id), 'zombie')}` : 'is too slow to get clear';
    play.ask.line('action', `${survivor.name} ${text}`);
  }
}

export const fight: FightRules<State> = {
  initial: INITIAL,
  habits,
  roundSeconds: ({ options }) => constant(options, 'round_seconds'),
  order: inOrder,
  turnsSpent: (scene) => stateOf(scene).queue.done,
  displays,
  tags,
  gather,

  next(scene) {
    const actor = nextToAct(scene);
    return actor ? { phase: '', turn: actor.id, may: [{ actor: actor.id }] } : null;
  },

  join(play, id) {
    muster(play, id);
    if (play.fight.round > 0) faceZombies(play);
  },

  leave(play, id) {
    gatherArrows(play, id);
    const rows = rowsOfHorde(play.fighter(id)).map((row) => ({ ...row, prey: NOBODY, down: false, steps: 0 }));
    if (rows.length > 0) setRows(play, id, rows);
  },

  beginRound(play) {
    play.setState({ queue: INITIAL.queue, clawed: false, snapped: [] });
    faceZombies(play);
  },

  beginTurn(play, id) {
    faceZombies(play);
    if (isZombie(play.fighter(id))) claw(play);
    else beginSurvivorTurn(play, id);
  },

  endRound(play) {
    const risen = zombiesIn(play.scene).flatMap((zombie) => (zombie.down ? { ...zombie, down: false } : []));
    save(play, risen);
    if (isHeard(play.scene)) answerNoise(play);
    play.setState({ noisy: false });
  },
};

export const pass: Action<State> = {
  ...END_TURN,
  offered: ({ options }, actor) => out(actor, options) === null,
  run(play, { actor }) {
    openTurn(play, actor);
    play.ask.line('action', `${play.fighter(actor).name} ends the turn`);
    closeTurn(play, actor);
  },
};
