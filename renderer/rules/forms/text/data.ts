import type { Path } from '../../../../shared/rulefile/findings.ts';

export type Plain = string | number | boolean;

/** What a file says. Maps, since an object would sort keys such as 7 and 10, and trip over `__proto__`. */
export type Data = Plain | null | Data[] | Map<string, Data>;

export type Edit =
  /** Makes what is missing on the way. An index past the end of a list adds to it. */
  | { kind: 'set'; path: Path; value: Data }
  | { kind: 'remove'; path: Path }
  /** Changes places with a neighbour. */
  | { kind: 'move'; path: Path; by: 1 | -1 }
  | { kind: 'rekey'; path: Path; key: string }
  /** Puts a value under a key of its own, as when a shorthand is written out. */
  | { kind: 'wrap'; path: Path; key: string };

export const isPlain = (data: unknown): data is Plain => ['string', 'number', 'boolean'].includes(typeof data);
export const textOf = (data: Data | undefined): string => (isPlain(data) ? String(data) : '');
export const listOf = (data: Data | undefined): Data[] => (Array.isArray(data) ? data : []);
export const mapOf = (data: Data | undefined): Map<string, Data> =>
  data instanceof Map ? data : new Map<string, Data>();

export function startsWith(path: Path, start: Path): boolean {
  return start.length <= path.length && start.every((step, at) => String(step) === String(path[at]));
}

export function dataAt(data: Data | undefined, path: Path): Data | undefined {
  return path.reduce<Data | undefined>(
    (within, step) => (Array.isArray(within) ? within[Number(step)] : mapOf(within).get(String(step))),
    data,
  );
}

/** From plain objects, leaving out keys that are undefined. */
export function dataOf(value: unknown): Data {
  if (Array.isArray(value)) return value.map(dataOf);
  if (isPlain(value)) return value;
  if (typeof value !== 'object' || value === null) return null;
  const entries = value instanceof Map ? [...(value as Map<string, unknown>)] : Object.entries(value);
  return new Map(entries.filter(([, held]) => held !== undefined).map(([key, held]) => [key, dataOf(held)]));
}

export function sameData(a: Data, b: Data): boolean {
  const spelt = (data: Data): string =>
    JSON.stringify(data, (_, value: Data) => (value instanceof Map ? { map: [...value] } : value));
  return spelt(a) === spelt(b);
}

/** What the file should say after an edit. */
export function editedData(data: Data | undefined, edit: Edit, depth = 0): Data {
  const step = edit.path[depth];
  if (step === undefined) {
    if (edit.kind === 'wrap') return new Map([[edit.key, data ?? null]]);
    return edit.kind === 'set' ? edit.value : (data ?? null);
  }

  const inList = typeof step === 'number';
  const entries: [string, Data][] = inList ? listOf(data).map((item, at) => [String(at), item]) : [...mapOf(data)];
  const at = entries.findIndex(([key]) => key === String(step));
  const entry = entries[at];
  if (edit.kind !== 'set' && !entry) return data ?? null;

  if (!entry || depth < edit.path.length - 1 || edit.kind === 'set' || edit.kind === 'wrap')
    entries[entry ? at : entries.length] = [String(step), editedData(entry?.[1], edit, depth + 1)];
  else if (edit.kind === 'remove') entries.splice(at, 1);
  else if (edit.kind === 'rekey') entries[at] = [edit.key, entry[1]];
  else if (entries[at + edit.by]) entries.splice(at + edit.by, 0, ...entries.splice(at, 1));
  return inList ? entries.map(([, item]) => item) : new Map(entries);
}
