import type { Character } from '../../shared/character.ts';
import { picksOf, type Field, type Item, type Values } from '../../shared/ruleset.ts';
import { CONDITION_END_NOTES, type Rename } from './file/index.ts';
import { alikeInShape, renamedFields, valuesRevised, valuesUnder, withValueRenamed } from './refit-values.ts';
import { allTracks, infoUnder, type Ruleset } from './ruleset.ts';
import { tracksUnder, withTrackRenamed, type Gauges } from './tracks.ts';

export type Rules = { ruleset: Ruleset; options: Values };

/** `before` is null where the former rules can no longer be read. `isRevision`: they are versions of one game. */
export type RulesChange = { before: Rules | null; after: Rules; renames: Rename[]; isRevision?: boolean };

export function newIdOf(renames: Rename[], section: Rename['section'], id: string): string {
  return renames.find((rename) => rename.section === section && rename.from === id)?.to ?? id;
}

/** With those that the options hide. */
function allFields({ ruleset, options }: Rules): Field[] {
  const { fields } = infoUnder(ruleset, options);
  return [...fields, ...ruleset.info.fields.filter((field) => !fields.some(({ id }) => id === field.id))];
}

function gaugesOf({ ruleset, options }: Rules, character: Character, renames: Rename[] = []): Gauges {
  const idOf = (id: string): string => newIdOf(renames, 'tracks', id);
  const { maxima } = ruleset.profile(character, options);
  return {
    declared: allTracks(ruleset, options).map((track) => ({ ...track, id: idOf(track.id) })),
    maxima: Object.fromEntries(Object.entries(maxima).map(([id, max]) => [idOf(id), max])),
    out: ruleset.out(character, options) !== null,
  };
}

function withRenames(character: Character, { after, renames }: RulesChange): Character {
  let { sheet, tracks, conditions } = character;
  for (const { section, from, to } of renames) {
    if (section === 'fields') sheet = withValueRenamed(sheet, from, to);
    if (section === 'tracks') tracks = withTrackRenamed(tracks, from, to);
    if (section === 'conditions' && conditions.some(({ id }) => id === from)) {
      conditions = conditions
        .filter(({ id }) => id !== to)
        .map((held) => (held.id === from ? { ...held, id: to } : held));
      const notes = picksOf(sheet[CONDITION_END_NOTES]).filter((note) => !note.endsWith(`/${to}`));
      const renamed = notes.map((note) => (note.endsWith(`/${from}`) ? note.slice(0, -from.length) + to : note));
      if (CONDITION_END_NOTES in sheet) sheet = { ...sheet, [CONDITION_END_NOTES]: renamed };
    }
    // An action that is learned is a choice of some picks field.
    for (const field of section === 'actions' ? allFields(after) : []) {
      const offered = field.kind === 'picks' ? field.options.map(({ id }) => id) : [];
      const picked = picksOf(sheet[field.id]);
      if (offered.includes(to) && !offered.includes(from) && picked.includes(from)) {
        sheet = { ...sheet, [field.id]: picked.map((id) => (id === from ? to : id)) };
      }
    }
  }
  return { ...character, sheet, tracks, conditions };
}

function fieldsOfKind(rules: Rules | null, kind: string): Field[] {
  const kinds = rules ? [...infoUnder(rules.ruleset, rules.options).itemKinds, ...rules.ruleset.info.itemKinds] : [];
  return kinds.find(({ id }) => id === kind)?.fields ?? [];
}

export function itemRenames({ before, after, isRevision }: RulesChange, kind: string): [from: string, to: string][] {
  return renamedFields(fieldsOfKind(isRevision ? before : null, kind), fieldsOfKind(after, kind), alikeInShape);
}

export function itemsUnder(items: Item[], change: RulesChange, setAside?: (label: string) => void): Item[] {
  return items.map((item) => {
    const [was, is] = [fieldsOfKind(change.before, item.kind), fieldsOfKind(change.after, item.kind)];
    const tell = ({ label }: Field): void => setAside?.(`${label} of ${item.name}`);
    const values = change.isRevision
      ? valuesRevised(item.values, was, is, tell, alikeInShape)
      : valuesUnder(item.values, was, is, tell);
    return { ...item, values };
  });
}

/** A character as other rules need them. `setAside` hears the label of each value that no longer fits. */
export function characterUnder(
  character: Character,
  change: RulesChange,
  setAside: (label: string) => void,
): Character {
  const { before, after, renames } = change;
  const renamed = withRenames(character, change);
  const formerFields = (before ? allFields(before) : []).map((field) => ({
    ...field,
    id: newIdOf(renames, 'fields', field.id),
  }));
  const sheet = valuesUnder(renamed.sheet, formerFields, allFields(after), ({ label }) => setAside(label));

  const fitted = { ...renamed, sheet, items: itemsUnder(character.items, change, setAside) };
  const gauges = gaugesOf(after, fitted);
  return {
    ...fitted,
    tracks: tracksUnder(fitted.tracks, before ? gaugesOf(before, character, renames) : gauges, gauges),
  };
}
