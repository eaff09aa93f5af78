import { Refusal } from '../../../shared/failure.ts';
import type { Track } from '../../../shared/ruleset.ts';
import { campaignIn, updateCampaign, type TimerRow } from '../../campaign/records.ts';
import { actOnTimer } from '../../engine/actions.ts';
import { refresh } from '../../engine/characters.ts';
import { Play } from '../../engine/play.ts';
import { leaveFight, settle } from '../../engine/rounds.ts';
import type { Effect } from '../../engine/scene.ts';
import { readClock, startOfPart } from '../../world/clock.ts';
import type { Changing } from '../context.ts';
import { muster, type Joining } from './muster.ts';
import {
  everyoneStage,
  fightStage,
  peacefulStage,
  requireCharacter,
  requireFight,
  saveScene,
  stageAround,
  type Stage,
} from './scenes.ts';
import { rollOnTable, tableNamed } from './tables.ts';

/** Rules spend time, and time runs rules, so the two live together. */

const MOST_TIMERS_AT_ONCE = 10_000;
/** After so many days in one jump, whatever a new day does has run its course. */
const MOST_DAWNS_AT_ONCE = 400;

/** Runs a rule on a scene, moves the fight on, saves it all, and carries out the effects. */
export function runRule<Result>(context: Changing, stage: Stage, rule: (play: Play) => Result): Result {
  const play = new Play(context.ruleset, stage.scene, context.ask);
  const result = rule(play);
  settle(play);
  finish(context, stage, play);
  return result;
}

function finish(context: Changing, stage: Stage, play: Play): void {
  saveScene(context, stage, play.scene);
  for (const effect of play.effects) applyEffect(context, effect);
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
      bringIn(context, [{ creatureId: null, name: effect.name, count: effect.count, side: effect.side }]);
      return;
    case 'dismiss':
      dismiss(context, effect.id);
      return settleFight(context);
    case 'rollTables': {
      const texts = effect.names.map((name) => rollOnTable(context, tableNamed(context, name)).text);
      if (texts.length > 1) context.ask.line('table', `${effect.heading}: ${texts.join(' ')}`);
    }
  }
}

/** Brings creatures into the running fight, or opens one. Returns the step's name. */
export function bringIn(context: Changing, joining: Joining[]): string {
  const { label, entered } = muster(context, joining);
  // Apart from settling, so that what joining sets off has happened before a round begins.
  const stage = fightStage(context, requireFight(context));
  const play = new Play(context.ruleset, stage.scene, context.ask);
  for (const id of entered) context.ruleset.fight.join?.(play, id);
  finish(context, stage, play);
  settleFight(context);
  return label;
}

/** An extra is gone once it leaves a fight. An individual keeps all that outlasts one. */
export function dismiss(context: Changing, id: number): void {
  const character = requireCharacter(context, id);
  context.records.fighters.delete({ characterId: id });
  if (character.role === 'extra') context.records.characters.delete({ id });
  else runRule(context, peacefulStage(context, [character]), (play) => leaveFight(play, id));
}

export function refreshEveryone(context: Changing, period: NonNullable<Track['refresh']>): void {
  runRule(context, everyoneStage(context), (play) => refresh(play, period));
}

/** Each thing that falls due on the way happens once, in order, at its own time. */
export function passTimeTo(context: Changing, until: number): void {
  const { records } = context;
  for (let fired = 0, dawns = 0; ;) {
    const { day, time } = campaignIn(records);
    const timer = records.timers.first({}, 'due');
    const dawn = dawns < MOST_DAWNS_AT_ONCE ? startOfPart(day, readClock(day, time).day + 1, 0) : Infinity;
    const next = Math.min(timer?.due ?? Infinity, dawn, until);
    if (next > time) {
      context.flushLog();
      updateCampaign(records, { time: next });
    }
    if (next === dawn) {
      dawns++;
      refreshEveryone(context, 'day');
    } else if (timer?.due !== next) {
      return;
    } else if (fired++ < MOST_TIMERS_AT_ONCE) {
      fire(context, timer);
    } else {
      throw new Refusal('forbidden', `“${timer.label}” falls due too often in that time. Take a shorter step.`);
    }
  }
}

function fire(context: Changing, { id, label, hidden, move }: TimerRow): void {
  const { lines } = context.ask;
  const told = lines.length;
  context.records.timers.delete({ id });
  if (move) runRule(context, stageAround(context, move.actor), (play) => actOnTimer(play, move));
  else context.ask.line('time', `Time is up: ${label}`);
  if (hidden) for (const line of lines.slice(told)) line.secret = true;
}
