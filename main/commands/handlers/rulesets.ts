import { parse } from 'node:path';
import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import type { rulesetCommands } from '../../../shared/commands/rulesets.ts';
import { Refusal } from '../../../shared/failure.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import { counted, folded, listed } from '../../../shared/words.ts';
import { campaignIn, updateCampaign, type Records, type RulesetFileRow } from '../../campaign/records.ts';
import { renamedIn } from '../../engine/file/index.ts';
import { valuesUnder } from '../../engine/refit-values.ts';
import { shippedRulesets, shippedText } from '../../rulesets/index.ts';
import type { Handlers } from '../context.ts';
import { addKit } from '../kit.ts';
import { isCalled } from '../named.ts';
import { tablesByName } from '../play/link-targets.ts';
import { withoutConstants } from '../play/scenes.ts';
import { shelfOf } from '../rulesets/in-force.ts';
import { fightFault, judge } from '../rulesets/judging.ts';
import { addFile, promote, promoteDrafts, requireFile } from '../rulesets/saving.ts';
import type { Shelf } from '../rulesets/shelf.ts';
import { changeRules } from '../rulesets/switching.ts';
import { hasEntry, blankText, extensionText, uploadedText, withHeader } from '../rulesets/texts.ts';
import { trialOf } from '../rulesets/trial.ts';
import { warningsOf } from '../rulesets/warnings.ts';

/** An editor may still ask about a file that has just been deleted. */
function fileIfAny({ rulesetFiles }: Records, fileId: number | undefined): RulesetFileRow | undefined {
  return fileId === undefined ? undefined : rulesetFiles.get(fileId);
}

function textOf(shelf: Shelf, id: string): string | null {
  return shelf.fileNamed(id)?.text ?? (shelf.ids.includes(id) ? shippedText(id) : null);
}

function startingText(shelf: Shelf, input: ParsedInputOf<'ruleset.add'>): string {
  if (input.from === 'file') return uploadedText(input.file);
  const header = { id: shelf.freeId(input.name), name: input.name };
  if (input.from === 'blank') return blankText(header);
  if (input.from === 'extension') return extensionText(header, shelf.named(input.of).info);
  const text = textOf(shelf, input.of);
  if (text !== null) return withHeader(text, header);
  const { name } = shelf.named(input.of).info;
  throw new Refusal('forbidden', `${name} is written in code, and has no file to copy. Extend it instead.`);
}

