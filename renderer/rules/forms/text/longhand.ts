import type { Path } from '../../../../shared/rulefile/findings.ts';
import { dataAt, listOf, mapOf, type Data, type Edit } from './data.ts';
import { editedText } from './edit.ts';
import { readSource, Unreadable } from './source.ts';

/** The forms see every entry written out in full. Here are the ways between that and what the text has. */

/** The key that a shorthand stands for, as `dazed: Cannot act` does for `text`. */
function shortKey(path: Path, data: Data | undefined): string | undefined {
  if (data === undefined || data === null || data instanceof Map || typeof path.at(-1) !== 'string') return undefined;
  if (path.length === 2) return path[0] === 'values' ? 'formula' : path[0] === 'conditions' ? 'text' : undefined;
  if (path.length < 4 || (path.at(-2) !== 'choices' && path.at(-2) !== 'outcomes')) return undefined;
  if (!Array.isArray(data)) return 'label';
  return typeof path.at(-3) === 'number' ? 'do' : undefined;
}

export function longhand(data: Data, path: Path = []): Data {
  const key = shortKey(path, data);
  if (key) return new Map([[key, Array.isArray(data) ? longhand(data, [...path, 0]) : data]]);
  if (Array.isArray(data)) return data.map((item, at) => longhand(item, [...path, at]));
  return data instanceof Map ? new Map([...data].map(([id, held]) => [id, longhand(held, [...path, id])])) : data;
}

/** A path of the text as the forms know it, cut short where it leads to nothing. */
export function longPath(data: Data, path: Path): Path {
  const long: Path = [];
  let within: Data | undefined = data;
  let key: string | undefined;
  for (const step of path) {
    // The path may be in longhand already.
    if (step === key) continue;
    const place: string | number = Array.isArray(within) ? Number(step) : String(step);
    within = dataAt(within, [place]);
    if (within === undefined) break;
    long.push(place);
    key = shortKey(long, within);
    if (key) long.push(key);
  }
  return long;
}

/** A path of the forms as the text has it. `wrap` must come first if it leads to a key that a shorthand lacks. */
export function shortPath(data: Data, long: Path): { path: Path; wrap?: Edit } {
  const path: Path = [];
  for (let at = 0; at < long.length; at++) {
    const key = shortKey(path, dataAt(data, path));
    if (key && key !== long[at]) return { path: [...path, ...long.slice(at)], wrap: { kind: 'wrap', path, key } };
    if (key) at++;
    if (at < long.length) path.push(long[at]!);
  }
  return { path };
}

/** As `editedText`, for a path of the forms. */
export function editedLonghand(text: string, edit: Edit): string | null {
  const source = readSource(text);
  if (source instanceof Unreadable) return null;
  const { data } = source;
  const { path, wrap } = shortPath(data, edit.path);
  if (wrap) {
    const wrapped = edit.kind === 'set' ? editedText(text, wrap) : text;
    return wrapped && editedText(wrapped, { ...edit, path });
  }
  if (edit.kind !== 'remove') return editedText(text, { ...edit, path });

  // Without its one key, a shorthand is still an entry.
  const isShorthand =
    shortKey(path, dataAt(data, path)) && shortPath(data, edit.path.slice(0, -1)).path.length === path.length;
  if (isShorthand) return editedText(text, { kind: 'set', path, value: new Map() });
  const parent = dataAt(data, path.slice(0, -1));
  const isLast = mapOf(parent).size + listOf(parent).length === 1 && dataAt(data, path) !== undefined;
  const goesToo = isLast && (path.length === 2 || (path.length > 3 && NEEDLESS_WHEN_EMPTY.has(path.at(-2))));
  return editedText(text, { kind: 'remove', path: goesToo ? path.slice(0, -1) : path });
}

const NEEDLESS_WHEN_EMPTY = new Set<unknown>([
  ...['changes', 'spend', 'requires', 'inputs', 'columns', 'choices', 'outcomes', 'with', 'takes'],
  ...['success', 'failure', 'else', 'each_turn'],
]);
