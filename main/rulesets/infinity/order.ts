import { capitalised } from '../../../shared/words.ts';
import { arranged } from '../../engine/arranging.ts';
import { rankedBy } from '../../engine/queue.ts';
import type { Next } from '../../engine/ruleset.ts';
import type { Fighter, Move, Scene } from '../../engine/scene.ts';
import { numberIn, textIn } from '../../engine/values.ts';
import { isDead, out } from './wounds.ts';

export type State = {
  /** The side that holds the Initiative, and the round in which it was seized. */
  holder: string | null;
  seizedIn: number;
  advantage: number;
  /** The rest is for this round alone. */
  presses: number;
  counters: number;
  acted: number[];
  /** The holder's members who let the others go first. */
  waiting: number[];
  /** An action that the holder may still interrupt, and what to call it. */
  declared: { move: Move; words: string } | null;
};

export const FRESH_ROUND = { presses: 0, counters: 0, acted: [], waiting: [], declared: null };
export const INITIAL: State = { holder: null, seizedIn: 0, advantage: 0, ...FRESH_ROUND };

const ORDERED_BY: Record<string, string> = { business: 'intellect', social: 'influence' };

export function stateOf({ fight }: Scene<State>): State {
  return fight?.state ?? INITIAL;
}

export function holds(scene: Scene<State>, { side }: Fighter): boolean {
  return stateOf(scene).holder === side;
}

function orderingAttribute({ setting }: Scene<State>): string {
  return ORDERED_BY[textIn(setting, 'conflict')] ?? 'dexterity';
}

export function isPhysical(scene: Scene<State>): boolean {
  return orderingAttribute(scene) === 'dexterity';
}

function speedOf(scene: Scene<State>, { sheet }: Fighter): number {
  return numberIn(sheet, orderingAttribute(scene));
}

/** Worked out afresh each time, so it follows a Seize, a newcomer or an edited sheet at once. */
export function inOrder(scene: Scene<State>, fighters = scene.fighters): Fighter[] {
  const attribute = orderingAttribute(scene);
  const ranks = (fighter: Fighter): number[] => [Number(holds(scene, fighter)), numberIn(fighter.sheet, attribute)];
  if (!scene.fight?.arranged) return rankedBy(fighters, ranks);
  return arranged(scene, rankedBy(scene.fighters, ranks)).filter((fighter) => fighters.includes(fighter));
}

/** Still in the fight, which someone with only a last action is not. */
export function isActive({ options }: Scene<State>, fighter: Fighter): boolean {
  return out(fighter, options) === null && !isDead(fighter, options);
}

export function hasAction(scene: Scene<State>, fighter: Fighter): boolean {
  return !stateOf(scene).acted.includes(fighter.id) && out(fighter, scene.options) === null;
}

export function yetToAct(scene: Scene<State>): { holders: Fighter[]; others: Fighter[] } {
  const ready = inOrder(
    scene,
    scene.fighters.filter((fighter) => hasAction(scene, fighter)),
  );
  return {
    holders: ready.filter((fighter) => holds(scene, fighter)),
    others: ready.filter((fighter) => !holds(scene, fighter)),
  };
}

/** A declaration lapses with whoever made it. */
export function pending(scene: Scene<State>): { actor: Fighter; move: Move; words: string } | null {
  const { declared } = stateOf(scene);
  if (!declared) return null;
  const actor = scene.fighters.find(({ id }) => id === declared.move.actor);
  return actor && out(actor, scene.options) === null ? { ...declared, actor } : null;
}

export function canBeInterrupted(scene: Scene<State>, actor: Fighter): boolean {
  const open = isActive(scene, actor) && !holds(scene, actor);
  return open && pending(scene) === null && scene.fighters.some((one) => holds(scene, one) && hasAction(scene, one));
}

/** Whether the target's own action, still to come, falls in the same moment as the actor's. */
export function actsAtOnce(scene: Scene<State>, actor: Fighter, target: Fighter): boolean {
  const queued = !holds(scene, actor) && !holds(scene, target) && actor.side !== target.side;
  return queued && hasAction(scene, target) && speedOf(scene, actor) === speedOf(scene, target);
}

/** The likeliest first: whoever can be interrupted, then the holder's members, whom a Counter must hit. */
export function foesOf(scene: Scene<State>, actor: Fighter): Fighter[] {
  const declarer = pending(scene)?.actor;
  const urgency = (foe: Fighter): number => (foe === declarer ? 2 : Number(holds(scene, foe)));
  return scene.fighters
    .filter((other) => other.side !== actor.side && isActive(scene, other))
    .sort((a, b) => urgency(b) - urgency(a));
}

export function next(scene: Scene<State>): Next | null {
  const { holders, others } = yetToAct(scene);
  const entries = (fighters: Fighter[]): Next['may'] => fighters.map(({ id }) => ({ actor: id }));
  const declared = pending(scene);
  if (declared) {
    const interrupters = holders.filter((fighter) => fighter !== declared.actor);
    const phase = interrupters.length > 0 ? `May interrupt ${declared.actor.name}` : 'Declared';
    const may = [...entries(interrupters), { actor: declared.actor.id, actions: [] }];
    return { phase, turn: null, may, onward: 'resolve' };
  }

  const [first] = others;
  const due = others.filter((fighter) => first && speedOf(scene, fighter) === speedOf(scene, first));
  const waits = ({ id }: Fighter): boolean => stateOf(scene).waiting.includes(id);
  const ahead = [...holders.filter((fighter) => !waits(fighter)), ...due];
  const may = [...(scene.fight?.arranged ? inOrder(scene, ahead) : ahead), ...holders.filter(waits)];
  if (!may[0]) return null;
  const tied = due.some(({ side }) => side !== first?.side);
  const place = `${capitalised(orderingAttribute(scene))} ${speedOf(scene, may[0])}${tied ? ', tied' : ''}`;
  return { phase: holds(scene, may[0]) ? 'With the Initiative' : place, turn: null, may: entries(may) };
}
