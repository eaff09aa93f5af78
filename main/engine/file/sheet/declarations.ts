import type { EntryOf, RulesetFile } from '../../../../shared/rulefile/schema.ts';
import {
  defaultsOf,
  type Choice,
  type ConditionKind,
  type Field,
  type RulesetInfo,
  type Track,
} from '../../../../shared/ruleset.ts';
import { infoUnder, type CodedRuleset } from '../../ruleset.ts';
import { keyOf } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf, isGiven } from '../text/merge.ts';
import { checkName, fieldOf, labelOf } from './fields.ts';
import { gearOver, itemKindsOver } from './items.ts';
import { fieldsOver, overlayOf, withId, type Overlay } from './overlay.ts';
import { valueFor } from './written-values.ts';

export type Declarations = Omit<RulesetInfo, 'id' | 'name' | 'summary'>;

export type Declared = {
  /** With all that any option can bring out. */
  all: Declarations;
  /** The coded game's part of that, as it was. */
  coded: Declarations;
  /** Lays the file's additions and changes over the coded game's declarations. */
  over(coded: Declarations): Declarations;
};

export const NOTHING_DECLARED: Declarations = {
  options: [],
  sceneFields: [],
  fields: [],
  tracks: [],
  conditions: [],
  itemKinds: [],
  gear: [],
};

export function conditionsIn(file: RulesetFile): [string, Exclude<EntryOf<'conditions'>, string | number>][] {
  return entriesOf(file.conditions).map(([id, entry]) => [id, typeof entry === 'object' ? entry : { text: entry }]);
}

/** Each option is tried at each of its values in turn. */
function allOf(coded: CodedRuleset): Declarations {
  const usual = defaultsOf(coded.info.options);
  const infos = coded.info.options.flatMap((option) => {
    const values =
      option.kind === 'choice' ? option.options.map(({ id }) => id) : option.kind === 'flag' ? [true, false] : [];
    return values.map((value) => infoUnder(coded, { ...usual, [option.id]: value }));
  });
  const union = <Entry extends { id: string }>(pick: (info: RulesetInfo) => Entry[]): Entry[] =>
    [coded.info, ...infos].flatMap(pick).filter((entry, at, all) => all.findIndex(({ id }) => id === entry.id) === at);
  return {
    ...coded.info,
    options: union((info) => info.options),
    sceneFields: union((info) => info.sceneFields),
    fields: union((info) => info.fields),
    tracks: union((info) => info.tracks),
    conditions: union((info) => info.conditions),
    itemKinds: union((info) => info.itemKinds),
  };
}

function sheetFieldsOver(coded: Field[], file: RulesetFile, findings: Findings): Overlay<Field> {
  const written = entriesOf(file.fields);
  const learned = new Map<string, Choice[]>();
  for (const [id, action] of entriesOf(file.actions)) {
    if (!isGiven(action.learned)) continue;
    const key = keyOf(action.learned);
    const choice = { id, label: labelOf(id, action.label), ...(isGiven(action.text) && { text: String(action.text) }) };
    learned.set(key, [...(learned.get(key) ?? []), choice]);
    if (withId(coded, key) && !written.some(([name]) => keyOf(name) === key)) written.push([key, {}]);
  }
  return fieldsOver(coded, written, ['fields'], findings, learned);
}

function constantsOver(coded: Field[], file: RulesetFile, findings: Findings): Overlay<Field> {
  return overlayOf(
    coded.filter(({ constant }) => constant),
    entriesOf(file.constants),
    (id, value): Field => ({
      ...fieldOf(id, { default: value }, ['constants', id], findings),
      constant: true,
      shown: 'never',
    }),
    (field, id, value) => {
      const replaced = { ...field, default: valueFor(field, value, ['constants', id], findings) } as Field;
      return () => replaced;
    },
  );
}

function tracksOver(coded: Track[], file: RulesetFile, findings: Findings): Overlay<Track> {
  const given = ({ label, short, refresh, glance }: EntryOf<'tracks'>): Partial<Track> => ({
    ...(isGiven(label) && { label: String(label) }),
    ...(isGiven(short) && { short: String(short) }),
    ...(refresh && { refresh }),
    ...(glance && { glance }),
  });
  return overlayOf(
    coded,
    entriesOf(file.tracks),
    (id, entry) => {
      checkName(id, ['tracks', id], findings);
      const plain = id.length <= 2 ? id.toUpperCase() : labelOf(id);
      return {
        id,
        label: plain,
        short: String(entry.label ?? plain),
        ...given(entry),
        ...(entry.rising && { rising: true }),
      };
    },
    (track, id, entry) => {
      for (const key of (['max', 'rising'] as const).filter((fixed) => isGiven(entry[fixed]))) {
        const why = `The coded game works out ${track.label}. A condition or an item can add to ${id}.max, with changes.`;
        findings.report({ path: ['tracks', id, key], key: true }, why);
      }
      return (inherited) => ({ ...inherited, ...given(entry) });
    },
  );
}

function conditionsOver(coded: ConditionKind[], file: RulesetFile, findings: Findings): Overlay<ConditionKind> {
  type Written = ReturnType<typeof conditionsIn>[number][1];
  const given = ({ label, text, lasts }: Written): Partial<ConditionKind> => ({
    ...(isGiven(label) && { label: String(label) }),
    ...(isGiven(text) && { text: String(text) }),
    ...(isGiven(lasts) && { endsWithFight: /^\s*(the )?fight\s*$|^\s*until .* turn\s*$/i.test(String(lasts)) }),
  });
  return overlayOf(
    coded,
    conditionsIn(file),
    (id, entry) => {
      checkName(id, ['conditions', id], findings);
      return { id, label: labelOf(id), text: '', endsWithFight: false, ...given(entry) };
    },
    (_kind, _id, entry) => (inherited) => ({ ...inherited, ...given(entry) }),
  );
}

export function declare(file: RulesetFile, base: CodedRuleset | null, findings: Findings): Declared {
  const coded = base ? allOf(base) : NOTHING_DECLARED;
  const settable = coded.options.filter(({ constant }) => !constant);
  const options = fieldsOver(settable, entriesOf(file.options), ['options'], findings);
  const constants = constantsOver(coded.options, file, findings);
  const sceneFields = fieldsOver(coded.sceneFields, entriesOf(file.scene), ['scene'], findings);
  const fields = sheetFieldsOver(coded.fields, file, findings);
  const tracks = tracksOver(coded.tracks, file, findings);
  const conditions = conditionsOver(coded.conditions, file, findings);
  const itemKinds = itemKindsOver(coded.itemKinds, file, findings);
  const gear = gearOver(coded.gear, itemKinds(coded.itemKinds), file, findings);
  const over = (below: Declarations): Declarations => ({
    options: constants(options(below.options)),
    sceneFields: sceneFields(below.sceneFields),
    fields: fields(below.fields),
    tracks: tracks(below.tracks),
    conditions: conditions(below.conditions),
    itemKinds: itemKinds(below.itemKinds),
    gear: gear(below.gear),
  });
  return { all: over(coded), coded, over };
}
