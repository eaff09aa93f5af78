import { arranged } from '../../engine/arranging.ts';
import { equipped } from '../../engine/gear.ts';
import type { Play } from '../../engine/play.ts';
import { firstBy, rankedBy } from '../../engine/queue.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import { modifierOf } from './attributes.ts';
import { out } from './vitals.ts';
import { actsFirst } from './weapons.ts';

/** `early` holds those who act at the start of this round. It is null until someone acts, so that gear may still change. */
export type State = { initiative: Record<number, number>; done: number[]; early: number[] | null; begun?: number[] };

export const INITIAL: State = { initiative: {}, done: [], early: null };

export const stateOf = ({ fight }: Scene<State>): State => fight?.state ?? INITIAL;

export function isStanding({ options }: Scene, fighter: Fighter): boolean {
  return out(fighter, options) === null;
}

export function foesOf(scene: Scene, actor: Fighter): Fighter[] {
  return scene.fighters.filter((other) => other.side !== actor.side && isStanding(scene, other));
}

/** Whether it is still theirs to act at the start of the round. */
export function isEarly(scene: Scene<State>, fighter: Fighter): boolean {
  const { early, done } = stateOf(scene);
  const due = scene.fight !== null && (early?.includes(fighter.id) ?? true) && !done.includes(fighter.id);
  return due && actsFirst(equipped(fighter, 'weapon'), scene.options);
}

/** Ties go to the better Agility, and then to whoever came into the fight first. */
function ranksIn(scene: Scene<State>): (fighter: Fighter) => number[] {
  const { initiative, early, done } = stateOf(scene);
  const wentEarly = ({ id }: Fighter): boolean => done.includes(id) && early !== null && early.includes(id);
  return (fighter) => [
    Number(isEarly(scene, fighter) || wentEarly(fighter)),
    initiative[fighter.id] ?? 0,
    modifierOf(fighter, 'agility'),
  ];
}

export function inOrder(scene: Scene<State>): Fighter[] {
  return arranged(scene, rankedBy(scene.fighters, ranksIn(scene)));
}

export function nextToAct(scene: Scene<State>): Fighter | undefined {
  const { done } = stateOf(scene);
  const able = (fighter: Fighter): boolean => !hasCondition(fighter, 'surprised') && !hasCondition(fighter, 'helpless');
  const ready = scene.fighters.filter((one) => !done.includes(one.id) && isStanding(scene, one) && able(one));
  return scene.fight?.arranged ? inOrder(scene).find((one) => ready.includes(one)) : firstBy(ready, ranksIn(scene));
}

export function earlyIn(scene: Scene<State>): number[] {
  return stateOf(scene).early ?? scene.fighters.filter((fighter) => isEarly(scene, fighter)).map(({ id }) => id);
}

/** Call it before a weapon changes hands: a bow drawn in mid-round does not act at its start. */
export function spendTurn(play: Play<State>, id: number): void {
  if (!play.scene.fight) return;
  const { done } = play.fight.state;
  play.setState({ early: earlyIn(play.scene), done: done.includes(id) ? done : [...done, id] });
}
