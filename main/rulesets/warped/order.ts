import { arranged } from '../../engine/arranging.ts';
import { lastRemembered, rememberedOfSheet } from '../../engine/remembered.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { inHand } from './gear.ts';
import { attackRating, leanings } from './ratings.ts';
import { isStanding } from './sheet.ts';
import { footingOf, planOf, type Footing, type State } from './state.ts';
import { sumOf } from './terms.ts';

/** The order of play is never stored: it follows from the defences and targets as they now stand. */

export function isDefenceless(fighter: Fighter): boolean {
  return hasCondition(fighter, 'defenceless') || !isStanding(fighter);
}

export function offGuardPenalty({ offGuard }: Footing, defence: number): number {
  if (!offGuard) return 0;
  const half = Math.max(0, Math.floor(defence / 2));
  return Math.min(offGuard.penalty ?? half, offGuard.limited ? half : Infinity);
}

/** This round's defence, before counting attackers. Null until it is rolled. */
export function guardOf(scene: Scene<State>, fighter: Fighter): number | null {
  if (isDefenceless(fighter)) return 0;
  const footing = footingOf(scene, fighter.id);
  return footing.defence === null ? null : footing.defence - offGuardPenalty(footing, footing.defence);
}

/** The declared target while it stands. Failing that, a side spreads itself over its foes. */
export function targetOf(scene: Scene<State>, actor: Fighter): Fighter | undefined {
  const { target, treacherous } = planOf(scene, actor.id);
  if (target === 'nobody') return undefined;
  const declared = scene.fighters.find((other) => other.id === target && isStanding(other));
  if (declared && (declared.side !== actor.side || treacherous)) return declared;
  const foes = scene.fighters.filter((other) => other.side !== actor.side && isStanding(other));
  const place = scene.fighters.filter((other) => other.side === actor.side).findIndex(({ id }) => id === actor.id);
  return foes[place % foes.length];
}

const ratingInHand = rememberedOfSheet((fighter, options) => sumOf(attackRating(fighter, inHand(fighter), options)));

function initiativeOf(scene: Scene<State>, fighter: Fighter): number {
  const { stance, trade } = planOf(scene, fighter.id);
  const leaning = sumOf(leanings(fighter, stance, 'initiative', scene.options));
  return ratingInHand(fighter, scene.options) + leaning - 2 * trade;
}

type Blow = { attacker: Fighter; target: Fighter | undefined; defence: number; initiative: number };

const latestBlows = lastRemembered(blowsIn);

/** The attacks still to come, in order. Those with no target come last. */
export const blowsToCome = (scene: Scene<State>): readonly Blow[] => latestBlows(scene, null);

function blowsIn(scene: Scene<State>): Blow[] {
  const isToCome = (fighter: Fighter): boolean => isStanding(fighter) && !footingOf(scene, fighter.id).spent;
  if (!scene.fight?.arranged) return byDefence(scene, scene.fighters.filter(isToCome));
  // Those who have attacked keep their places, so that the rest of a group follows them.
  const blows = byDefence(scene, scene.fighters.filter(isStanding));
  const fallen = scene.fighters.filter((fighter) => !isStanding(fighter));
  return arranged(scene, [...blows.map(({ attacker }) => attacker), ...fallen])
    .filter(isToCome)
    .flatMap((fighter) => blows.find(({ attacker }) => attacker === fighter) ?? []);
}

function byDefence(scene: Scene<State>, attackers: Fighter[]): Blow[] {
  return attackers
    .map((attacker) => {
      const target = targetOf(scene, attacker);
      const defence = target ? (guardOf(scene, target) ?? Number.MAX_SAFE_INTEGER) : Number.MAX_VALUE;
      return { attacker, target, defence, initiative: initiativeOf(scene, attacker) };
    })
    .sort((a, b) => a.defence - b.defence || b.initiative - a.initiative);
}

/** Whom an attack or a spell can be aimed at: the declared target, the other foes, foes who are down, then friends. */
export function targetsOf(scene: Scene<State>, actor: Fighter): Fighter[] {
  const declared = targetOf(scene, actor);
  const rank = (other: Fighter): number =>
    other === declared ? 0 : 1 + Number(!isStanding(other)) + 2 * Number(other.side === actor.side);
  return scene.fighters
    .filter((other) => other.id !== actor.id && !hasCondition(other, 'dead'))
    .sort((a, b) => rank(a) - rank(b));
}
