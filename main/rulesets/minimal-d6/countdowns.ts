import type { Character } from '../../../shared/character.ts';
import { counted, duration } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';
import { turnSeconds, type State } from './turns.ts';

/**
 * A countdown is a timer on the clock, a note of its time on the sheet, and a condition that marks it.
 * Without its mark it is void, so taking the condition away is all that a GM need do.
 */

export const FALLS_DUE = 'countdown';

const MOST_TOLD_IN_TURNS = 30;

const COUNTDOWNS = {
  poison: { marks: ['poisoned'], event: 'poison kills' },
  numbness: { marks: ['numbed'], event: 'numbness ends' },
  stare: { marks: ['stared'], event: 'the gaze petrifies' },
  turning: { marks: ['paralysed'], event: 'turns to stone' },
  release: { marks: ['paralysed'], event: 'paralysis ends' },
  setting: { marks: ['stone'], event: 'the stone sets hard' },
  chilling: { marks: ['chilled', 'icy'], event: 'Chill may deepen' },
  light: { marks: ['light'], event: 'Light goes out' },
  chill: { marks: ['bewitched'], event: 'Chill takes hold' },
  sleep: { marks: ['bewitched'], event: 'sleep takes hold' },
  charm: { marks: ['bewitched'], event: 'a charm takes hold' },
  curse: { marks: ['bewitched'], event: 'a curse takes hold' },
  polymorph: { marks: ['bewitched'], event: 'a polymorph takes hold' },
} satisfies Record<string, { marks: [string, ...string[]]; event: string }>;

export type Countdown = keyof typeof COUNTDOWNS;

const KINDS = Object.keys(COUNTDOWNS) as Countdown[];

const isMarked = (character: Character, kind: Countdown): boolean =>
  COUNTDOWNS[kind].marks.some((mark) => hasCondition(character, mark));

function dueOf({ sheet }: Character, kind: Countdown): number | null {
  const row = rowsIn(sheet, 'countdowns').find((noted) => noted.kind === kind);
  return row ? numberIn(row, 'due') : null;
}

export function countdownsOf(character: Character): Countdown[] {
  return KINDS.filter((kind) => dueOf(character, kind) !== null && isMarked(character, kind));
}

/** 0 where it is not running. */
export function secondsLeft({ time }: Scene<State>, character: Character, kind: Countdown): number {
  return isMarked(character, kind) ? Math.max(0, (dueOf(character, kind) ?? time) - time) : 0;
}

export function wordCountdown({ name }: Character, kind: Countdown): string {
  return `${name}: ${COUNTDOWNS[kind].event}`;
}

export function wordSpan(scene: Scene<State>, seconds: number): string {
  const turns = Math.ceil(seconds / turnSeconds(scene));
  return turns > MOST_TOLD_IN_TURNS ? duration(seconds) : counted(turns, 'turn');
}

function note(play: Play<State>, id: number, kind: Countdown, due: number | null): void {
  const others = rowsIn(play.fighter(id).sheet, 'countdowns').filter((row) => row.kind !== kind);
  play.setSheet(id, { countdowns: due === null ? others : [...others, { kind, due }] });
}

/** Replaces one of the same kind. */
export function start(play: Play<State>, id: number, kind: Countdown, seconds: number): void {
  dropVoid(play, id);
  if (!isMarked(play.fighter(id), kind)) play.addCondition(id, COUNTDOWNS[kind].marks[0]);
  note(play, id, kind, play.scene.time + seconds);
  const label = wordCountdown(play.fighter(id), kind);
  const move = { actor: id, action: FALLS_DUE, inputs: { kind } };
  play.effects.push({ kind: 'schedule', tag: `${kind} ${id}`, label, seconds, hidden: false, move });
}

/** Stops the timer, and leaves the condition. */
export function halt(play: Play<State>, id: number, kind: Countdown): void {
  if (dueOf(play.fighter(id), kind) === null) return;
  note(play, id, kind, null);
  play.effects.push({ kind: 'cancel', tag: `${kind} ${id}` });
}

/** Stops the timer, and takes the condition away unless it marks another countdown too. */
export function lift(play: Play<State>, id: number, kind: Countdown): void {
  halt(play, id, kind);
  const needed: string[] = countdownsOf(play.fighter(id)).flatMap((other) => COUNTDOWNS[other].marks);
  for (const mark of COUNTDOWNS[kind].marks) if (!needed.includes(mark)) play.removeCondition(id, mark);
}

/** Stops the timers whose conditions are gone. */
export function dropVoid(play: Play<State>, id: number): void {
  for (const kind of KINDS) if (!isMarked(play.fighter(id), kind)) halt(play, id, kind);
}
