import type { Choice, Field, FieldValue, ItemKind, PlainField } from '../../../shared/ruleset.ts';
import type { RulesetCheck } from '../../../shared/views/rulesets.ts';
import { labelFrom, labelOf, nameOf } from './ids.ts';
import { isPlain, listOf, mapOf, textOf, type Data } from './text/data.ts';

/** What the file and the game that it extends declare, as far as the forms need it. The text may have mistakes. */

export type Inherited = RulesetCheck['inherited'];

export function kindOf(field: Data | undefined): string {
  const keys = mapOf(field);
  const given = keys.get('default');
  if (keys.get('kind')) return textOf(keys.get('kind'));
  if (keys.has('columns')) return 'list';
  if (keys.has('choices')) return Array.isArray(given) ? 'picks' : 'choice';
  return typeof given === 'boolean' ? 'flag' : typeof given === 'string' ? 'text' : 'number';
}

export function choicesOf(choices: Data | undefined): Choice[] {
  if (Array.isArray(choices)) return choices.map(textOf).map((id) => ({ id, label: labelFrom(id) }));
  return [...mapOf(choices)]
    .filter(([, held]) => held !== null)
    .map(([id, held]) => ({ id, label: labelOf(id, held) }));
}

export function fieldValueOf(data: Data | undefined): FieldValue | undefined {
  if (!Array.isArray(data)) return isPlain(data) ? data : undefined;
  if (data.every(isPlain)) return data.map(String);
  return data.map((row) =>
    Object.fromEntries([...mapOf(row)].map(([id, cell]) => [id, fieldValueOf(cell)])),
  ) as FieldValue;
}

/** A field of the file, laid over the one that it changes. */
export function fieldOf(id: string, data: Data | undefined, base?: Field): Field {
  const keys = mapOf(data);
  const given = keys.get('default');
  const baseKind = base?.kind === 'text' && base.holds ? 'dice' : base?.kind;
  const kind = keys.has('kind') ? kindOf(data) : (baseKind ?? kindOf(data));
  const common = { id, label: textOf(keys.get('label')) || (base?.label ?? labelFrom(id)) };
  const start = fieldValueOf(given) ?? base?.default;
  const own = choicesOf(keys.get('choices'));
  const inherited = base && 'options' in base ? base.options : [];
  const options = overlaid(inherited, own);

  switch (kind) {
    case 'number':
      return { ...common, kind, default: Number(start ?? Math.max(Number(keys.get('min') ?? 0), 0)) || 0 };
    case 'flag':
      return { ...common, kind, default: start === true };
    case 'choice':
      return { ...common, kind, options, default: isPlain(start) ? String(start) : (options[0]?.id ?? '') };
    case 'picks':
      return { ...common, kind, options, default: listOf(given).map(textOf) };
    case 'list': {
      const columns = fieldsOf(keys.get('columns'), base?.kind === 'list' ? base.columns : []);
      const plain = columns.filter((column): column is PlainField => column.kind !== 'list');
      return { ...common, kind, default: [], columns: plain, noun: textOf(keys.get('noun')) || 'row' };
    }
    default:
      return {
        ...common,
        kind: 'text',
        default: isPlain(start) ? String(start) : '',
        ...(kind === 'dice' && { holds: kind }),
      };
  }
}

export const byName = <Entry extends { id: string }>(entries: Entry[], id: string): Entry | undefined =>
  entries.find((entry) => nameOf(entry.id) === nameOf(id));

function overlaid<Entry extends { id: string }>(inherited: Entry[], own: Entry[]): Entry[] {
  return [...new Map([...inherited, ...own].map((entry) => [nameOf(entry.id), entry])).values()];
}

/** A section's entries with those that it inherits, less those that it removes. */
function merged<Entry extends { id: string }>(
  section: Data | undefined,
  inherited: Entry[],
  read: (id: string, data: Data, base: Entry | undefined) => Entry,
): Entry[] {
  const entries = [...mapOf(section)];
  const removed = new Set(entries.filter(([, data]) => data === null).map(([id]) => nameOf(id)));
  const own = entries.map(([id, data]) => read(id, data, byName(inherited, id)));
  return overlaid(inherited, own).filter(({ id }) => !removed.has(nameOf(id)));
}

export const fieldsOf = (section: Data | undefined, inherited: Field[] = []): Field[] =>
  merged(section, inherited, fieldOf);

export function itemKindsOf(file: Data, inherited: Inherited): ItemKind[] {
  return merged(mapOf(file).get('items'), inherited?.itemKinds ?? [], (id, data, base) => ({
    id,
    label: textOf(mapOf(data).get('label')) || (base?.label ?? labelFrom(id)),
    fields: fieldsOf(mapOf(data).get('fields'), base?.fields),
  }));
}

export function inheritedFields(inherited: Inherited, section: unknown): Field[] {
  if (!inherited) return [];
  if (section === 'options') return inherited.options.filter(({ constant }) => !constant);
  if (section === 'constants') return inherited.options.filter(({ constant }) => constant);
  return section === 'fields' ? inherited.fields : section === 'scene' ? inherited.sceneFields : [];
}

/** The entries of a section that come from the extended game. */
export function inheritedIn(inherited: Inherited, section: unknown): Choice[] {
  if (!inherited) return [];
  if (section === 'gear') return inherited.gear.map(({ name }) => ({ id: name, label: name }));
  if (section === 'items') return inherited.itemKinds;
  if (section === 'tracks' || section === 'conditions' || section === 'actions') return inherited[section];
  return inheritedFields(inherited, section).filter(({ shown, constant }) => constant ?? shown !== 'never');
}
