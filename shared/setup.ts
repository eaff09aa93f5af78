import type { Character } from './character.ts';
import type { Scenario, Tactics } from './playtest.ts';
import type { Values } from './ruleset.ts';

export const USUAL_ROUNDS = 100;
export const MOST_ROUNDS = 1000;
export const MOST_SIDES = 8;

/** So many of one character or creature. Anyone may be taken more than once, and on any side. */
export type SetupGroup = {
  /** Found by `name` where this is null, or has been deleted. */
  creatureId: number | null;
  name: string;
  count: number;
  /** The dice of a prepared encounter, whose average `count` is. */
  dice?: string;
  /** A sheet that the setup holds itself: one from a scenario file, or from a fight as it stood. */
  own?: Character;
};

export type SetupSide = { name: string; tactics: Tactics; groups: SetupGroup[] };

/** A ruleset that is shipped or the campaign's own, or the text of a version that is not in the campaign. */
export type SetupRules = { id: string } | { text: string };

/** What the GM edits and saves. It names characters, and so follows them as they change. */
export type Setup = {
  sides: SetupSide[];
  wounds: 'standing' | 'fresh';
  /** Null for the campaign's rules, or those of `brought`. */
  rules: SetupRules | null;
  /** Only those that differ from the campaign's, or from those of `brought`. */
  options: Values;
  /** The scene's settings that differ from their defaults. */
  setting: Values;
  /** A fight that lasts longer is a draw. */
  rounds: number;
  /** The fight that it was taken from: each side's id and fighters, and the family of rules that `state` is for. */
  underWay:
    (NonNullable<Scenario['underWay']> & { family: string | null; sides: { id: string; fighters: number[] }[] }) | null;
  /** The hour of the fight or the file that it was taken from. With none, it is the campaign's. */
  clock?: Scenario['clock'];
  /** What came with a scenario file, which stands in for the campaign's. */
  brought: Pick<Scenario, 'rules' | 'options' | 'bestiary'> | null;
};

/** What may differ between the two halves of a comparison. */
export type Variant = Partial<Pick<Setup, 'rules' | 'options'>>;

export function varied(setup: Setup, { rules = setup.rules, options }: Variant): Setup {
  return { ...setup, rules, options: { ...setup.options, ...options } };
}

/** With another number in one group, as for a point of a sweep. */
export function withCount(setup: Setup, at: { side: number; group: number }, count: number): Setup {
  const recount = (side: SetupSide): SetupSide => ({
    ...side,
    groups: side.groups.map((group, place) => (place === at.group ? { ...group, count, dice: undefined } : group)),
  });
  return { ...setup, sides: setup.sides.map((side, place) => (place === at.side ? recount(side) : side)) };
}

/** A fight goes on from where it stood only with the same fighters, as they were. Otherwise it begins again. */
export function hasSameFighters({ underWay, wounds, sides }: Setup): boolean {
  if (!underWay || wounds === 'fresh' || underWay.sides.length !== sides.length) return false;
  return sides.every(({ groups }, at) => {
    const ids = groups.map(({ own, count }) => (count === 1 ? own?.id : null));
    return ids.join() === underWay.sides[at]?.fighters.join();
  });
}
