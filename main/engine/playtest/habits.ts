import type { Values } from '../../../shared/ruleset.ts';
import type { ChoiceRequest, FormRequest } from '../ask.ts';
import type { Fighter, Move, Scene } from '../scene.ts';

/** What the tactics of a fighter's side come to. */
export type Orders = {
  spends(id: number): boolean;
  targetOf(fighter: Fighter): Fighter | undefined;
};

/** How a game's simulated fighters behave, where an action's `tactic` does not say enough. None of it is a rule. */
export type Habits<State> = {
  /** The actions to try, in order, before the usual attack. Those that are not open now are skipped. */
  prefers?(scene: Scene<State>, actor: Fighter): string[];
  /** A move that the rules allow, and nobody with sense would make. */
  shuns?(scene: Scene<State>, actor: Fighter, move: Move): boolean;
  /** The healing actions whose targets all need them, however unhurt they are. */
  cures?: string[];
  /** The inputs with which an attack spends a point, for one who has any to spend. */
  boost?(actor: Fighter): Values | null;
  /** `name` is the choice's key, without the count of a repeat. Null takes the default. */
  choose?(scene: Scene<State>, name: string, request: ChoiceRequest, orders: Orders): string | null;
  fill?(scene: Scene<State>, name: string, request: FormRequest, orders: Orders): Values | null;
  /** For a fighter that stands for many: how many it has been, and how many of those are left. */
  heads?(fighter: Fighter): { all: number; left: number } | null;
  /** What a fight can cost that is in no track and no item's count, by its name. Less is worse. */
  holdings?(fighter: Fighter, options: Values): [string, number][];
};

/** Whose choice it is, where its name is the subject and then a fighter's id. */
export function chooserOf(name: string, subject: string): number | null {
  return name.startsWith(`${subject} `) ? Number(name.slice(subject.length + 1)) : null;
}
