import type { LineKind, LogLine } from '../../../shared/log/steps.ts';
import type { Field, Values } from '../../../shared/ruleset.ts';
import { counted } from '../../../shared/words.ts';
import { total, type RollRequest } from '../../engine/ask.ts';
import { plainChoices } from '../../engine/choices.ts';
import { setOwnNumber } from '../../engine/own-numbers.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf, type Fighter, type Scene } from '../../engine/scene.ts';
import { numberIn, picksIn, textIn } from '../../engine/values.ts';
import { ALL_OVER } from './bodies.ts';
import { inPlay } from './scale.ts';
import { footingOf, setFooting, type State } from './state.ts';
import { addTerms, sumOf, type Term } from './terms.ts';
import { pain, painsOf } from './wounds.ts';

const TOP_OF_4D6 = 24;

export function modifierIn(inputs: Values): Term {
  return { label: 'modifier', by: numberIn(inputs, 'modifier') };
}

/** The campaign's dice, rolled by this fighter. `matters` is as for any roll. */
export function rollDie(
  play: Play<State>,
  id: number,
  name: string,
  label: string,
  matters?: RollRequest<number>['matters'],
): number {
  const { dice, openEnded } = play.scene.options;
  const key = `${name} ${id}`;
  const request = { label, owner: ownerOf(play.fighter(id)), read: total, matters };
  if (dice !== '4d6') {
    return play.ask.roll(key, {
      ...request,
      dice: `${dice === 'd100' ? 'd100' : 'd20'}${openEnded === true ? '!' : ''}`,
    });
  }
  // The notation explodes single dice, and here it is the total of four that is open-ended.
  let sum = 0;
  const goesOn = (rolled: number): boolean => openEnded === true && rolled === TOP_OF_4D6;
  const four = {
    ...request,
    dice,
    matters: matters && ((rolled: number) => (goesOn(rolled) ? 'on' : matters(sum + rolled))),
  };
  let last = play.ask.roll(key, four);
  sum = last;
  while (goesOn(last)) {
    last = play.ask.roll(key, { ...four, label: `${label}, open-ended`, caption: 'plus' });
    sum += last;
  }
  return sum;
}

/** A `grave` failure fells or kills. */
type Outcome = 'fine' | 'failed' | 'grave';

export function spendsHeroPoint(play: Play<State>, id: number, outcome: Outcome): boolean {
  const { name, sheet, tracks } = play.fighter(id);
  const points = tracks.hero ?? 0;
  const wanted = sheet.luck === 'always' || outcome === 'grave' || (outcome === 'failed' && sheet.luck !== 'grave');
  if (points < 1 || !wanted) return false;
  const guardian = textIn(sheet, 'guardian').trim();
  const held = counted(points, 'Hero Point');
  const choice = play.ask.choose(`Hero Point ${id}`, {
    label: guardian ? `${guardian}, as luck guardian, holds ${held} for ${name}.` : `${name} has ${held}.`,
    options: [
      { id: 'keep', label: 'Keep the roll' },
      { id: 'spend', label: 'Spend a Hero Point', text: 'Roll again. The new roll stands.' },
    ],
    default: outcome === 'grave' ? 'spend' : 'keep',
  });
  if (choice === 'spend') play.setTrack(id, 'hero', points - 1);
  return choice === 'spend';
}

/**
 * Makes a roll on the open line, and again on a new one for each Hero Point spent. Returns the attempt that
 * stands, with its line to be worded.
 */
export function withLuck<Result>(
  play: Play<State>,
  id: number,
  first: LogLine,
  attempt: (again: boolean) => Result & { outcome: Outcome },
): Result & { outcome: Outcome; line: LogLine } {
  let line = first;
  let result = attempt(false);
  while (spendsHeroPoint(play, id, result.outcome)) {
    line = play.ask.line(first.kind, `${play.fighter(id).name} rolls again`);
    result = attempt(true);
  }
  return { ...result, line };
}

type Test = {
  /** What the roll is for. It also makes its key. */
  name: string;
  kind?: LineKind;
  terms: Term[];
  needs: number;
  yes: string;
  no: string;
  grave?: true;
  /** Nothing comes of its margin. */
  passOrFail?: true;
};

/** Die and terms against a difficulty, on a line of its own. `margin` is at least 0 where the test is passed. */
export function test(play: Play<State>, id: number, asked: Test): { passed: boolean; margin: number; line: LogLine } {
  const { ask } = play;
  const { name, kind = 'check', terms, needs, yes, no, grave, passOrFail } = asked;
  const matters = passOrFail && ((die: number): boolean => die + sumOf(terms) >= needs);
  return withLuck(play, id, ask.line(kind, `${play.fighter(id).name} rolls (${name})`), () => {
    const sum = ask.equals(`${name} total ${id}`, rollDie(play, id, name, name, matters) + addTerms(ask, terms));
    const passed = ask.verdict(`${name} passed ${id}`, sum >= needs, { needs: String(needs), yes, no });
    const failure = grave ? 'grave' : 'failed';
    return { passed, margin: passed ? Math.max(0, sum - needs) : sum - needs, outcome: passed ? 'fine' : failure };
  });
}

/** Offered only to someone with a location that hurts. */
export function usedLocations({ options }: Scene<State>, actor: Fighter): Field[] {
  const places = painsOf(actor, options).flatMap(({ location }) => (location === ALL_OVER ? [] : location));
  if (places.length === 0) return [];
  return [{ id: 'uses', label: 'Uses the wounded', kind: 'picks', default: places, options: plainChoices(places) }];
}

/** What waited for this fighter's next action, and is now used up. */
export function shakeOff(play: Play<State>, id: number): Term[] {
  const { imbalance, stagger } = footingOf(play.scene, id);
  if (imbalance !== 0 || stagger !== 0) setFooting(play, id, { imbalance: 0, stagger: 0 });
  play.removeCondition(id, 'fallen');
  return [
    { label: 'imbalance', by: -imbalance },
    { label: 'stagger', by: -stagger },
  ];
}

/** All that bears on an attack, a spell or a check, beyond skill. */
export function circumstances(play: Play<State>, id: number, inputs: Values): Term[] {
  const { options } = play.scene;
  const actor = play.fighter(id);
  const edge = inPlay(numberIn(actor.sheet, 'edge'), actor, options);
  if (edge !== 0) setOwnNumber(play, id, 'edge', 0);
  return [
    ...shakeOff(play, id),
    pain(actor, options, 'uses' in inputs ? picksIn(inputs, 'uses') : undefined),
    { label: 'earlier success', by: edge },
    modifierIn(inputs),
  ];
}
