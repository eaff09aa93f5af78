import { Refusal } from '../../shared/failure.ts';
import { listed } from '../../shared/words.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { minimalD6 } from './minimal-d6/index.ts';

export const RULESETS: Ruleset[] = [minimalD6];

export const DEFAULT_RULESET = minimalD6.info.id;

export function rulesetNamed(id: string): Ruleset {
  const ruleset = RULESETS.find(({ info }) => info.id === id);
  if (ruleset) return ruleset;
  const known = listed(RULESETS.map(({ info }) => info.id));
  throw new Refusal('not-found', `There is no ruleset “${id}”. This version has ${known}.`, { field: 'ruleset' });
}
