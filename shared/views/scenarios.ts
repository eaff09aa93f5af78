import type { Role } from '../character.ts';
import type { Field, Values } from '../ruleset.ts';
import type { Setup } from '../setup.ts';

export type SavedScenario = { id: number; name: string; setup: Setup };

/** What a setup can be made from. `fight` is the title of the one that is running. */
export type SetupSources = {
  creatures: { id: number; name: string; role: Role; title: string }[];
  prepared: { id: number; name: string }[];
  fight: string | null;
};

/** What a setup comes to, and what can be changed in it. */
export type SetupView = {
  rules: { id: string; name: string };
  /** The rulesets that these fighters can also be tried under: those that share a base with `rules`, and it too. */
  versions: { id: string; name: string }[];
  optionFields: Field[];
  /** In full, with those that the setup leaves alone. */
  options: Values;
  sceneFields: Field[];
  setting: Values;
  /** The round that a running fight goes on from, or null for one that is played from its start. */
  fromRound: number | null;
  /** What the GM should know before trusting the result: a count that is an average, a foe with no sheet. */
  notes: string[];
  /** The game settles no blow by itself, and so has no playtest at all. `fault` says so. */
  exempt: boolean;
  /** Why it cannot be run, or null. */
  fault: string | null;
};
