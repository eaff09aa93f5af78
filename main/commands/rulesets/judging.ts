import type { Problem } from '../../../shared/rulefile/findings.ts';
import { campaignIn, type Records, type RulesetFileRow } from '../../campaign/records.ts';
import type { FileReading } from '../../engine/file/index.ts';
import { shippedRulesets } from '../../rulesets/index.ts';
import { shelfOf } from './in-force.ts';
import { Shelf } from './shelf.ts';
import { withHeader } from './texts.ts';

/** `files` are the campaign's as they would be with this version playing; null where there are problems. */
export type Judged = { reading: FileReading; problems: Problem[]; files: RulesetFileRow[] | null };

type Header = NonNullable<FileReading['header']>;

/** Why the running fight cannot go on under other rules, or null. */
export function fightFault(records: Records, shelf: Shelf, id: string): string | null {
  if (!records.fights.first()) return null;
  const same = shelfOf(records).fightsOf(campaignIn(records).ruleset) === shelf.fightsOf(id);
  return same ? null : 'A fight is running, and those rules keep turns in another way. End the fight first.';
}

function takenId(shelf: Shelf, reading: FileReading, file: RulesetFileRow | undefined): Problem[] {
  const id = reading.header?.id;
  if (id === undefined || id === file?.rulesetId) return [];
  const owner = shelf.fileNamed(id) ?? shippedRulesets().find((listing) => listing.id === id);
  if (!owner) return [];
  const free = file?.rulesetId ?? shelf.freeId(id);
  const problem = reading.problemAt(['id'], `The id “${id}” is taken by ${owner.name}. Give this one another.`);
  return [{ ...problem, mend: { label: `Use ${free}`, text: free } }];
}

/** Those that extend the file follow its id. */
function promoted({ own }: Shelf, file: RulesetFileRow, text: string, header: Header): RulesetFileRow[] {
  const { id: rulesetId, name, summary, extends: base } = header;
  return own.map((other) => {
    if (other.id === file.id) return { id: file.id, rulesetId, name, summary, base, text, goodText: text };
    if (other.base !== file.rulesetId || rulesetId === file.rulesetId) return other;
    const following = (version: string): string => withHeader(version, { extends: rulesetId });
    const draftExtends = new Shelf(own).read(other.text, other).header?.extends;
    return {
      ...other,
      base: rulesetId,
      text: draftExtends === file.rulesetId ? following(other.text) : other.text,
      goodText: other.goodText && following(other.goodText),
    };
  });
}

function brokenHeirs(before: Shelf, after: Shelf, id: string): string[] {
  const faultIn = (shelf: Shelf, fileId: number): Problem | undefined => {
    const file = shelf.own.find((other) => other.id === fileId);
    return shelf.read(file?.goodText ?? '', file).problems[0];
  };
  const broken = new Set<string | null>();
  return after.heirsOf(id).flatMap((heir) => {
    const fault = faultIn(after, heir.id);
    if (!fault || faultIn(before, heir.id)) return [];
    broken.add(heir.rulesetId);
    if (broken.has(heir.base)) return [];
    return `This would break ${heir.name}, which extends it. Change that first, at its line ${fault.line}: ${fault.message}`;
  });
}

/** Reads a version of a file, and finds what the rest of the campaign has against it. */
export function judge(records: Records, text: string, file: RulesetFileRow | undefined): Judged {
  const shelf = shelfOf(records);
  const reading = shelf.read(text, file);
  const mistakes = [...takenId(shelf, reading, file), ...reading.problems].sort((a, b) => a.from - b.from);
  if (mistakes.length > 0 || !reading.header || !file) return { reading, problems: mistakes, files: null };

  const { id } = reading.header;
  const after = new Shelf(promoted(shelf, file, text, reading.header));
  const problems = brokenHeirs(shelf, after, id).map((why) => reading.problemAt(['id'], why));
  const inForce = shelf.chainOf(campaignIn(records).ruleset).includes(file.rulesetId);
  const fault = inForce ? fightFault(records, after, id) : null;
  if (fault) problems.push(reading.problemAt([reading.header.extends === null ? 'id' : 'extends'], fault));
  return { reading, problems, files: problems.length > 0 ? null : after.own };
}
