import { Refusal } from '../../../shared/failure.ts';
import type { Track } from '../../../shared/ruleset.ts';
import { campaignIn, updateCampaign, type TimerRow } from '../../campaign/records.ts';
import { actOnTimer } from '../../engine/actions.ts';
import { refresh } from '../../engine/characters.ts';
import { Play } from '../../engine/play.ts';
import { settle } from '../../engine/rounds.ts';
import type { Effect } from '../../engine/scene.ts';
import { readClock, startOfPart } from '../../world/clock.ts';
import type { Changing } from '../context.ts';
import { muster } from './muster.ts';
import { fightStage, peacefulStage, saveScene, stageAround, type Stage } from './scenes.ts';
import { rollOnTable, tableNamed } from './tables.ts';

/** Rules spend time, and time runs rules, so the two live together. */

const MOST_TIMERS_AT_ONCE = 10_000;

/** Runs a rule on a scene, moves the fight on, saves it all, and carries out the effects. */
export function runRule<Result>(context: Changing, stage: Stage, rule: (play: Play) => Result): Result {
  const play = new Play(context.ruleset, stage.scene, context.ask);
  const result = rule(play);
  settle(play);
  saveScene(context, stage, play.scene);
  for (const effect of play.effects) applyEffect(context, effect);
  return result;
}

/** Moves the running fight on, after its fighters have changed behind its back. */
export function settleFight(context: Changing): void {
  const fight = context.records.fights.first();
  if (fight) runRule(context, fightStage(context, fight), () => undefined);
}

function applyEffect(context: Changing, effect: Effect): void {
  const { records } = context;
  const { time } = campaignIn(records);
  switch (effect.kind) {
    case 'spend':
      return passTimeTo(context, time + effect.seconds);
    case 'schedule': {
      const { tag, label, hidden, move, seconds } = effect;
      records.timers.delete({ tag });
      records.timers.insert({ due: time + seconds, label, hidden, tag, move, characterId: move?.actor ?? null });
      return;
    }
    case 'cancel':
      return records.timers.delete({ tag: effect.tag });
    case 'bringIn':
      muster(context, [{ creatureId: null, name: effect.name, count: effect.count, side: effect.side }]);
      return settleFight(context);
    case 'rollTable':
      rollOnTable(context, tableNamed(context, effect.name));
  }
}

export function refreshEveryone(context: Changing, period: NonNullable<Track['refresh']>): void {
  const individuals = (['pc', 'npc', 'extra'] as const).flatMap((role) => context.records.characters.all({ role }));
  runRule(context, peacefulStage(context, individuals), (play) => refresh(play, period));
}

/** Each thing that falls due on the way happens once, in order, at its own time. */
export function passTimeTo(context: Changing, until: number): void {
  const { timers } = context.records;
  for (let fired = 0; ; fired++) {
    const timer = timers.first({}, 'due');
    if (!timer || timer.due > until) break;
    if (fired === MOST_TIMERS_AT_ONCE) {
      throw new Refusal(
        'forbidden',
        `“${timer.label}” and other timers fall due too often in that time. Take a shorter step.`,
      );
    }
    timers.delete({ id: timer.id });
    moveClock(context, timer.due);
    fire(context, timer);
  }
  moveClock(context, until);
}

function moveClock(context: Changing, to: number): void {
  const { day, time } = campaignIn(context.records);
  if (to <= time) return;
  const setTime = (now: number): void => {
    context.flushLog();
    updateCampaign(context.records, { time: now });
  };
  const dawn = startOfPart(day, readClock(day, time).day + 1, 0);
  if (dawn <= to) {
    setTime(dawn);
    refreshEveryone(context, 'day');
  }
  setTime(to);
}

function fire(context: Changing, { label, hidden, move }: TimerRow): void {
  const line = context.ask.line('time', `Time is up: ${label}`);
  if (hidden) line.secret = true;
  if (move) runRule(context, stageAround(context, move.actor), (play) => actOnTimer(play, move));
}
