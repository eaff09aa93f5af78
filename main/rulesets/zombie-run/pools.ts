import type { Choice, Field } from '../../../shared/ruleset.ts';
import type { Ask, Reading } from '../../engine/ask.ts';
import { noticing } from '../../engine/drivers/noticing.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf, type Fighter } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { labelOf } from './info.ts';
import type { State } from './state.ts';

/** Far beyond any table's need: it keeps a mistyped figure from being rolled. */
const MOST_DICE = 1000;

type Outcome = { successes: number; six: boolean; botched: boolean };
type Tally = { successes: number; ones: number; six: boolean };

/** Every reading of a pool goes by its successes, its 1s, and whether it has a 6. */
export function ofPool<Read>(read: Reading<Read>): Reading<Read> {
  return noticing({ 1: Infinity, 6: 1 }, read);
}

export const tally = ofPool<Tally>(({ total, faces }) => ({
  successes: total,
  ones: faces.filter((face) => face === 1).length,
  six: faces.includes(6),
}));

function judged({ successes, ones, six }: Tally): Outcome {
  return { successes, six, botched: ones > successes };
}

export const asTest = ofPool((thrown) => judged(tally(thrown)));

/** One success hits, so more make no difference. */
export const asBlow = ofPool<Outcome>((thrown) => ({ ...asTest(thrown), successes: Math.min(1, thrown.total) }));

export const asShot = ofPool<Outcome>((thrown) => ({ ...asBlow(thrown), six: false }));

export function poolDice(dice: number, { lucky = false, needs = 5 } = {}): string {
  return `${dice}d6!${lucky ? '>=5' : ''}cs>=${needs}`;
}

export function closePool(ask: Ask, sum: number, modifier: number, name = 'dice'): number {
  const extra = modifier === 0 ? 0 : ask.plus('modifier', modifier);
  return Math.min(MOST_DICE, Math.max(0, ask.equals(name, sum + extra, { atLeast: 0 })));
}

/** Logs the sum of an attribute and a skill, and gives the number of dice. */
export function poolOf(ask: Ask, { sheet }: Fighter, attribute: string, skill: string, modifier: number): number {
  const base = ask.figure(labelOf(attribute), numberIn(sheet, attribute));
  return closePool(ask, base + (skill in sheet ? ask.plus(labelOf(skill), numberIn(sheet, skill)) : 0), modifier);
}

export type LuckTrack = 'luck' | 'badLuck';

export function pointsOf({ tracks }: Fighter, track: LuckTrack): number {
  return tracks[track] ?? 0;
}

export function whyNoLuck(fighter: Fighter, track: LuckTrack): string | null {
  if (pointsOf(fighter, track) > 0) return null;
  return `${fighter.name} has no ${track === 'luck' ? 'Luck' : 'bad luck'} left in this scene.`;
}

export function spendLuck(play: Play<State>, id: number, track: LuckTrack): void {
  play.setTrack(id, track, Math.max(0, pointsOf(play.fighter(id), track) - 1));
}

export function hasLuck(fighter: Fighter, track: LuckTrack): boolean {
  return pointsOf(fighter, track) > 0 || Math.sign(numberIn(fighter.sheet, 'luck')) === (track === 'luck' ? 1 : -1);
}

/** The input by which a point is spent on a roll. Its ids are a track, and perhaps "Damage". */
export function luckInput(actor: Fighter, { damage = false } = {}): Field[] {
  const ways = (track: LuckTrack, what: string): Choice[] => {
    if (!hasLuck(actor, track)) return [];
    if (!damage) return [{ id: track, label: what }];
    return [
      { id: track, label: `${what}, to hit` },
      { id: `${track}Damage`, label: `${what}, for damage` },
    ];
  };
  const options = [...ways('luck', '5s as 6s'), ...ways('badLuck', 'Re-roll a success')];
  if (options.length === 0) return [];
  const none = { id: 'none', label: 'Not spent' };
  return [{ id: 'luck', label: 'Luck', kind: 'choice', default: 'none', options: [none, ...options] }];
}

/** The one point that an action may spend, on the first roll that it can bear upon. */
export class Wager {
  #on: string;

  constructor(ask: Ask, actor: Fighter, on: string) {
    this.#on = on;
    const track = (['luck', 'badLuck'] as const).find((id) => on.startsWith(id));
    const lacking = track && whyNoLuck(actor, track);
    if (lacking) ask.forbid(lacking);
  }

  is(on: string): boolean {
    return this.#on === on;
  }

  spend(play: Play<State>, id: number): void {
    spendLuck(play, id, this.#on.startsWith('luck') ? 'luck' : 'badLuck');
    this.#on = 'none';
  }
}

type PoolRoll = { key: string; label: string; dice: number; needs?: number; read: Reading<Outcome> };

function throwPool(play: Play<State>, roller: Fighter, roll: PoolRoll, wager: Wager): Outcome {
  const { key, label, dice, needs, read } = roll;
  const request = { label, owner: ownerOf(roller), dice: poolDice(dice, { needs }) };
  if (wager.is('luck')) {
    wager.spend(play, roller.id);
    const lucky = play.ask.roll(key, { ...request, dice: poolDice(dice, { lucky: true, needs }), read });
    return { ...lucky, six: lucky.successes > 0 };
  }
  if (!wager.is('badLuck')) return play.ask.roll(key, { ...request, read });

  const first = play.ask.roll(key, { ...request, read: tally });
  if (first.successes === 0) return judged(first);
  wager.spend(play, roller.id);
  if (first.ones >= dice) return judged({ successes: 0, ones: first.ones, six: false });
  const again = { ...request, caption: 're-rolled', dice: poolDice(dice - first.ones, { needs }), read: tally };
  const second = play.ask.roll(`${key} again`, again);
  return judged({ ...second, ones: first.ones + second.ones });
}

export function rollPool(play: Play<State>, roller: Fighter, roll: PoolRoll, wager: Wager): Outcome {
  if (roll.dice > 0) return throwPool(play, roller, roll, wager);
  play.ask.step({ kind: 'skipped', label: 'roll', because: 'no dice' });
  return { successes: 0, six: false, botched: false };
}

/** The words that a critical failure adds to a line's text. */
export function wordBotch(ask: Ask, { botched }: Outcome): string {
  const words = { needs: 'no more 1s than successes', yes: 'no critical failure', no: 'a critical failure' };
  return botched && !ask.verdict('steady', false, words) ? ', with a critical failure' : '';
}
