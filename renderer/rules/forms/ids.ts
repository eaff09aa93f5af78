import { capitalised, folded } from '../../../shared/words.ts';
import { mapOf, textOf, type Data, type Plain } from './text/data.ts';

/** Names that formulas keep for themselves. */
const KEPT = ['name', 'self', 'target', 'it'];

/** Formulas know a name in any case, with `_` for a hyphen or a space. */
export const nameOf = (id: string): string => id.toLowerCase().replace(/[-\s]/g, '_');

export const labelFrom = (id: string): string => capitalised(id.replaceAll('_', ' '));

export const labelOf = (id: string, entry: Data | undefined): string =>
  textOf(mapOf(entry).get('label')) || labelFrom(id);

/** An id for what the GM calls `label`, unlike any that is taken. */
export function idFrom(label: string, taken: Iterable<string> = []): string {
  const words = folded(label)
    .replace(/['’]/g, '')
    .match(/[a-z0-9]+/g) ?? ['entry'];
  const stem = words.join('_').slice(0, 60).replace(/^\d/, 'n$&');
  const used = new Set([...taken].map(nameOf));
  let id = stem;
  for (let count = 2; used.has(id); count++) id = `${stem}_${count}`;
  return id;
}

export const withKept = (taken: Iterable<string>): string[] => [...KEPT, ...taken];

/** What is typed, as the file should hold it: 3 as a number, true as a flag. */
export function typedValue(text: string): Plain {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^[-−]?(0|[1-9]\d{0,14})$/.test(text) ? Number(text.replace('−', '-')) || 0 : text;
}

/** Entries under these go by names as the GM typed them, which no formula mentions. */
export const NAMED_FREELY = ['gear', 'currencies', 'uses'];
