import { Refusal } from '../../../shared/failure.ts';
import { campaignIn, freshId, updateCampaign, type Records, type RulesetFileRow } from '../../campaign/records.ts';
import type { Rename } from '../../engine/file/index.ts';
import type { Changing } from '../context.ts';
import { shelfOf } from './in-force.ts';
import { judge } from './judging.ts';
import { changeRules } from './switching.ts';

export function requireFile(records: Records, fileId: number): RulesetFileRow {
  const file = records.rulesetFiles.get(fileId);
  if (!file) throw new Refusal('not-found', 'That ruleset is no longer in the campaign.', { field: 'fileId' });
  return file;
}

/** Makes a file's text the version that plays, if nothing is against it. Gives the first problem otherwise. */
export function promote(context: Changing, fileId: number, renames: Rename[] = []): string | null {
  const { records } = context;
  const file = requireFile(records, fileId);
  const { files, problems } = judge(records, file.text, file);
  if (!files) return problems[0]?.message ?? `${file.name} cannot be read.`;

  const store = (): void => {
    for (const other of files) records.rulesetFiles.update(other.id, other);
  };
  const inForce = campaignIn(records).ruleset;
  if (!shelfOf(records).chainOf(inForce).includes(file.rulesetId)) store();
  else if (file.text !== file.goodText) {
    changeRules(context, renames, () => {
      store();
      if (inForce === file.rulesetId) updateCampaign(records, { ruleset: requireFile(records, fileId).rulesetId });
    });
  }
  return null;
}

/** A text may have been held back by nothing in itself: by a fight, a taken id, or another file. */
export function promoteDrafts(context: Changing): void {
  const drafts = context.records.rulesetFiles.all().filter(({ text, goodText }) => text !== goodText);
  const promoted = drafts.filter(({ id }) => promote(context, id) === null);
  if (promoted.length > 0) promoteDrafts(context);
}

/** `fallback` names a file whose text does not say what it is. */
export function addFile(context: Changing, text: string, fallback: string): RulesetFileRow {
  const { records } = context;
  const shelf = shelfOf(records);
  const { header } = shelf.read(text, undefined);
  const name = header?.name || fallback;
  const id = records.rulesetFiles.insert({
    id: freshId(records),
    rulesetId: shelf.freeId(header?.id || name),
    name,
    summary: header?.summary ?? '',
    base: null,
    text,
    goodText: null,
  });
  promoteDrafts(context);
  return requireFile(records, id);
}
