import type { Values } from '../../../shared/ruleset.ts';
import { duration, signed } from '../../../shared/words.ts';
import { MODIFIER } from '../../engine/forms.ts';
import { runOnsets, stopOutlivedTimer } from '../../engine/onsets.ts';
import type { Play } from '../../engine/play.ts';
import { UNTIL_MORNING } from '../../engine/rests.ts';
import type { Action } from '../../engine/ruleset.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn, textIn } from '../../engine/values.ts';
import { ALL_OVER } from './bodies.ts';
import { constant } from './constants.ts';
import { callForDeathTest, difficultyOf, tellOfWounds, tolerate } from './harm.ts';
import { skillTerm, will } from './ratings.ts';
import { circumstances, modifierIn, test } from './rolls.ts';
import { readyToWrite, scaleOf } from './scale.ts';
import { isStanding, out } from './sheet.ts';
import { HEALING, rankIn } from './skills.ts';
import { setFooting, type State } from './state.ts';
import { pain, painsOf, sparedDeathTest, woundsOf, worstOf } from './wounds.ts';

const SECONDS_OF_RELIEF = 600;
const SECONDS_OF_ADRENALINE = 600;

/** Open to the unconscious too, in a fight or after it. */
const AFTERMATH: Pick<Action<State>, 'group' | 'tactic' | 'when'> = {
  group: 'Aftermath',
  tactic: 'other',
  when: ['free', 'outside'],
};

function markWounds(play: Play<State>, id: number, mark: Record<string, boolean>): void {
  play.setSheet(id, { wounds: rowsIn(play.fighter(id).sheet, 'wounds').map((row) => ({ ...row, ...mark })) });
}

function isWounded({ options }: Scene<State>, fighter: Fighter): boolean {
  return woundsOf(fighter, options).length > 0 && !hasCondition(fighter, 'dead');
}

const adrenalineTag = (id: number): string => `adrenaline ${id}`;

/** Adrenaline outlasts a short pause, so that a fight that is soon resumed goes on as it was. */
export function letAdrenalineEbb(play: Play<State>, id: number): void {
  const fighter = play.fighter(id);
  if (!isWounded(play.scene, fighter) || !woundsOf(fighter, play.scene.options).some(({ fresh }) => fresh)) return;
  play.effects.push({
    kind: 'schedule',
    tag: adrenalineTag(id),
    label: `${fighter.name}’s adrenaline is spent`,
    seconds: SECONDS_OF_ADRENALINE,
    hidden: false,
    move: { actor: id, action: adrenalineSpent.id, inputs: {} },
  });
}

export function stopTheEbb(play: Play<State>, id: number): void {
  play.effects.push({ kind: 'cancel', tag: adrenalineTag(id) });
}

/** The adrenaline fades: wounds begin to hurt, and the GM is told what is owed. */
export function afterTheFight(play: Play<State>, id: number): void {
  stopTheEbb(play, id);
  if (!isWounded(play.scene, play.fighter(id))) return;
  markWounds(play, id, { fresh: false });
  const { options } = play.scene;
  const fighter = play.fighter(id);
  const ache = pain(fighter, options).by;
  if (!callForDeathTest(play, id) && ache < 0) tellOfWounds(play, id, 'check', 'begins to feel the pain');
  if (ache < 0) play.ask.step({ kind: 'note', text: `pain up to ${signed(ache)}` });
}

const adrenalineSpent: Action<State> = {
  ...AFTERMATH,
  id: 'adrenalineSpent',
  label: 'The adrenaline is spent',
  text: '',
  when: [],
  run(play, { actor }) {
    // Another fight keeps it up, until that one ends.
    if (!play.scene.fight) afterTheFight(play, actor);
  },
};

function tendTo(play: Play<State>, healer: Fighter, patient: Fighter, inputs: Values): boolean {
  const { options } = play.scene;
  const { passed, line } = test(play, healer.id, {
    name: HEALING,
    terms: [skillTerm(healer, HEALING, options), ...circumstances(play, healer.id, inputs)],
    needs: difficultyOf(play, worstOf(woundsOf(patient, options))),
    yes: 'saved',
    no: 'not saved',
    grave: true,
  });
  line.text = `${healer.name} ${passed ? 'saves' : 'cannot save'} ${patient.name}`;
  return passed;
}

