import type { Path } from '../../../../shared/rulefile/findings.ts';
import { dataAt, editedData, isPlain, mapOf, sameData, startsWith, type Data, type Edit } from './data.ts';
import { readSource, Unreadable, type Source } from './source.ts';
import { spliced } from './splice.ts';

/** Each costs a reading of the file. */
const MOST_SHARERS = 100;

/**
 * The text after an edit, or null where it is laid out in a way that the edit would spoil. Each result is read back,
 * and counts only if it says just what was meant.
 */
export function editedText(text: string, edit: Edit): string | null {
  if (text.includes('\r\n')) return editedText(text.replaceAll('\r\n', '\n'), edit)?.replaceAll('\n', '\r\n') ?? null;
  const source = readSource(text);
  if (source instanceof Unreadable) return null;
  const after = editedData(source.data, edit);
  if (sameData(after, source.data)) return text;
  const everywhere = echoesOf(source, edit).reduce((data, path) => editedData(data, { ...edit, path }), after);
  return checked(source, edit, everywhere) ?? checked(unshared(source, edit), edit, after);
}

/**
 * Where aliases repeat what is edited. A change to something shared holds for all who share it, though its label and
 * its place are its own. A change made through an alias gives that place a copy.
 */
function echoesOf({ aliases }: Source, edit: Edit): Path[] {
  const leastDepth = edit.path.at(-1) === 'label' ? 2 : edit.kind === 'set' || edit.kind === 'wrap' ? 0 : 1;
  const found = new Map([[JSON.stringify(edit.path), edit.path]]);
  for (const path of found.values()) {
    if (found.size > MOST_SHARERS) break;
    for (const { anchor, path: place } of aliases.values()) {
      const echo = [...place, ...path.slice(anchor.path.length)];
      const isInside = path.length - anchor.path.length >= leastDepth;
      if (isInside && startsWith(path, anchor.path)) found.set(JSON.stringify(echo), echo);
    }
  }
  return [...found.values()].slice(1, MOST_SHARERS);
}

function checked(source: Source | null, edit: Edit, after: Data): string | null {
  const result = source && readSource(spliced(source, edit, after));
  if (!result || result instanceof Unreadable) return null;
  return sameData(headSorted(result.data), headSorted(after)) ? result.text : null;
}

/** A new line at the top of the file may stand before the sections. */
function headSorted(data: Data): Data {
  return new Map([...mapOf(data)].toSorted(([, a], [, b]) => Number(isPlain(b)) - Number(isPlain(a))));
}

/** With the aliases of what an edit touches written out in full, so that they outlive it. */
function unshared(source: Source, edit: Edit): Source | null {
  const reach = edit.kind === 'move' ? edit.path.slice(0, -1) : edit.path;
  const paths = [...source.aliases.values()]
    .filter(({ anchor }) => startsWith(reach, anchor.path) || startsWith(anchor.path, reach))
    .map(({ path }) => path);
  if (paths.length > MOST_SHARERS) return null;

  let result: Source | Unreadable = source;
  for (const path of paths) {
    if (result instanceof Unreadable) break;
    result = readSource(spliced(result, { kind: 'set', path, value: dataAt(source.data, path) ?? null }, source.data));
  }
  return result instanceof Unreadable ? null : result;
}
