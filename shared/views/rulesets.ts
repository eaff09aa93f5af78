import type { LogLine } from '../log/steps.ts';
import type { KnownName, Problem } from '../rulefile/findings.ts';
import type { RulesetInfo, Values } from '../ruleset.ts';
import type { RulesetListing } from './app.ts';
import type { ActionOffer, CharacterView } from './characters.ts';

/** A ruleset file that lives in the campaign. `id` and `name` are those of its last good version. */
export type OwnRuleset = RulesetListing & {
  fileId: number;
  extends: string | null;
  /** Its text has mistakes, and so is ahead of the version that plays. */
  faulty: boolean;
  /** False until some version of it has been free of mistakes. */
  playable: boolean;
};

export type RulesetsView = { inForce: string; shipped: RulesetListing[]; own: OwnRuleset[] };

export type RulesetCheck = {
  problems: Problem[];
  /** What may not do what was meant. Unlike a problem, it does not hold the text back. */
  warnings: Problem[];
  /** As far as the text can be read, with what it inherits. */
  names: KnownName[];
  /** What the extended ruleset declares, which the file may change or remove. */
  inherited: (RulesetInfo & { coded: boolean; actions: { id: string; label: string }[] }) | null;
};

/** Two sample characters on opposite sides, under a text that need not be saved. */
export type Trial = {
  info: RulesetInfo;
  options: Values;
  /** The actor, then the other, as they stand after the action if one was given. */
  samples: CharacterView[];
  /** The actor's, in a fight and outside one. */
  offers: ActionOffer[];
  lines: LogLine[];
  /** Why the action could not be taken. */
  refused: string | null;
};
