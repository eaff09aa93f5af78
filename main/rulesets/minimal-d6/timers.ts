import type { Display, Shortcut } from '../../../shared/display.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import {
  countdownsOf,
  FALLS_DUE,
  halt,
  lift,
  secondsLeft,
  wordCountdown,
  wordSpan,
  type Countdown,
} from './countdowns.ts';
import { deepenChill, takeHold } from './creeping.ts';
import { succumb } from './poison.ts';
import { canBeHurt } from './sheet.ts';
import { petrify } from './stone.ts';
import { inRounds, turnSeconds, type State } from './turns.ts';

const MOST_SHOWN = 3;
/** Past so many turns, the clock's own buttons are the better way to wait. */
const LONGEST_WAIT = 30;

function fallDue(play: Play<State>, { id, name }: Fighter, kind: Countdown): void {
  const wearOff = (text: string): void => {
    play.ask.line('time', text);
    lift(play, id, kind);
  };
  switch (kind) {
    case 'poison':
      lift(play, id, kind);
      return succumb(play, id);
    case 'stare':
    case 'turning':
      return petrify(play, id);
    case 'numbness':
    case 'release':
      return wearOff(`${name} can move again`);
    case 'light':
      return wearOff(`${name}’s Light goes out`);
    case 'setting':
      play.ask.line('time', `${name} has been stone for a day: only the rarest cure will serve now`);
      return halt(play, id, kind);
    case 'chilling':
      return deepenChill(play, id);
    default:
      return takeHold(play, id, kind);
  }
}

export const countdown: Action<State> = {
  id: FALLS_DUE,
  label: 'A countdown ends',
  text: 'The clock takes this action.',
  tactic: 'other',
  when: [],
  run(play, { actor, inputs }) {
    const victim = play.fighter(actor);
    const kind = countdownsOf(victim).find((running) => running === inputs.kind);
    if (!kind) return;
    // The GM may have felled them by hand since.
    if (kind === 'setting' || canBeHurt(victim)) fallDue(play, victim, kind);
    else lift(play, actor, kind);
  },
};

type Running = { fighter: Fighter; kind: Countdown; seconds: number };

/** Those that a few turns will bring to an end, the soonest first. */
function pressing(scene: Scene<State>): Running[] {
  return scene.fighters
    .flatMap((fighter) =>
      countdownsOf(fighter).map((kind) => ({ fighter, kind, seconds: secondsLeft(scene, fighter, kind) })),
    )
    .filter(({ seconds }) => seconds > 0 && seconds <= LONGEST_WAIT * turnSeconds(scene))
    .sort((a, b) => a.seconds - b.seconds);
}

export const wait: Action<State> = {
  id: 'wait',
  label: 'Let a turn pass',
  text: 'Moves the clock on by one turn, for a countdown that is running.',
  group: 'Hazards',
  tactic: 'other',
  when: ['free', 'outside'],
  offered: (scene) => !inRounds(scene) && pressing(scene).length > 0,
  run(play) {
    play.ask.line('time', 'A turn passes');
    play.effects.push({ kind: 'spend', seconds: turnSeconds(play.scene) });
  },
};

/** A creeping spell's affliction has its countdown's name. */
const AFFLICTION_OF: Partial<Record<Countdown, string>> = {
  poison: 'poisoned',
  numbness: 'numbed',
  release: 'paralysed',
  chilling: 'chilled',
};

function buttonsFor({ fighter, kind }: Running): Shortcut[] {
  const actor = fighter.id;
  if (kind === 'stare' || kind === 'turning') return [{ label: 'Break sight', actor, action: 'break-sight' }];
  if (kind === 'light' || kind === 'setting') return [];
  const affliction = AFFLICTION_OF[kind] ?? kind;
  return [
    {
      label: 'End it',
      hint: 'For a cure that the players think up.',
      actor,
      action: 'recover',
      inputs: { affliction },
    },
  ];
}

export function countdownDisplays(scene: Scene<State>): Display[] {
  const running = pressing(scene);
  const [first] = running;
  if (!first) return [];
  const more = running.length - MOST_SHOWN;
  return [
    {
      kind: 'list',
      label: more > 0 ? `Countdowns (and ${more} more on the clock)` : 'Countdowns',
      entries: running.slice(0, MOST_SHOWN).map((one) => ({
        text: wordCountdown(one.fighter, one.kind),
        note: `in ${wordSpan(scene, one.seconds)}`,
        buttons: buttonsFor(one),
      })),
      buttons: inRounds(scene) ? [] : [{ label: wait.label, actor: first.fighter.id, action: wait.id }],
    },
  ];
}
