import type { Values } from '../../../shared/ruleset.ts';
import { numeral } from '../../../shared/words.ts';
import { total, type Ask, type Owner } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { hasCondition, type Fighter } from '../../engine/scene.ts';
import type { Term } from './attributes.ts';
import { constant } from './constants.ts';
import { intrepidLeft } from './vitals.ts';

export function mainDice(options: Values): { dice: string; critical: number } {
  return options.dice === 'threeD6'
    ? { dice: '3d6', critical: constant(options, 'critical_on_3d6') }
    : { dice: 'd20', critical: constant(options, 'critical_on_d20') };
}

export function addTerms(ask: Ask, terms: Term[]): number {
  return terms.reduce((sum, [label, by]) => sum + ask.plus(label, by), 0);
}

export function fearOf(fighter: Fighter, options: Values): Term[] {
  return hasCondition(fighter, 'afraid') ? [['afraid', 0 - constant(options, 'fear_penalty')]] : [];
}

/** A roll of the main dice that must reach a number. */
type Trial = {
  key: string;
  label: string;
  owner: Owner;
  terms: Term[];
  skipped?: { label: string; because: string };
  needs: number;
  yes: string;
  no: string;
  canBeCritical?: true;
  /** Who may spend Intrepid on a re-roll, and whether it is the roll's success that troubles them. */
  intrepid?: { id: number; onSuccess: boolean };
};

export type Outcome = { success: boolean; critical: boolean };

function rollOnce({ ask, scene }: Play, trial: Trial): Outcome & { sum: number } {
  const { key, label, owner, needs, yes, no } = trial;
  const { dice, critical: lowest } = mainDice(scene.options);
  const natural = ask.roll(key, { label, owner, dice, read: total });
  const added = addTerms(ask, trial.terms);
  if (trial.skipped) ask.step({ kind: 'skipped', ...trial.skipped });
  const sum = ask.equals(`${key} total`, natural + added);
  const sure = trial.canBeCritical === true && natural >= lowest;
  const success = ask.verdict(`${key} result`, sure || sum >= needs, { needs: numeral(needs), yes, no });
  const words = { needs: `a natural ${lowest}`, yes: 'a critical', no: 'no critical' };
  return { sum, success, critical: sure && success && ask.verdict(`${key} critical`, true, words) };
}

function spendsIntrepid(play: Play, id: number, happened: string): boolean {
  const hero = play.fighter(id);
  const left = intrepidLeft(hero);
  if (left === 0) return false;
  const choice = play.ask.choose(`intrepid ${id}`, {
    label: `${happened}. Does ${hero.name} spend Intrepid?`,
    options: [
      { id: 'stand', label: 'Let it stand' },
      { id: 'again', label: 'Re-roll', text: `Costs 1 Intrepid, of ${left} left.` },
    ],
    default: 'stand',
  });
  if (choice === 'again') play.setTrack(id, 'intrepid', left - 1);
  return choice === 'again';
}

export function attempt(play: Play, trial: Trial): Outcome {
  const { intrepid, label, needs, yes, no } = trial;
  for (;;) {
    const { sum, success, critical } = rollOnce(play, trial);
    if (success !== intrepid?.onSuccess) return { success, critical };
    const happened = `${label}: ${numeral(sum)} against ${numeral(needs)}, ${success ? yes : no}`;
    if (!spendsIntrepid(play, intrepid.id, happened)) return { success, critical };
  }
}

/** Egon's curse waits for the moment that strength is most needed, which is the GM's to judge. */
export function strengthFails(play: Play, id: number): boolean {
  const victim = play.fighter(id);
  if (!hasCondition(victim, 'enervated')) return false;
  const choice = play.ask.choose(`enervation ${id}`, {
    label: `${victim.name} is enervated. Is this when strength is most needed?`,
    options: [
      { id: 'now', label: 'Strength fails', text: 'The effort comes to nothing, and the spell is spent.' },
      { id: 'later', label: 'The spell waits' },
    ],
    default: 'now',
  });
  if (choice === 'later') return false;
  play.removeCondition(id, 'enervated');
  play.effects.push({ kind: 'cancel', tag: spellTag('enervated', id) });
  return true;
}

/** Names the timer that ends a spell's condition. */
export const spellTag = (condition: string, id: number): string => `${condition} ${id}`;