function callHealer(play: Play<State>, patient: Fighter): boolean {
  const skillOf = (healer: Fighter): number => rankIn(healer, HEALING, play.scene.options);
  const healers = play.scene.fighters
    .filter((other) => other.id !== patient.id && other.side === patient.side && isStanding(other))
    .sort((a, b) => skillOf(b) - skillOf(a));
  if (!healers[0]) return false;
  const offered = healers.map((healer) => ({
    id: String(healer.id),
    label: `${healer.name} tends them`,
    text: `${HEALING} ${signed(skillOf(healer))}`,
  }));
  const choice = play.ask.choose('healer', {
    label: `${patient.name} is dying. A healer’s roll can still save them.`,
    options: [...offered, { id: 'nobody', label: 'Nobody can help' }],
    default: String(healers[0].id),
  });
  const healer = healers.find(({ id }) => String(id) === choice);
  return healer !== undefined && tendTo(play, healer, patient, {});
}

function meetFate(play: Play<State>, { id, name, sheet }: Fighter): void {
  const line = play.ask.line('fall', `${name}’s fate is the table’s to choose`);
  const fate = play.ask.choose('fate', {
    label: `What becomes of ${name}? Choose what suits the story.`,
    options: [
      { id: 'dead', label: 'Death' },
      { id: 'coma', label: 'Coma' },
      { id: 'maimed', label: 'Maiming', text: 'They live, marked by the worst wound.' },
    ],
    default: 'dead',
  });
  if (fate === 'maimed') {
    const wounds = woundsOf(play.fighter(id), play.scene.options);
    const place = wounds.find(({ points }) => points === worstOf(wounds))?.location ?? ALL_OVER;
    const maiming = place === ALL_OVER ? 'Terrible scars' : `Maimed ${place}`;
    play.setSheet(id, { maimings: [textIn(sheet, 'maimings'), maiming].filter(Boolean).join('; ') });
    line.text = `${name} lives, but is maimed`;
    return;
  }
  play.removeCondition(id, 'unconscious');
  play.addCondition(id, fate);
  line.text = `${name} ${fate === 'dead' ? 'dies' : 'sinks into a coma'}`;
}

const deathTest: Action<State> = {
  ...AFTERMATH,
  id: 'deathTest',
  label: 'Death test',
  text: 'Will against the worst wound. If it fails, a healer may still save them.',
  group: undefined,
  offered: (scene, actor) => isWounded(scene, actor) && !(scene.fight && isStanding(actor)),
  inputs: () => [MODIFIER],
  blocked: ({ options }, actor) => sparedDeathTest(actor, options),
  run(play, { actor, inputs }) {
    const { options } = play.scene;
    const patient = play.fighter(actor);
    const { passed, line } = test(play, actor, {
      name: 'Death test',
      terms: [will(patient, options), modifierIn(inputs)],
      needs: difficultyOf(play, worstOf(woundsOf(patient, options))),
      yes: 'lives',
      no: 'dying',
      grave: true,
    });
    line.text = `${patient.name} ${passed ? 'will live' : 'fails the death test'}`;
    if (!passed && !callHealer(play, patient)) meetFate(play, patient);
    markWounds(play, actor, { survived: !hasCondition(play.fighter(actor), 'dead') });
  },
};

const tend: Action<State> = {
  ...AFTERMATH,
  id: 'tend',
  label: 'Tend',
  text: 'Healing against their worst wound. A success spares them the death test.',
  tactic: 'heal',
  when: ['turn', 'outside'],
  offered: (_scene, actor) => isStanding(actor),
  inputs: () => [MODIFIER],
  targets: ({ fighters, options }, actor) =>
    fighters
      .filter((other) => other.id !== actor.id && sparedDeathTest(other, options) === null)
      .sort((a, b) => Number(b.side === actor.side) - Number(a.side === actor.side)),
  run(play, { actor, target, inputs }) {
    const patient = play.fighter(target);
    setFooting(play, actor, { spent: true });
    if (tendTo(play, play.fighter(actor), patient, inputs)) markWounds(play, patient.id, { survived: true });
  },
};

const fade: Action<State> = {
  ...AFTERMATH,
  id: 'fade',
  label: 'Adrenaline fades',
  text: 'One more Damage Tolerance test, against the worst wound, to stay conscious.',
  offered: (scene, actor) => isWounded(scene, actor) && isStanding(actor),
  inputs: () => [MODIFIER],
  run(play, { actor, inputs }) {
    tolerate(play, actor, [worstOf(woundsOf(play.fighter(actor), play.scene.options))], undefined, [
      modifierIn(inputs),
    ]);
  },
};

const painReturns: Action<State> = {
  ...AFTERMATH,
  id: 'painReturns',
  label: 'The pain returns',
  text: '',
  when: [],
  run(play, { actor }) {
    if (play.removeCondition(actor, 'painless')) play.ask.line('time', `${play.fighter(actor).name}’s pain returns`);
  },
};

const painTag = (id: number): string => `pain ${id}`;

