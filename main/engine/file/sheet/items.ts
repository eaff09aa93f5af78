import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { EntryOf, RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { defaultsOf, type Item, type ItemKind } from '../../../../shared/ruleset.ts';
import { keyOf } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { entriesOf, isGiven, removedIn } from '../text/merge.ts';
import { nearest } from '../text/suggest.ts';
import { checkName, labelOf } from './fields.ts';
import { valuesFor } from './written-values.ts';
import { fieldsOver, overlayOf, withId, type Overlay } from './overlay.ts';

const ITEM_MEMBERS = ['name', 'kind', 'count', 'equipped'];

export function itemKindsOver(coded: ItemKind[], file: RulesetFile, findings: Findings): Overlay<ItemKind> {
  const patch = (kind: ItemKind, id: string, entry: EntryOf<'items'>): ((kind: ItemKind) => ItemKind) => {
    const written = entriesOf(entry.fields);
    for (const [name] of written.filter(([own]) => ITEM_MEMBERS.includes(keyOf(own)) && !withId(kind.fields, own))) {
      findings.report(
        { path: ['items', id, 'fields', name], key: true },
        `Every item has “${name}” already. Choose another name.`,
      );
    }
    const fields = fieldsOver(kind.fields, written, ['items', id, 'fields'], findings);
    return (inherited) => ({
      ...inherited,
      fields: fields(inherited.fields),
      ...(isGiven(entry.label) && { label: String(entry.label) }),
      ...(isGiven(entry.equipped) && { equipped: String(entry.equipped) }),
      ...(entry.several && { several: true }),
    });
  };
  const make = (id: string, entry: EntryOf<'items'>): ItemKind => {
    checkName(id, ['items', id], findings);
    const bare = { id, label: labelOf(id), fields: [] };
    return patch(bare, id, entry)(bare);
  };
  return overlayOf(coded, entriesOf(file.items), make, patch);
}

export function kindNamed(kinds: ItemKind[], name: string, path: Path, findings: Findings): ItemKind | undefined {
  const kind = withId(kinds, name);
  const advice = kinds.length === 0 ? 'Declare it under items.' : '';
  if (!kind)
    findings.unknown(
      path,
      `No kind of item is “${name}”.`,
      name,
      kinds.map(({ id }) => id),
      advice,
    );
  return kind;
}

function reportKindless(name: string, coded: Item[], file: RulesetFile, findings: Findings): void {
  if (findings.isFull) return;
  const path = ['gear', name];
  const names = [...coded.map((item) => item.name), ...entriesOf(file.gear).map(([other]) => other)];
  const meant = nearest(
    name,
    names.filter((other) => other !== name),
  );
  if (meant !== null && !findings.source.locate({ path: ['gear', meant] }).exact)
    findings.report({ path, key: true }, `${name} is new, and so needs a kind. Did you mean “${meant}”?`, meant);
  else findings.report(path, `${name} needs a kind, which is one of those under items.`);
}

export function gearOver(coded: Item[], kinds: ItemKind[], file: RulesetFile, findings: Findings): Overlay<Item> {
  const gone = removedIn(file.gear).map(keyOf);
  const written = entriesOf(file.gear).flatMap(([name, { kind: given, ...values }]): Item[] => {
    const path = ['gear', name];
    const inherited = coded.find((item) => item.name === name);
    const wanted = given ?? inherited?.kind ?? (kinds.length === 1 ? kinds[0]?.id : undefined);
    if (wanted === undefined) reportKindless(name, coded, file, findings);
    const kind = wanted === undefined ? undefined : kindNamed(kinds, wanted, [...path, 'kind'], findings);
    if (!kind) return [];
    const kept = inherited?.kind === kind.id ? inherited.values : {};
    return [
      {
        name,
        kind: kind.id,
        count: 1,
        equipped: false,
        values: { ...kept, ...valuesFor(kind.fields, values, path, findings) },
      },
    ];
  });
  return (items) => {
    const byName = new Map([...items, ...written].map((item) => [item.name, item]));
    return [...byName.values()]
      .filter((item) => written.includes(item) || !gone.includes(keyOf(item.name)))
      .map((item) => ({ ...item, values: { ...defaultsOf(withId(kinds, item.kind)?.fields ?? []), ...item.values } }));
  };
}
