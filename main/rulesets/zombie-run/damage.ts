import { total, type Reading } from '../../engine/ask.ts';
import type { Play } from '../../engine/play.ts';
import { ownerOf, type Fighter } from '../../engine/scene.ts';
import type { Gun } from './guns.ts';
import { poolDice, tally, type Wager } from './pools.ts';
import { CLOSE, SHORT } from './ranges.ts';
import type { State } from './state.ts';

export type Shot = { actor: Fighter; gun: Gun; range: number; split: boolean; wager: Wager };
export type Damage = { head: boolean; wounds: number };

const asDamage: Reading<{ successes: number; six: boolean }> = ({ total: successes, faces }) => ({
  successes,
  six: faces.includes(6),
});

function diceFor({ ask }: Play<State>, { gun, range }: Shot): number {
  const own = ask.figure('damage dice', gun.damage);
  const magazine = gun.ammo === 'magazine';
  if (magazine && range !== CLOSE) ask.step({ kind: 'skipped', label: 'extra die', because: 'not at close range' });
  const sum = magazine && range === CLOSE ? ask.equals('damage pool', own + ask.plus('close range', 1)) : own;
  return Math.min(100, Math.max(1, sum));
}

export function rollDamage(play: Play<State>, shot: Shot): Damage {
  const { ask } = play;
  const { actor, gun, range, split, wager } = shot;
  const headless = split && gun.ammo === 'magazine';
  const pointBlank = (gun.ammo === 'bullets' && range <= SHORT) || (gun.ammo === 'shells' && range === CLOSE);
  const lucky = wager.is('luckDamage') && !pointBlank;
  const fives = !headless && (pointBlank || lucky);
  const dice = diceFor(play, shot);
  if (lucky) wager.spend(play, actor.id);

  const notation = (count: number): string => (headless ? poolDice(count, { lucky }) : `${count}d6cs>=5`);
  const request = { label: `${gun.name} damage`, owner: ownerOf(actor) };
  const roll = (key: string, count: number): { successes: number; six: boolean } =>
    headless || fives
      ? { successes: ask.roll(key, { ...request, dice: notation(count), read: total }), six: false }
      : ask.roll(key, { ...request, dice: notation(count), read: asDamage });

  const unlucky = (): { successes: number; six: boolean } => {
    const first = ask.roll('damage', { ...request, dice: notation(dice), read: tally });
    if (first.successes === 0) return first;
    wager.spend(play, actor.id);
    return first.ones < dice ? roll('damage again', dice - first.ones) : { successes: 0, six: false };
  };
  const { successes, six } = wager.is('badLuckDamage') ? unlucky() : roll('damage', dice);

  if (headless) {
    ask.step({ kind: 'skipped', label: 'head shot', because: 'a magazine weapon on a split pool' });
    return { head: false, wounds: successes };
  }
  const words = { needs: fives ? 'a 5 or 6' : 'a 6', yes: 'a head shot', no: 'no head shot' };
  return { head: ask.verdict('head shot', fives ? successes > 0 : six, words), wounds: successes };
}