function holdOffPain(play: Play<State>, id: number, seconds: number): void {
  play.addCondition(id, 'painless');
  const move = { actor: id, action: painReturns.id, inputs: {} };
  const label = `${play.fighter(id).name}’s pain returns`;
  play.effects.push({ kind: 'schedule', tag: painTag(id), label, seconds, hidden: false, move });
}

/** Given by hand, freedom from pain lasts as after a bare success. */
export function edited(play: Play<State>, before: Fighter): void {
  runOnsets(play, before, { painless: (_play, id) => holdOffPain(play, id, SECONDS_OF_RELIEF) });
  stopOutlivedTimer(play, before, 'painless', painTag(before.id));
}

const ignorePain: Action<State> = {
  ...AFTERMATH,
  id: 'ignorePain',
  label: 'Ignore the pain',
  text: 'A Will roll. The better it is, the longer the pain is held off.',
  offered: ({ options }, actor) => isStanding(actor) && painsOf(actor, options).length > 0,
  inputs: () => [MODIFIER],
  blocked: (_scene, actor) => (hasCondition(actor, 'painless') ? `${actor.name} is ignoring it already.` : null),
  run(play, { actor, inputs }) {
    const { options } = play.scene;
    const fighter = play.fighter(actor);
    const scale = scaleOf(options);
    const { passed, margin, line } = test(play, actor, {
      name: 'Will against pain',
      terms: [will(fighter, options), modifierIn(inputs)],
      needs:
        constant(options, 'pain_base') * scale +
        painsOf(fighter, options).reduce((sum, { penalty }) => sum + penalty, 0),
      yes: 'held off',
      no: 'it hurts',
    });
    const seconds = SECONDS_OF_RELIEF * (1 + Math.floor(margin / scale / 2));
    line.text = `${fighter.name} ${passed ? `ignores the pain for ${duration(seconds)}` : 'cannot ignore the pain'}`;
    if (passed) holdOffPain(play, actor, seconds);
  },
};

const comeRound: Action<State> = {
  ...AFTERMATH,
  id: 'comeRound',
  label: 'Come round',
  text: 'Wakes, when the GM judges it time.',
  group: undefined,
  offered: (_scene, actor) => out(actor) !== null && !hasCondition(actor, 'dead'),
  blocked: ({ options }, actor) =>
    sparedDeathTest(actor, options) === null ? `${actor.name} must first come through a death test.` : null,
  run(play, { actor }) {
    play.ask.line('action', `${play.fighter(actor).name} comes round`);
    play.removeCondition(actor, 'unconscious');
    play.removeCondition(actor, 'coma');
  },
};

/** Takes so many points off each wound, on the open line. */
export function mendWounds(play: Play<State>, id: number, by: number): void {
  const told = (): string =>
    woundsOf(play.fighter(id), play.scene.options)
      .map(({ points }) => points)
      .join(', ') || 'none';
  const from = told();
  const healed = by * readyToWrite(play, id);
  const wounds = rowsIn(play.fighter(id).sheet, 'wounds')
    .map((row) => ({ ...row, points: numberIn(row, 'points') - healed }))
    .filter(({ points }) => points > 0);
  play.setSheet(id, { wounds });
  if (from !== told()) play.ask.step({ kind: 'changed', label: 'Wounds', from, to: told() });
}

const mend: Action<State> = {
  ...AFTERMATH,
  id: 'mend',
  label: 'Mend wounds',
  text: 'Rest or magic takes as many points off each wound as the GM allows.',
  offered: isWounded,
  inputs: ({ options }) => [{ id: 'points', label: 'Points', kind: 'number', default: scaleOf(options), min: 1 }],
  run(play, { actor, inputs }) {
    play.ask.line('action', `${play.fighter(actor).name}’s wounds mend`);
    mendWounds(play, actor, numberIn(inputs, 'points'));
  },
};

const night: Action<State> = {
  id: 'night',
  label: 'Rest for the night',
  text: 'Takes as many points off each wound as the GM allows: the rules give no rate.',
  tactic: 'heal',
  when: [],
  rest: UNTIL_MORNING,
  inputs: ({ options }) => [{ id: 'points', label: 'Points', kind: 'number', default: scaleOf(options), min: 0 }],
  run(play, move) {
    if (numberIn(move.inputs, 'points') === 0) return;
    for (const { id } of play.scene.fighters.filter((one) => isWounded(play.scene, one)))
      mend.run(play, { ...move, actor: id });
  },
};

export const AFTERMATH_ACTIONS = [
  deathTest,
  tend,
  fade,
  ignorePain,
  painReturns,
  adrenalineSpent,
  comeRound,
  mend,
  night,
];
