import { Refusal } from '../../../shared/failure.ts';
import type { Scenario } from '../../../shared/playtest.ts';
import type { SetupRules } from '../../../shared/setup.ts';
import type { RulesetFileRow } from '../../campaign/records.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { shippedRulesets } from '../../rulesets/index.ts';
import { Shelf } from '../rulesets/shelf.ts';
import { withHeader } from '../rulesets/texts.ts';

/** A ruleset, and the shelf that it is on. */
export type Shelved = { shelf: Shelf; id: string };

/** Adds a version of a file. One whose id is taken gets another, so that what it extends stays what it was. */
function shelve(shelf: Shelf, text: string): Shelved {
  const { header, problems } = shelf.read(text, undefined);
  const [problem] = problems;
  if (problem || !header) {
    const cause = problem ? ` Line ${problem.line}: ${problem.message}` : '';
    throw new Refusal('invalid', `The rules of ${header?.name ?? 'that file'} have a mistake.${cause}`);
  }
  const { name, summary, extends: base } = header;
  const id = shelf.ids.includes(header.id) ? shelf.freeId(header.id) : header.id;
  const goodText = id === header.id ? text : withHeader(text, { id });
  const file: RulesetFileRow = { id: -shelf.own.length - 1, rulesetId: id, name, summary, base, text, goodText };
  return { shelf: new Shelf([...shelf.own, file]), id };
}

/** Each of `files` comes after whatever it extends. */
export function unpacked({ id, files }: Scenario['rules']): Shelved {
  return { shelf: files.reduce((shelf, text) => shelve(shelf, text).shelf, new Shelf([])), id };
}

export function packed({ shelf, id }: Shelved): Scenario['rules'] {
  const chain = shelf.chainOf(id).toReversed();
  return { id, files: chain.flatMap((link) => shelf.fileNamed(link)?.goodText ?? []) };
}

/** The rules that a scenario is played by. It needs no campaign. */
export function rulesetOf(rules: Scenario['rules']): Ruleset {
  return unpacked(rules).shelf.named(rules.id);
}

/** The rules that a setup asks for in place of `usual`. An id is looked for in the campaign first. */
export function chosenRules(asked: SetupRules | null, usual: Shelved, campaign: Shelf): Shelved {
  if (!asked) return usual;
  if ('text' in asked) return shelve(usual.shelf, asked.text);
  const { id } = asked;
  if (campaign.ids.includes(id)) return { shelf: campaign, id };
  if (usual.shelf.ids.includes(id)) return { shelf: usual.shelf, id };
  throw new Refusal('not-found', `The ruleset “${id}” is no longer in the campaign. Pick other rules.`);
}

/** The rules in use, their shipped base, and every playable file of the campaign's, as any may be a copy. */
export function versionsOf({ shelf, id }: Shelved, campaign: Shelf): { id: string; name: string }[] {
  const chain = shelf.chainOf(id);
  const copies = campaign.own.filter(
    (file) => file.goodText !== null && campaign.fightsOf(file.rulesetId) === shelf.fightsOf(id),
  );
  const files = [...shelf.own.filter(({ rulesetId }) => chain.includes(rulesetId)), ...copies];
  const versions = [
    ...shippedRulesets().filter((shipped) => chain.includes(shipped.id)),
    ...files.map(({ rulesetId, name }) => ({ id: rulesetId, name })),
  ];
  return [...new Map(versions.map(({ id, name }) => [id, { id, name }])).values()];
}
