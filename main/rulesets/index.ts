import { Refusal } from '../../shared/failure.ts';
import { listed } from '../../shared/words.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { infinity } from './infinity/index.ts';
import { minimalD6 } from './minimal-d6/index.ts';
import { threeLines } from './three-lines/index.ts';
import { warped } from './warped/index.ts';
import { zombieRun } from './zombie-run/index.ts';

export const RULESETS: Ruleset[] = [minimalD6, infinity, threeLines, warped, zombieRun];

export const DEFAULT_RULESET = minimalD6.info.id;

export function rulesetNamed(id: string): Ruleset {
  const ruleset = RULESETS.find(({ info }) => info.id === id);
  if (ruleset) return ruleset;
  const known = listed(RULESETS.map(({ info }) => info.id));
  throw new Refusal('not-found', `There is no ruleset “${id}”. This version has ${known}.`, { field: 'ruleset' });
}
