import { Refusal } from '../../../shared/failure.ts';
import { campaignIn, type Records, type RulesetFileRow } from '../../campaign/records.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { rulesetNamed } from '../../rulesets/index.ts';
import { Shelf } from './shelf.ts';

export function shelfOf({ rulesetFiles }: Records): Shelf {
  return new Shelf(rulesetFiles.all());
}

/** Has no rules, and so can show any campaign. */
function standInFor({ rulesetId: id, name, summary }: RulesetFileRow): Ruleset {
  const declared = { options: [], sceneFields: [], fields: [], tracks: [], conditions: [], itemKinds: [], gear: [] };
  return {
    info: { id, name, summary, ...declared },
    reference: { credit: '', sections: [] },
    kit: { cast: [], tables: [] },
    profile: () => ({ title: '', maxima: {}, stats: [] }),
    out: () => null,
    creation: [],
    createAtRandom: () => undefined,
    actions: [],
    fight: {
      initial: null,
      roundSeconds: () => 0,
      next: () => ({ phase: '', turn: null, may: [] }),
      order: ({ fighters }) => fighters,
    },
  };
}

/** A campaign whose own rules are damaged still opens, so that they can be mended or left. */
export function rulesInForce(records: Records): { ruleset: Ruleset; damage: string | null } {
  const { ruleset: rulesetId } = campaignIn(records);
  const file = records.rulesetFiles.first({ rulesetId });
  if (!file) return { ruleset: rulesetNamed(rulesetId), damage: null };
  try {
    return { ruleset: shelfOf(records).named(rulesetId), damage: null };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const damage = `${error.message} Mend them on the Rules screen, or switch to another game there.`;
    return { ruleset: standInFor(file), damage };
  }
}