export const rulesetHandlers: Handlers<typeof rulesetCommands> = {
  'ruleset.list'(_input, { records }) {
    const shelf = shelfOf(records);
    return {
      inForce: campaignIn(records).ruleset,
      shipped: shippedRulesets(),
      own: shelf.own.map((file) => ({
        id: file.rulesetId,
        name: file.name,
        kind: 'file',
        summary: file.summary,
        fileId: file.id,
        extends: file.base,
        faulty: file.text !== file.goodText,
        playable: file.goodText !== null,
      })),
    };
  },

  'ruleset.text': (input, { records }) =>
    'fileId' in input ? (fileIfAny(records, input.fileId)?.text ?? null) : textOf(shelfOf(records), input.id),

  'ruleset.check'({ fileId, text }, { records }) {
    const file = fileIfAny(records, fileId);
    const { reading, problems } = judge(records, text, file);
    const { names, base } = reading;
    const actions = base?.actions.filter(({ when }) => when.length > 0).map(({ id, label }) => ({ id, label })) ?? [];
    return {
      problems,
      warnings: warningsOf(records, reading, file),
      names,
      inherited: base && { ...base.info, coded: !('file' in base) || base.file.coded !== null, actions },
    };
  },

  'ruleset.trial'(input, { records, ruleset: inForce }) {
    const file = fileIfAny(records, input.fileId);
    const { ruleset } = shelfOf(records).read(input.text, file);
    if (!ruleset) return null;
    // The game in force is tried under the campaign's own options.
    const chosen = (file?.rulesetId ?? ruleset.info.id) === inForce.info.id ? campaignIn(records).options : {};
    const fitted = withoutConstants(ruleset, valuesUnder(chosen, [], ruleset.info.options));
    return trialOf({ ruleset, options: { ...defaultsOf(ruleset.info.options), ...fitted } }, input);
  },

  'ruleset.add'(input, context) {
    const text = startingText(shelfOf(context.records), input);
    const { id, name } = addFile(context, text, input.from === 'file' ? parse(input.file.name).name : input.name);
    return { label: `Add the ruleset ${name}`, result: { fileId: id } };
  },

  'ruleset.save'({ fileId, text }, context) {
    const { records } = context;
    records.rulesetFiles.update(requireFile(records, fileId).id, { text });
    promoteDrafts(context);
    return { label: `Edit the rules of ${requireFile(records, fileId).name}` };
  },

  'ruleset.rename'({ fileId, ...rename }, context) {
    const { records } = context;
    const file = requireFile(records, fileId);
    const [held] = judge(records, file.text, file).problems;
    if (held) throw new Refusal('forbidden', `Mend line ${held.line} first: ${held.message}`);
    const heir = shelfOf(records)
      .heirsOf(file.rulesetId)
      .find(({ goodText }) => hasEntry(goodText ?? '', rename.section, rename.from));
    if (heir)
      throw new Refusal(
        'forbidden',
        `${heir.name} extends this file, and changes “${rename.from}”. Take that out of it first.`,
      );
    records.rulesetFiles.update(fileId, { text: renamedIn(file.text, shelfOf(records).basesFor(file), rename) });
    const fault = promote(context, fileId, [rename]);
    if (fault) throw new Refusal('forbidden', fault);
    promoteDrafts(context);
    return { label: `Rename ${rename.from} to ${rename.to}` };
  },

  'ruleset.delete'({ fileId }, context) {
    const { records } = context;
    const { rulesetId, name } = requireFile(records, fileId);
    if (rulesetId === campaignIn(records).ruleset) {
      throw new Refusal('forbidden', `The campaign is played under ${name}. Switch to another game first.`);
    }
    const heirs = records.rulesetFiles.all({ base: rulesetId }).map((heir) => heir.name);
    if (heirs.length > 0) throw new Refusal('forbidden', `${name} is extended by ${listed(heirs)}, and so must stay.`);
    records.rulesetFiles.delete({ id: fileId });
    promoteDrafts(context);
    return { label: `Delete the ruleset ${name}` };
  },

  'ruleset.use'({ id }, context) {
    const { records } = context;
    const shelf = shelfOf(records);
    const { name } = shelf.named(id).info;
    const fault = fightFault(records, shelf, id);
    if (fault) throw new Refusal('forbidden', fault, { field: 'id' });
    if (id !== campaignIn(records).ruleset) changeRules(context, null, () => updateCampaign(records, { ruleset: id }));
    return { label: `Switch to ${name}` };
  },

  'ruleset.addKit'(_input, { records, ruleset, ask }) {
    const { characters } = records;
    const { kit, info } = ruleset;
    const hasParty = characters.count({ role: 'pc' }) > 0;
    const cast = kit.cast.filter(({ role, name }) => (role === 'pc' ? !hasParty : !characters.first({ role, name })));
    const tables = kit.tables.filter(({ name }) => !tablesByName(records).has(folded(name)));
    const cases = (kit.cases ?? []).filter(({ name }) => !records.cases.all().some((one) => isCalled(one, name)));
    if (cast.length + tables.length + cases.length === 0) {
      const empty = kit.cast.length + kit.tables.length + (kit.cases?.length ?? 0) === 0;
      throw new Refusal(
        'forbidden',
        empty ? `${info.name} has no starter kit.` : 'The campaign has all of the kit already.',
      );
    }
    addKit(records, ruleset, { cast, tables, cases });
    const line = ask.line(
      'edit',
      `From the starter kit: ${counted(cast.length, 'character')} and ${counted(tables.length, 'table')}`,
    );
    line.steps.push({ kind: 'note', text: listed([...cast, ...tables, ...cases].map(({ name }) => name)) });
    return { label: 'Add the starter kit' };
  },
};
