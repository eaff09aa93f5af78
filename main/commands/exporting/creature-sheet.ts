import { parse, stringify } from 'yaml';
import { z } from 'zod';
import type { Character } from '../../../shared/character.ts';
import { Name, Values as AnyValues } from '../../../shared/commands/parts.ts';
import { RULESET_COLUMN, type LabelledText } from '../../../shared/creatures.ts';
import { defaultsOf, type Field, type FieldValue, type Item, type RulesetInfo } from '../../../shared/ruleset.ts';
import { folded } from '../../../shared/words.ts';
import type { Written } from '../../campaign/prep/creatures.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import { checkedValues, wordValue } from '../../engine/values.ts';
import { tidyText } from '../../import/decode.ts';
import type { Reading } from '../context.ts';
import { paragraphsOf, type Sheeted } from '../creatures/writing.ts';
import { optionsOf } from '../play/scenes.ts';
import { csvOf } from './csv.ts';

/** The bestiary as a spreadsheet with a column for each of the ruleset's fields, and the way back from it. */

const Gear = z.array(
  z.object({ name: Name, kind: z.string(), count: z.int().min(0).max(1e9), equipped: z.boolean(), values: AnyValues }),
);

/** By their headers. A track stands as a number field would. */
function columnsOf({ fields, tracks }: RulesetInfo): Map<string, { field: Field; isTrack: boolean }> {
  const taken = new Set(['Name', RULESET_COLUMN, 'Gear', 'Look', 'Notes'].map(folded));
  const all = [
    ...fields.map((field) => ({ field, isTrack: false })),
    ...tracks.map(({ id, label }) => ({
      field: { id, label, kind: 'number', default: 0, min: 0 } as const,
      isTrack: true,
    })),
  ];
  return new Map(
    all.map((column) => {
      const { id, label } = column.field;
      const header = taken.has(folded(label)) ? `${label} (${column.isTrack ? 'now' : id})` : label;
      taken.add(folded(header));
      return [header, column];
    }),
  );
}

/** One row of a list to a line. */
function listCell(rows: unknown[]): string {
  const inline = { collectionStyle: 'flow', lineWidth: 0, defaultStringType: 'PLAIN', blockQuote: false } as const;
  return rows.map((row) => stringify(row, inline).replace(/\n\s*/g, ' ').trim()).join(',\n');
}

function cellOf(field: Field, value: FieldValue): string | number {
  if (field.kind === 'text' && typeof value === 'string') return value;
  if (field.kind === 'list' && Array.isArray(value)) return listCell(value);
  if (field.kind !== 'picks' || !Array.isArray(value)) return wordValue(field, value);
  return value.map((id) => field.options.find((option) => option.id === id)?.label ?? (id as string)).join('; ');
}

function valueOf(field: Field, cell: string): FieldValue {
  const idOf = (label: string): string =>
    ('options' in field && field.options.find((option) => folded(option.label) === folded(label))?.id) || label.trim();
  switch (field.kind) {
    case 'number':
      return cell === '' ? field.default : Number(cell.replace('−', '-').replace(/,0+$/, ''));
    case 'text':
      return cell;
    case 'flag':
      return /^(?:yes|true|y|x|1)$/i.test(cell);
    case 'choice':
      return cell === '' ? field.default : idOf(cell);
    case 'picks':
      return cell.split(';').filter(Boolean).map(idOf);
    case 'list':
      return (
        AnyValues.parse({ rows: parse(`[${cell}]`, { logLevel: 'error', uniqueKeys: false }) as unknown }).rows ?? []
      );
  }
}

/** With the fields that the campaign's options leave out, as a sheet still holds them. */
function wholeInfo(context: Reading): RulesetInfo {
  const info = infoUnder(context.ruleset, optionsOf(context));
  const hidden = context.ruleset.info.fields.filter(({ id }) => !info.fields.some((field) => field.id === id));
  return { ...info, fields: [...info.fields, ...hidden] };
}

function rowOf(info: RulesetInfo, { name, sheet, tracks, items, look, notes }: Character): (string | number)[] {
  const cells = [...columnsOf(info).values()].map(({ field, isTrack }) =>
    isTrack ? (tracks[field.id] ?? '') : cellOf(field, sheet[field.id] ?? field.default),
  );
  return [name, ...cells, listCell(items), look, notes, info.id];
}

function headersOf(info: RulesetInfo): string[] {
  return ['Name', ...columnsOf(info).keys(), 'Gear', 'Look', 'Notes', RULESET_COLUMN];
}

export function creaturesAsCsv(context: Reading): string {
  const info = wholeInfo(context);
  const rows = context.records.characters.all({ role: 'template' }).map((creature) => rowOf(info, creature));
  return csvOf([headersOf(info), ...rows]);
}

/** Whether the cells say what this creature would be exported with. Blank lines and margins do not survive the trip. */
export function isExportOf(context: Reading, creature: Character, cells: LabelledText[]): boolean {
  const info = wholeInfo(context);
  const [headers, row] = [headersOf(info), rowOf(info, creature)];
  const plain = (text: string): string => paragraphsOf(tidyText(text).trim()).join('\n\n');
  return cells
    .filter(({ label }) => label !== 'Name' && label !== 'Look')
    .every(({ label, text }) => plain(text) === plain(String(row[headers.indexOf(label)] ?? '')));
}

function gearOf({ itemKinds }: RulesetInfo, cell: string): Item[] {
  return Gear.parse(parse(`[${cell}]`, { logLevel: 'error', uniqueKeys: false })).map((item) => {
    const kind = itemKinds.find(({ id }) => id === item.kind);
    if (!kind) throw new Error('The ruleset has no such kind of item.');
    return { ...item, values: { ...defaultsOf(kind.fields), ...checkedValues(kind.fields, item.values) } };
  });
}

/** A row of a sheet that was exported under these rules. A cell that does not fit its field is kept as text. */
export function restoreCreature(context: Reading, cells: LabelledText[]): Sheeted & { look: string } {
  const info = wholeInfo(context);
  const columns = columnsOf(info);
  const written: Written = { sheet: {}, tracks: {}, items: [], notes: [] };
  const filled: Sheeted['filled'] = [];
  const kept: LabelledText[] = [];
  let look = '';
  for (const { label, text } of cells) {
    const { field, isTrack } = columns.get(label) ?? {};
    try {
      if (field) {
        const value = checkedValues([field], { [field.id]: valueOf(field, text) })[field.id] ?? field.default;
        const words = String(wordValue(field, value));
        if (!isTrack) written.sheet[field.id] = value;
        else if (text !== '') written.tracks[field.id] = Number(value);
        if (!isTrack && words !== String(wordValue(field, field.default)))
          filled.push({ label, text: words, estimated: false });
      } else if (label === 'Gear') {
        written.items = gearOf(info, text);
        if (text) filled.push({ label, text: written.items.map(({ name }) => name).join(', '), estimated: false });
      } else if (label === 'Look') look = text;
      else if (text && label !== 'Name' && label !== RULESET_COLUMN)
        kept.push({ label: label === 'Notes' ? '' : label, text });
    } catch {
      kept.push({ label, text });
    }
  }
  written.notes = kept.flatMap(({ label, text }) => paragraphsOf(label ? `${label}: ${text}` : text));
  return { written, filled, kept, look };
}
