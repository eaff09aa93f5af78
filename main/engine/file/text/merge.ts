import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { RulesetFile } from '../../../../shared/rulefile/schema.ts';
import { isMap } from './shape.ts';

const REPLACED_WHOLE = /^(tables\/[^/]+|turns\/order|day|kit|upkeep\/currencies)$/;

/** A file over the one that it extends. A `null` stays, as it may have to remove something from a coded game. */
export function merged(base: RulesetFile, file: RulesetFile): RulesetFile {
  // The file's own passages are read first.
  const reference = { ...file.reference, ...base.reference };
  return over({ ...base, summary: null, reference }, file, []) as RulesetFile;
}

function over(below: unknown, above: unknown, path: Path): unknown {
  const [inherited, given] = [spelledOut(below, path), spelledOut(above, path)];
  if (!isMap(inherited) || !isMap(given) || REPLACED_WHOLE.test(path.join('/'))) return above;
  const both = Object.assign(Object.create(null) as Record<string, unknown>, inherited);
  for (const [key, value] of Object.entries(given)) both[key] = over(both[key], value, [...path, key]);
  return both;
}

/** The long form of a shorthand, so that the two merge alike. */
function spelledOut(value: unknown, path: Path): unknown {
  if (value === null || value === undefined || isMap(value)) return value;
  if (path.at(-1) === 'choices' && Array.isArray(value)) return Object.fromEntries(value.map((word) => [word, word]));
  if (path.length === 2 && path[0] === 'values') return { formula: value };
  return path.length === 2 && path[0] === 'conditions' ? { text: value } : value;
}

/** Those that are not removed. */
export function entriesOf<Entry>(section: Record<string, Entry> | null | undefined): [string, NonNullable<Entry>][] {
  return Object.entries(section ?? {}).filter(
    (entry): entry is [string, NonNullable<Entry>] => entry[1] !== null && entry[1] !== undefined,
  );
}

export function removedIn(section: Record<string, unknown> | null | undefined): string[] {
  return Object.entries(section ?? {}).flatMap(([name, entry]) => (entry === null ? name : []));
}

export function isGiven<Given>(value: Given): value is NonNullable<Given> {
  return value !== null && value !== undefined;
}

/** Each of what may be written as one or as a list, with its path. */
export function oneOrMany<Entry>(given: Entry | Entry[] | null | undefined, path: Path): [Entry, Path][] {
  if (Array.isArray(given)) return given.map((entry, at) => [entry, [...path, at]]);
  return isGiven(given) ? [[given, path]] : [];
}
