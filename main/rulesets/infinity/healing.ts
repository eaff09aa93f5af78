import { DAY, HOUR } from '../../../shared/calendar.ts';
import type { Field, Row, Values } from '../../../shared/ruleset.ts';
import { capitalised, counted, listed } from '../../../shared/words.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import type { Action } from '../../engine/ruleset.ts';
import { areTogether, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { constant } from './constants.ts';
import type { State } from './order.ts';
import { injuriesOf, injuryName, isDead, woundsOf } from './wounds.ts';

const TREATED: Field = {
  id: 'treated',
  label: 'Under treatment',
  hint: 'A Critical Injury needs it.',
  kind: 'flag',
  default: false,
};

export function outlookFor(injury: Row, options: Values): string {
  const left = counted(Math.max(1, constant(options, 'mending_days') - numberIn(injury, 'days')), 'day');
  if (injury.permanent === true || injury.severity === 'mortal') return 'permanent';
  if (injury.severity === 'moderate') return 'a day’s rest, once no Wounds are left';
  return injury.severity === 'severe' ? `${left} of further rest` : `${left} of treatment`;
}

function firstHealable(fighter: Fighter, severity: string): Row | undefined {
  return injuriesOf(fighter).find((injury) => injury.severity === severity && injury.permanent !== true);
}

function canMend(fighter: Fighter, options: Values, treated: boolean): boolean {
  const severities = ['moderate', 'severe', ...(treated ? ['critical'] : [])];
  const ails = woundsOf(fighter) > 0 || severities.some((severity) => firstHealable(fighter, severity));
  return ails && !isDead(fighter, options);
}

function recoverWounds(play: Play<State>, id: number): void {
  const fighter = play.fighter(id);
  if (woundsOf(fighter) === 0) return;
  const recovered = play.ask.figure('Endurance', numberIn(fighter.sheet, 'endurance'));
  play.setTrack(id, 'wounds', Math.max(0, woundsOf(fighter) - Math.max(0, recovered)));
}

/** Gives a day to the first Injury of a severity. */
function mend(play: Play<State>, id: number, severity: string, daysNeeded: number): void {
  const injuries = injuriesOf(play.fighter(id));
  const injury = firstHealable(play.fighter(id), severity);
  if (!injury) return;
  const days = numberIn(injury, 'days') + 1;
  const name = `${injuryName(injury)} (${capitalised(severity)})`;
  const healed = days >= daysNeeded;
  play.ask.step({ kind: 'note', text: healed ? `${name} heals` : `${name}, day ${days} of ${daysNeeded}` });
  const at = injuries.indexOf(injury);
  play.setSheet(id, { injuries: healed ? injuries.toSpliced(at, 1) : injuries.with(at, { ...injury, days }) });
}

function foughtWithin({ fight, time }: Scene<State>, { sheet }: Fighter, seconds: number): boolean {
  const since = time - numberIn(sheet, 'foughtAt');
  return fight !== null || (since >= 0 && since < seconds);
}

function scheduleDay(play: Play<State>, { id, name }: Fighter, days: number, treated: boolean): void {
  play.effects.push({
    kind: 'schedule',
    tag: `rest ${id}`,
    label: `${name} ${treated ? 'is treated' : 'rests'} (${counted(days, 'day')} left)`,
    seconds: DAY,
    hidden: false,
    move: { actor: id, action: 'rested', inputs: { days, treated } },
  });
}

function companionsOf(scene: Scene<State>, actor: Fighter): Fighter[] {
  const party = scene.fighters.filter((other) => areTogether(scene, actor, other));
  return party.filter((other) => other.id !== actor.id && canMend(other, scene.options, true));
}

export const rest: Action<State> = {
  id: 'rest',
  label: 'Rest',
  text: 'Each full day on the clock recovers Endurance in Wounds, and then mends Injuries.',
  tactic: 'heal',
  when: ['outside'],
  inputs(scene, actor) {
    const party: Field = { id: 'party', label: 'The rest of the party too', kind: 'flag', default: true };
    return [
      { id: 'days', label: 'Days', kind: 'number', default: 1, min: 1, max: 365 },
      TREATED,
      ...(companionsOf(scene, actor).length > 0 ? [party] : []),
      {
        id: 'now',
        label: 'Move the clock on',
        hint: 'Otherwise they rest while play goes on.',
        kind: 'flag',
        default: true,
      },
    ];
  },
  blocked: ({ options }, actor) => (canMend(actor, options, true) ? null : `${actor.name} has nothing that can heal.`),
  run(play, { actor, inputs }) {
    const patient = play.fighter(actor);
    const resting = [patient, ...(inputs.party === true ? companionsOf(play.scene, patient) : [])];
    const [days, treated] = [numberIn(inputs, 'days'), inputs.treated === true];
    const who = listed(resting.map(({ name }) => name));
    play.ask.line('action', `${counted(days, 'day')} of ${treated ? 'treatment' : 'rest'} for ${who}`);
    for (const fighter of resting) scheduleDay(play, fighter, days, treated);
    if (inputs.now === true) play.effects.push({ kind: 'spend', seconds: days * DAY });
  },
};

export const rested: Action<State> = {
  id: 'rested',
  label: 'A day of rest ends',
  text: '',
  tactic: 'other',
  when: [],
  run(play, { actor, inputs }) {
    const { options } = play.scene;
    const before = play.fighter(actor);
    const [days, treated] = [numberIn(inputs, 'days'), inputs.treated === true];
    if (!canMend(before, options, treated)) {
      const untreated = canMend(before, options, true) ? ': a Critical Injury needs treatment' : '';
      play.ask.line('time', `Rest does nothing for ${before.name}${untreated}`);
      return;
    }
    if (foughtWithin(play.scene, before, DAY)) {
      play.ask.line('time', `A fight has spoilt ${before.name}’s day of rest`);
    } else if (play.scene.time - numberIn(before.sheet, 'restedAt') < DAY) {
      // A camp and a timer may both cover the same day.
      play.ask.line('time', `${before.name} has had the good of this day’s rest already`);
    } else {
      setOwnNumber(play, actor, 'restedAt', play.scene.time);
      play.ask.line('time', `${before.name} has a day of ${treated ? 'treatment' : 'rest'}`);
      recoverWounds(play, actor);
      if (woundsOf(play.fighter(actor)) === 0) mend(play, actor, 'moderate', 1);
      if (woundsOf(before) === 0 && !firstHealable(before, 'moderate'))
        mend(play, actor, 'severe', constant(options, 'mending_days'));
      if (treated) mend(play, actor, 'critical', constant(options, 'mending_days'));
    }
    if (days > 1 && canMend(play.fighter(actor), options, treated)) scheduleDay(play, before, days - 1, treated);
  },
};

export const dayInCamp: Action<State> = {
  id: 'dayInCamp',
  label: 'A day of rest',
  text: 'A full day with no fight recovers Endurance in Wounds, and then mends Injuries. A night is not enough.',
  tactic: 'heal',
  when: [],
  rest: () => ({ seconds: DAY }),
  inputs: () => [TREATED],
  run(play, move) {
    for (const { id } of play.scene.fighters.filter((one) => canMend(one, play.scene.options, true)))
      rested.run(play, { ...move, actor: id, inputs: { ...move.inputs, days: 1 } });
  },
};

function spendOnRecovery(play: Play<State>, id: number): void {
  const { name, tracks } = play.fighter(id);
  play.ask.line('action', `${name} fights through the pain`);
  recoverWounds(play, id);
  for (const track of ['resolve', 'recovery']) play.setTrack(id, track, Math.max(0, (tracks[track] ?? 0) - 1));
}

export const recover: Action<State> = {
  id: 'recover',
  label: 'Recover',
  text: 'After an hour’s rest, recovers Endurance in Wounds. Once a day.',
  cost: '1 Resolve',
  tactic: 'heal',
  when: ['outside'],
  inputs: () => [
    {
      id: 'rested',
      label: 'Has had the hour’s rest',
      hint: 'Otherwise the clock moves on an hour first.',
      kind: 'flag',
      default: false,
    },
  ],
  blocked(_scene, actor) {
    if (woundsOf(actor) === 0) return `${actor.name} has no Wounds.`;
    if (!actor.tracks.resolve) return `${actor.name} has no Resolve left this session.`;
    return actor.tracks.recovery ? null : `${actor.name} has recovered by Resolve once today already.`;
  },
  run(play, { actor, inputs }) {
    const fighter = play.fighter(actor);
    if (inputs.rested === true) {
      if (foughtWithin(play.scene, fighter, HOUR))
        play.ask.forbid(`${fighter.name} was fighting less than an hour ago.`);
      return spendOnRecovery(play, actor);
    }
    const label = `${fighter.name} rests for an hour`;
    const move = { actor, action: 'recovered', inputs: {} };
    play.ask.line('action', label);
    play.effects.push({ kind: 'schedule', tag: `recover ${actor}`, label, seconds: HOUR, hidden: false, move });
    play.effects.push({ kind: 'spend', seconds: HOUR });
  },
};

export const recovered: Action<State> = {
  id: 'recovered',
  label: 'An hour of rest ends',
  text: '',
  tactic: 'other',
  when: [],
  run: (play, { actor }) => spendOnRecovery(play, actor),
};
