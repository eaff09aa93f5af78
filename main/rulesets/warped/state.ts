import type { Play } from '../../engine/play.ts';
import type { Scene } from '../../engine/scene.ts';

/**
 * What a fighter declares. `trade` is attack bought with initiative, or sold for it when below 0. `treacherous`
 * marks a target who was a friend when named, to tell them from a foe who has since changed sides.
 */
type Plan = { stance: string; target: number | 'nobody' | null; treacherous: boolean; trade: number };

/** How a fighter stands this round. */
export type Footing = {
  /** As rolled, before being off guard or outnumbered. */
  defence: number | null;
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

/** `plans` outlast the round, to be offered again in the next. */
export type State = { declared: boolean; plans: Record<number, Plan>; footings: Record<number, Footing> };

export const INITIAL: State = { declared: false, plans: {}, footings: {} };

export const STEADY: Footing = {
  defence: null,
  offGuard: null,
  attackers: [],
  ripostes: 0,
  spent: false,
  tolerance: null,
  stagger: 0,
  imbalance: 0,
  owed: 0,
};

export function planOf({ fight }: Scene<State>, id: number): Plan {
  return fight?.state.plans[id] ?? { stance: 'balanced', target: null, treacherous: false, trade: 0 };
}

export function footingOf({ fight }: Scene<State>, id: number): Footing {
  return fight?.state.footings[id] ?? STEADY;
}

export function setPlan(play: Play<State>, id: number, change: Partial<Plan>): void {
  play.setState({ plans: { ...play.fight.state.plans, [id]: { ...planOf(play.scene, id), ...change } } });
}

/** Outside a fight there is no round to remember anything for. */
export function setFooting(play: Play<State>, id: number, change: Partial<Footing>): void {
  if (!play.scene.fight) return;
  play.setState({ footings: { ...play.fight.state.footings, [id]: { ...footingOf(play.scene, id), ...change } } });
}
