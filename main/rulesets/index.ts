import { Refusal } from '../../shared/failure.ts';
import type { RulesetListing } from '../../shared/views/app.ts';
import { listed } from '../../shared/words.ts';
import { headerIn, readRulesetFile, type Base } from '../engine/file/index.ts';
import type { CodedRuleset } from '../engine/ruleset.ts';
import attributeScores from './files/attribute-scores.yaml?raw';
import classicD20 from './files/classic-d20.yaml?raw';
import drudgeons from './files/drudgeons.yaml?raw';
import fifth from './files/fifth.yaml?raw';
import freeform from './files/freeform.yaml?raw';
import twoD6Under from './files/two-d6-under.yaml?raw';
import { infinity } from './infinity/index.ts';
import { minimalD6 } from './minimal-d6/index.ts';
import { threeLines } from './three-lines/index.ts';
import { warped } from './warped/index.ts';
import { zombieRun } from './zombie-run/index.ts';

const CODED: CodedRuleset[] = [minimalD6, infinity, threeLines, warped, zombieRun];

const TEXTS = new Map(
  Object.entries({
    'two-d6-under': twoD6Under,
    'attribute-scores': attributeScores,
    drudgeons,
    'classic-d20': classicD20,
    fifth,
    freeform,
  }),
);

const IDS = [...CODED.map(({ info }) => info.id), ...TEXTS.keys()];

/** A file is compiled when it is first played, to keep the start quick. */
const ready = new Map<string, Base>(CODED.map((ruleset) => [ruleset.info.id, ruleset]));
let listings: RulesetListing[] | undefined;

export const DEFAULT_RULESET = minimalD6.info.id;

export function shippedRulesets(): RulesetListing[] {
  return (listings ??= [
    ...CODED.map(({ info: { id, name, summary } }): RulesetListing => ({ id, name, kind: 'code', summary })),
    ...[...TEXTS].map(([id, text]): RulesetListing => {
      const { name = id, summary = '' } = headerIn(text) ?? {};
      return { id, name, kind: 'file', summary };
    }),
  ]);
}

/** Null for a coded game. */
export function shippedText(id: string): string | null {
  return TEXTS.get(id) ?? null;
}

export function rulesetNamed(id: string): Base {
  const known = ready.get(id);
  if (known) return known;
  const text = TEXTS.get(id);
  if (text === undefined) {
    throw new Refusal('not-found', `There is no ruleset “${id}”. This version has ${listed(IDS)}.`, {
      field: 'ruleset',
    });
  }
  const { ruleset, problems } = readRulesetFile(text, { ids: IDS, named: rulesetNamed });
  if (!ruleset) throw new Error(problems.map(({ line, message }) => `${id}.yaml:${line}: ${message}`).join('\n'));
  ready.set(id, ruleset);
  return ruleset;
}
