import type { LineKind } from '../../../shared/log/steps.ts';
import { numeral } from '../../../shared/words.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Scene } from '../../engine/scene.ts';
import { numberIn, rowsIn } from '../../engine/values.ts';
import { armourPenalty } from './armour.ts';
import { ALL_OVER } from './bodies.ts';
import { constant } from './constants.ts';
import { maneuvering, will } from './ratings.ts';
import { rollDie, test, withLuck } from './rolls.ts';
import { readyToWrite, scaleOf } from './scale.ts';
import { isStanding } from './sheet.ts';
import { footingOf, setFooting, type State } from './state.ts';
import { addTerms, sumOf, type Term } from './terms.ts';
import { pain, pointsIn, sparedDeathTest, woundsOf } from './wounds.ts';

const IMBALANCE_OF_A_FALL = 2;

type Hurt = { points: number; location: string; cause: string };

/** What a Damage Tolerance test, a death test or a healer must reach. */
export function difficultyOf(play: Play<State>, wound: number): number {
  return constant(play.scene.options, 'tolerance_base') * scaleOf(play.scene.options) + wound;
}

/** "a 6-point wound to the chest", "a scratch", "no wound". */
export function wordHurt({ points, location }: Hurt): string {
  if (points <= 0) return points === 0 ? 'a scratch' : 'no wound';
  const article = /^(8|11$|18$)/.test(String(points)) ? 'an' : 'a';
  return `${article} ${points}-point wound${location === ALL_OVER ? '' : ` to the ${location}`}`;
}

function staggerFrom(wound: number, margin: number, scale: number): number {
  if (margin >= 20 * scale) return 0;
  return Math.floor(wound / (margin >= 10 * scale ? 5 : 2));
}

/** Tests Damage Tolerance against the worst of these wounds. A `kept` total stands in for the roll. */
export function tolerate(play: Play<State>, id: number, wounds: number[], kept?: number, further: Term[] = []): number {
  const { ask, scene } = play;
  const fighter = play.fighter(id);
  const scale = scaleOf(scene.options);
  const worst = Math.max(0, ...wounds);
  const needs = difficultyOf(play, worst);
  const slack = numberIn(scene.options, 'nearMiss') * scale;
  const opened = ask.line('check', `${fighter.name} tests Damage Tolerance`);

  const terms = [will(fighter, scene.options), ...further];
  const crowding = { label: 'further wounds', by: -(wounds.length - 1) * scale };
  const isEnough = (die: number): boolean => die + sumOf(terms) + crowding.by >= needs - slack;

  const { total, margin, outcome, line } = withLuck(play, id, opened, (again) => {
    const total =
      kept === undefined || again
        ? rollDie(play, id, 'tolerance', `Damage Tolerance, against ${needs}`, isEnough) + addTerms(ask, terms)
        : ask.figure('this round’s total', kept) + addTerms(ask, further);
    const crowded = addTerms(ask, [crowding]);
    const sum = ask.equals(`tolerance of ${id}`, total + crowded);
    const stands = ask.verdict(`stands ${id}`, sum >= needs - slack, {
      needs: slack > 0 ? `${needs}, or ${numeral(needs - slack)} for a near miss` : String(needs),
      yes: 'stands',
      no: 'falls',
    });
    return { total: sum - crowded, margin: sum - needs, outcome: stands ? 'fine' : 'grave' };
  });

  if (outcome === 'grave') {
    play.addCondition(id, 'unconscious');
    play.removeCondition(id, 'fallen');
    Object.assign(line, { kind: 'fall', text: `${fighter.name} falls unconscious` });
    return total;
  }
  const reeling = staggerFrom(worst, margin, scale);
  const stagger = scene.fight ? ask.figure('stagger', reeling, [`by a margin of ${numeral(margin)}`]) : 0;
  setFooting(play, id, { stagger });
  line.text = `${fighter.name} stays up${stagger > 0 ? `, staggered by ${stagger}` : ''}`;
  return total;
}

export function tellOfWounds(play: Play<State>, id: number, kind: LineKind, words: string): void {
  const fighter = play.fighter(id);
  play.ask.line(kind, `${fighter.name} ${words}`);
  play.ask.step({ kind: 'note', text: `${pointsIn(woundsOf(fighter, play.scene.options))} points of wounds` });
}

/** Returns whether one is owed. */
export function callForDeathTest(play: Play<State>, id: number): boolean {
  const isOwed = sparedDeathTest(play.fighter(id), play.scene.options) === null;
  if (isOwed) tellOfWounds(play, id, 'fall', 'must make a death test');
  return isOwed;
}

/** Records a wound, and tests Damage Tolerance at once. Damage of 0 or less leaves nothing. */
export function wound(play: Play<State>, id: number, { points, location, cause }: Hurt, further: Term[] = []): void {
  if (points <= 0) return;
  const written = points * readyToWrite(play, id);
  const fresh = play.scene.fight !== null;
  const row = { points: written, location: location === ALL_OVER ? '' : location, cause, survived: false, fresh };
  play.setSheet(id, { wounds: [...rowsIn(play.fighter(id).sheet, 'wounds'), row] });
  if (isStanding(play.fighter(id))) {
    const { tolerance } = footingOf(play.scene, id);
    const wounds = [...(tolerance?.wounds ?? []), points];
    setFooting(play, id, { tolerance: { total: tolerate(play, id, wounds, tolerance?.total, further), wounds } });
  }
  // In a fight, the death test waits for its end.
  if (!fresh) callForDeathTest(play, id);
}

export function unbalance(play: Play<State>, id: number, by: number): void {
  setFooting(play, id, { imbalance: Math.max(0, footingOf(play.scene, id).imbalance + by) });
}

export function testBalance(play: Play<State>, id: number, further: Term[] = []): void {
  const { options } = play.scene;
  const fighter = play.fighter(id);
  const { passed, line } = test(play, id, {
    name: 'Balance',
    terms: [maneuvering(fighter, options), armourPenalty(fighter, options), pain(fighter, options), ...further],
    needs: constant(options, 'balance_base') * scaleOf(options) + footingOf(play.scene, id).imbalance,
    yes: 'steady',
    no: 'a fall',
  });
  line.text = `${fighter.name} ${passed ? 'stays on their feet' : 'is knocked over'}`;
  if (passed) return;
  play.addCondition(id, 'fallen');
  unbalance(play, id, play.ask.figure('further imbalance', IMBALANCE_OF_A_FALL * scaleOf(options)));
}

export function mayTopple(scene: Scene<State>, id: number): boolean {
  return footingOf(scene, id).imbalance >= constant(scene.options, 'toppling_imbalance') * scaleOf(scene.options);
}

/** The rules leave the test to the GM's call. */
export function offerBalanceTest(play: Play<State>, id: number): void {
  const fighter = play.fighter(id);
  if (!isStanding(fighter) || hasCondition(fighter, 'fallen') || !mayTopple(play.scene, id)) return;
  const call = play.ask.choose(`balance test ${id}`, {
    label: `${fighter.name} reels, with imbalance ${footingOf(play.scene, id).imbalance}.`,
    options: [
      { id: 'test', label: 'Call a balance test' },
      { id: 'none', label: 'No balance test' },
    ],
    default: 'test',
  });
  if (call === 'test') testBalance(play, id);
}
