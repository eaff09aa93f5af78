import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Move } from '../../engine/scene.ts';
import { canBeInterrupted, holds, pending, stateOf, yetToAct, type State } from './order.ts';
import { bandOf, FALTERING, isDead, loseBlood } from './wounds.ts';

/** An action that the holder of the Initiative may interrupt. */
export type Deed = Omit<Action<State>, 'run'> & {
  /** Forbids what the rules refuse in the inputs, at the moment of declaring. */
  vet?(play: Play<State>, move: Move): void;
  /** Completes "… is about to". */
  words(play: Play<State>, move: Move): string;
  perform(play: Play<State>, move: Move): void;
};

/** Ends the last action of someone who was killed in a tie. */
export function fall(play: Play<State>, id: number): void {
  const fighter = play.fighter(id);
  if (!play.removeCondition(id, 'falling') || !isDead(fighter, play.scene.options)) return;
  play.ask.line('fall', `${fighter.name} dies`);
}

function useAction(play: Play<State>, id: number): void {
  if (!play.scene.fight) return;
  const { acted, declared } = play.fight.state;
  play.setState({ acted: [...new Set([...acted, id])], declared: declared?.move.actor === id ? null : declared });
}

/** Spends someone's action on `deed`, unless the Wound that it costs kills them first. */
export function exert(play: Play<State>, id: number, deed: () => void): void {
  const { options } = play.scene;
  const fighter = play.fighter(id);
  const { rank, state } = bandOf(fighter, options);
  const strains = rank >= FALTERING && !isDead(fighter, options);
  useAction(play, id);
  if (strains) loseBlood(play, id, 'effort', `${fighter.name} is ${state}, and the action costs a Wound`);
  if (strains && isDead(play.fighter(id), options)) return;
  deed();
  fall(play, id);
}

function dropLapsed(play: Play<State>): void {
  const { declared } = stateOf(play.scene);
  if (!declared || pending(play.scene)) return;
  play.setState({ declared: null });
  const actor = play.scene.fighters.find(({ id }) => id === declared.move.actor);
  if (actor) play.ask.line('action', `${actor.name} never gets to ${declared.words}`);
}

export function asAction(deed: Deed): Action<State> {
  return {
    ...deed,
    run(play, move) {
      if (pending(play.scene)?.move === move) {
        play.setState({ declared: null });
        return deed.perform(play, move);
      }
      dropLapsed(play);
      deed.vet?.(play, move);
      const actor = play.fighter(move.actor);
      if (canBeInterrupted(play.scene, actor)) {
        const words = deed.words(play, move);
        play.ask.line('action', `${actor.name} is about to ${words}, and can be interrupted`);
        play.setState({ declared: { move, words } });
        return;
      }
      const declarer = pending(play.scene)?.actor;
      if (declarer && declarer !== actor) play.ask.line('action', `${actor.name} interrupts ${declarer.name}`);
      deed.perform(play, move);
      dropLapsed(play);
    },
  };
}

export const resolve: Action<State> = {
  id: 'resolve',
  label: 'Let it happen',
  text: 'The declared action goes ahead. Those who have not interrupted it keep their own.',
  tactic: 'attack',
  when: ['free'],
  offered(scene, actor) {
    const declared = pending(scene);
    return declared !== null && (declared.actor.id === actor.id || holds(scene, actor));
  },
  run(play) {
    const declared = pending(play.scene);
    if (!declared) return;
    const { actor, move, words } = declared;
    // By way of the ruleset, since a file may have added, replaced or removed the action.
    const action = play.ruleset.actions.find(({ id }) => id === move.action);
    const target = play.scene.fighters.find(({ id }) => id === move.target);
    if (!action || (move.target !== undefined && (!target || play.isOut(target.id)))) {
      play.ask.line('action', `${actor.name} can no longer ${words}, and chooses again`);
    } else {
      action.run(play, move);
    }
    play.setState({ declared: null });
  },
};

export const withdraw: Action<State> = {
  id: 'withdraw',
  label: 'Take it back',
  text: 'Drops the declared action, so that they can choose again.',
  group: 'The GM',
  tactic: 'other',
  when: ['free'],
  offered: (scene, actor) => pending(scene)?.actor.id === actor.id,
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} takes the action back`);
    play.setState({ declared: null });
  },
};

export const wait: Action<State> = {
  id: 'wait',
  label: 'Wait',
  text: 'Keeps the action, to interrupt someone or to go last.',
  tactic: 'other',
  when: ['turn'],
  offered(scene, actor) {
    const ahead = !stateOf(scene).waiting.includes(actor.id) && yetToAct(scene).others.length > 0;
    return holds(scene, actor) && ahead && pending(scene) === null;
  },
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} waits, ready to interrupt`);
    play.setState({ waiting: [...play.fight.state.waiting, actor] });
  },
};

export const hold: Action<State> = {
  id: 'hold',
  label: 'Hold',
  text: 'Hold Action passes the turn, and never costs a Wound.',
  tactic: 'pass',
  when: ['turn'],
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} holds`);
    useAction(play, actor);
    fall(play, actor);
  },
};
