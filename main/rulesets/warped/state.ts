import type { Play } from '../../engine/play.ts';
import type { Scene } from '../../engine/scene.ts';
import { scaleOf } from './scale.ts';

/** The scale of the dice that the figures were made with, for the GM may change dice in mid-round. */
type Scaled = { scale: number };

/**
 * What a fighter declares. `trade` is attack bought with initiative, or sold for it when below 0. `treacherous`
 * marks a target who was a friend when named, to tell them from a foe who has since changed sides.
 */
type Plan = { stance: string; target: number | 'nobody' | null; treacherous: boolean; trade: number } & Scaled;

/** How a fighter stands this round. */
export type Footing = Scaled & {
  /** As rolled, before being off guard or outnumbered. */
  defence: number | null;
  /** What the GM and a scramble added to that roll, which a Hero Point does not change. */
  defenceShift: number;
  /** A penalty that is `limited` takes at most half the defence; one of null takes just that. */
  offGuard: { penalty: number | null; limited: boolean } | null;
  attackers: number[];
  ripostes: number;
  /** Their attack has been made, or given up. */
  spent: boolean;
  /** The round's first Damage Tolerance total, and the wounds that it answers for. */
  tolerance: { total: number; wounds: number[] } | null;
  stagger: number;
  /** These two outlast the round. `owed` counts later attacks that dives have cost. */
  imbalance: number;
  owed: number;
};

/** `plans` outlast the round, to be offered again in the next. `begun` holds those whose attack has come up in it. */
export type State = {
  declared: boolean;
  plans: Record<number, Plan>;
  footings: Record<number, Footing>;
  begun?: number[];
};

export const INITIAL: State = { declared: false, plans: {}, footings: {} };

export const STEADY: Footing = {
  scale: 1,
  defence: null,
  defenceShift: 0,
  offGuard: null,
  attackers: [],
  ripostes: 0,
  spent: false,
  tolerance: null,
  stagger: 0,
  imbalance: 0,
  owed: 0,
};

const NO_PLAN: Plan = { scale: 1, stance: 'balanced', target: null, treacherous: false, trade: 0 };

function rescaled(figure: number, from: Scaled, scale: number): number {
  return Math.sign(figure) * Math.floor((Math.abs(figure) * scale) / from.scale) || 0;
}

export function planOf({ fight, options }: Scene<State>, id: number): Plan {
  const plan = fight?.state.plans[id] ?? NO_PLAN;
  const scale = scaleOf(options);
  return plan.scale === scale ? plan : { ...plan, scale, trade: rescaled(plan.trade, plan, scale) };
}

export function footingOf({ fight, options }: Scene<State>, id: number): Footing {
  const footing = fight?.state.footings[id] ?? STEADY;
  const scale = scaleOf(options);
  if (footing.scale === scale) return footing;
  const now = (figure: number): number => rescaled(figure, footing, scale);
  const { defence, offGuard, tolerance } = footing;
  return {
    ...footing,
    scale,
    defence: defence === null ? null : now(defence),
    defenceShift: now(footing.defenceShift),
    offGuard: offGuard && { ...offGuard, penalty: offGuard.penalty === null ? null : now(offGuard.penalty) },
    tolerance: tolerance && { total: now(tolerance.total), wounds: tolerance.wounds.map(now) },
    stagger: now(footing.stagger),
    imbalance: now(footing.imbalance),
  };
}

export function setPlan(play: Play<State>, id: number, change: Partial<Plan>): void {
  play.setState({ plans: { ...play.fight.state.plans, [id]: { ...planOf(play.scene, id), ...change } } });
}

/** Outside a fight there is no round to remember anything for. */
export function setFooting(play: Play<State>, id: number, change: Partial<Footing>): void {
  if (!play.scene.fight) return;
  play.setState({ footings: { ...play.fight.state.footings, [id]: { ...footingOf(play.scene, id), ...change } } });
}
