import { isHourly, isSameDay } from '../../../shared/days.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Day, Track } from '../../../shared/ruleset.ts';
import { listed } from '../../../shared/words.ts';
import { campaignIn, partyIdIn, updateCampaign, type TimerRow } from '../../campaign/records.ts';
import { actOnTimer } from '../../engine/actions.ts';
import { refresh } from '../../engine/characters.ts';
import { Play } from '../../engine/play.ts';
import { admit, leaveFight, settle } from '../../engine/rounds.ts';
import type { Effect, Scene } from '../../engine/scene.ts';
import { endOf, readClock, SIX_PART_DAY, startOfPart, timeUnder, wordTime } from '../../world/clock.ts';
import { findClue } from '../cases/clues.ts';
import { caseOf } from '../cases/count.ts';
import { caseFallsDue } from '../cases/happening.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import { payWagesDue } from '../company/wages.ts';
import type { Changing } from '../context.ts';
import { expireByClock, holderOf } from '../lasting/clock.ts';
import { heldInParkedFights } from '../lasting/parked.ts';
import { lagOf, partyTime, spendAsParty } from '../parties/time.ts';
import { useSuppliesOver } from '../supplies/running-down.ts';
import { atDawn } from './dawn.ts';
import { fitDiaryToDay, happen } from './diary.ts';
import { eventOf, keepEvents, restartEvent } from './events.ts';
import { muster, type Joining } from './muster.ts';
import { fillProgress, progressOf } from './progress.ts';
import {
  everyoneStage,
  fightStage,
  optionsOf,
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
/** A timer's rule may spend time, and so set off the next before it has ended. */
const MOST_NESTED_TIMERS = 50;
/** After so many days in one jump, whatever a new day does has run its course. */
const MOST_DAWNS_AT_ONCE = 400;

/** Runs a rule on a scene, moves the fight on, saves it all, and carries out the effects. */
export function runRule<Result>(context: Changing, stage: Stage, rule: (play: Play) => Result): Result {
  const play = new Play(context.ruleset, sceneAsLived(context, stage), context.ask);
  const result = rule(play);
  settle(play);
  finish(context, stage, play);
  return result;
}

/** The party whose own time a scene spends. The rounds of a fight, and what a timer does, pass for everyone. */
function spenderOf({ records, fired }: Changing, { scene }: Stage): number | null {
  if (scene.fight || fired.nested > 0 || records.parties.count() === 1) return null;
  const member = everyMember(records).find(({ id }) => scene.fighters.some((fighter) => fighter.id === id));
  return member ? membershipOf(records, member.id).partyId : partyIdIn(records);
}

/** A party that is behind the clock acts in its own part of the day. */
function sceneAsLived(context: Changing, stage: Stage): Scene {
  const { records } = context;
  const partyId = spenderOf(context, stage);
  if (partyId === null || lagOf(records, partyId) === 0) return stage.scene;
  return { ...stage.scene, part: readClock(campaignIn(records).day, partyTime(records, partyId)).part };
}

function finish(context: Changing, stage: Stage, play: Play): void {
  saveScene(context, stage, play.scene);
  const { options } = stage.scene;
  if (play.scene.options !== options) keepTime(context, context.ruleset.day?.(options) ?? null);
  for (const effect of play.effects) applyEffect(context, stage, effect);
}

/** Moves the running fight on, after its fighters have changed behind its back. */
export function settleFight(context: Changing): void {
  const fight = context.records.fights.first();
  if (fight) runRule(context, fightStage(context, fight), () => undefined);
}

function applyEffect(context: Changing, stage: Stage, effect: Effect): void {
  const { records } = context;
  const { day, time } = campaignIn(records);
  switch (effect.kind) {
    case 'spend': {
      const partyId = spenderOf(context, stage);
      if (partyId === null) return passTimeTo(context, endOf(day, time, effect));
      return spendUntil(context, endOf(day, partyTime(records, partyId), effect), partyId);
    }
    case 'schedule': {
      const { tag, label, hidden, move } = effect;
      records.timers.delete({ tag });
      records.timers.insert({
        due: endOf(day, time, effect),
        label,
        hidden,
        tag,
        move,
        span: null,
        characterId: move?.actor ?? null,
      });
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
    case 'findClue':
      return findClue(context, effect.name);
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
  admit(play, entered);
  finish(context, stage, play);
  settleFight(context);
  return label;
}

/** An extra is gone once it leaves a fight. An individual keeps all that outlasts one. */
export function dismiss(context: Changing, id: number): void {
  const character = requireCharacter(context, id);
  context.records.fighters.delete({ characterId: id });
  if (character.role === 'extra') context.records.characters.delete({ id });
  else
    runRule(context, peacefulStage(context, [character]), (play) =>
      leaveFight(play, id, heldInParkedFights(context.records, id)),
    );
}

export function refreshEveryone(context: Changing, period: NonNullable<Track['refresh']>): void {
  runRule(context, everyoneStage(context), (play) => refresh(play, period));
}

/** Keeps the day and the events in step with the rules and options. `formerly` is the day that the last ones set. */
export function keepTime(context: Changing, formerly: Day | null): void {
  const { day: former, time, timekeeping } = campaignIn(context.records);
  const shape = context.ruleset.day?.(optionsOf(context)) ?? timekeeping.day ?? (formerly ? SIX_PART_DAY : former);
  if (isSameDay(shape, former)) keepEvents(context);
  else changeDay(context, shape, timeUnder(shape, former, time));
}

/** Gives the day a new shape under the same sun, and moves the clock on `to` its place there. */
export function changeDay(context: Changing, shape: Day, to: number): void {
  const { records, ask } = context;
  const { day: former, time, timekeeping } = campaignIn(records);
  const { calendar } = timekeeping;
  const parts = isHourly(shape) ? 'plain hours' : listed(shape.parts.map(({ name }) => name));
  const line = ask.line('time', `The day is now ${parts}`);
  const clock = { from: wordTime(former, time, calendar), to: wordTime(shape, to, calendar) };
  if (clock.from !== clock.to) line.steps.push({ kind: 'changed', label: 'Clock', ...clock });
  updateCampaign(records, { day: { ...former, ...shape } });
  keepEvents(context, { former, to });
  fitDiaryToDay(context, former);
  const today = readClock(former, time).day;
  if (readClock(shape, time).day > today) beginDay(context);
  passTimeTo(context, to, today);
}

function beginDay(context: Changing): void {
  refreshEveryone(context, 'day');
  atDawn(context);
  payWagesDue(context);
}

/** Each thing that falls due on the way happens once, in order, at its own time. Day `dawned` has begun already. */
export function passTimeTo(context: Changing, until: number, dawned = 0): void {
  pass(context, until, dawned, false);
}

/** One party spends its own time, which moves the clock only once it has caught up. */
export function spendUntil(context: Changing, until: number, partyId = partyIdIn(context.records)): void {
  spendAsParty(context, partyId, until, () => pass(context, until, 0, false));
}

/** As `spendUntil` for the party in hand, but stops as `passTimeUntilDue` does. */
export function spendUntilDue(context: Changing, until: number): string | null {
  return spendAsParty(context, partyIdIn(context.records), until, () => passTimeUntilDue(context, until));
}

/** Stops at the first due thing that the GM should hear of, and gives its label. A hidden one is not named. */
export function passTimeUntilDue(context: Changing, until: number): string | null {
  return pass(context, until, 0, true);
}

function pass(context: Changing, until: number, dawned: number, stopping: boolean): string | null {
  let heard: string | null = null;
  const { records, fired } = context;
  for (let dawns = 0; ;) {
    const { day, time } = campaignIn(records);
    const timer = records.timers.first({}, 'due');
    const tomorrow = Math.max(readClock(day, time).day, dawned) + 1;
    const dawn = dawns < MOST_DAWNS_AT_ONCE ? startOfPart(day, tomorrow, 0) : Infinity;
    const next = Math.min(timer?.due ?? Infinity, dawn, until);
    if (next > time) {
      context.flushLog();
      updateCampaign(records, { time: next });
      useSuppliesOver(context, next - time);
    }
    if (next === dawn) {
      dawns++;
      beginDay(context);
    } else if (timer?.due !== next) {
      return heard;
    } else if (fired.nested >= MOST_NESTED_TIMERS) {
      throw new Refusal('forbidden', `“${timer.label}” spends the time that sets it off again, and would never end.`);
    } else if (fired.all++ < MOST_TIMERS_AT_ONCE) {
      const told = context.ask.lines.length;
      fired.nested++;
      fire(context, timer);
      fired.nested--;
      if (stopping && context.ask.lines.length > told) {
        heard ??= timer.hidden ? 'a hidden event' : timer.label;
        // Whatever else is due at this very moment still happens.
        until = next;
      }
    } else {
      throw new Refusal('forbidden', `“${timer.label}” falls due too often in that time. Take a shorter step.`);
    }
  }
}

function fire(context: Changing, timer: TimerRow): void {
  const { id, label, hidden, move } = timer;
  const { records, ruleset, ask } = context;
  const event = eventOf(context, timer);
  const progress = progressOf(context, timer);
  const ofCase = caseOf(context, timer);
  const holder = holderOf(timer);
  // In a fight, what a rule's timer does is part of the round, and needs no notice.
  const noticed = event !== undefined || !move || records.fights.count() === 0;
  const told = ask.lines.length;
  const mark = (): void => {
    for (const line of ask.lines.slice(told)) {
      if (hidden) line.secret = true;
      if (noticed && line.kind !== 'heading' && (event || line.kind !== 'fall')) line.kind = 'event';
    }
  };
  // Marked before the rule's effects as well, as one that spends time writes the lines so far.
  const run = (stage: Stage, rule: (play: Play) => void): void =>
    runRule(context, stage, (play) => {
      rule(play);
      mark();
    });

  if (!timer.event) records.timers.delete({ id });
  if (timer.event) {
    happen(context, timer, timer.event);
  } else if (progress) {
    fillProgress(context, progress);
  } else if (ofCase) {
    caseFallsDue(context, ofCase);
  } else if (holder !== null) {
    run(stageAround(context, holder), (play) => expireByClock(play, holder));
  } else if (event) {
    restartEvent(context, event);
    run(everyoneStage(context), (play) => event.run(play));
  } else if (move && ruleset.actions.some((action) => action.id === move.action)) {
    run(stageAround(context, move.actor), (play) => actOnTimer(play, move));
  } else {
    ask.line('time', `Time is up: ${label}`);
  }
  mark();
  if (event) settleFight(context);
}
