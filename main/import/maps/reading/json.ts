import { tidyText } from '../../decode.ts';
import { checkNesting, checkParts } from '../format.ts';

export type Fields = Partial<Record<string, unknown>>;

/** `damage` ends the sentence "This file…". */
export type JsonDocument = { root: Fields; damage: string | null };

/** As much as can be read. Null where the text does not start as a JSON object. */
export function readJson(written: string): JsonDocument | null {
  if (!/^\s*\{\s*"/.test(written)) return null;
  const { text, closed } = scan(written);
  try {
    return { root: fieldsOf(JSON.parse(text)), damage: null };
  } catch (error) {
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length);
    const isSoundSoFar = position >= text.trimEnd().length;
    const root = parsed(isSoundSoFar ? closed : scan(text.slice(0, position)).closed);
    if (!root) return { root: {}, damage: 'is damaged' };
    const line = text.slice(0, position).split('\n').length;
    return { root, damage: isSoundSoFar ? 'is cut short' : `is damaged at line ${line}` };
  }
}

function parsed(text: string): Fields | null {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return null;
  }
}

/**
 * Checks the limits before anything is built. `text` has the line ends inside strings escaped, as decoding makes them
 * of U+2028. `closed` is the text up to its last whole value, with every bracket closed.
 */
function scan(written: string): { text: string; closed: string } {
  const pieces: string[] = [];
  let [copied, parts, inString] = [0, 0, false];
  let closers = '';
  let whole = { end: 0, closers };
  for (let at = 0; at < written.length; at++) {
    const char = written[at];
    if (inString) {
      if (char === '\\') at++;
      else if (char === '"') inString = false;
      else if (char === '\n') {
        pieces.push(written.slice(copied, at), '\\n');
        copied = at + 1;
      }
    } else if (char === '"') inString = true;
    else if (char === '{' || char === '[') {
      closers = (char === '{' ? '}' : ']') + closers;
      checkParts(++parts, 'JSON value');
      checkNesting(closers.length);
    } else if (char === '}' || char === ']') {
      closers = closers.slice(1);
      whole = { end: at + 1 + pieces.length / 2, closers };
    } else if (char === ',') whole = { end: at + pieces.length / 2, closers };
  }
  const text = pieces.join('') + written.slice(copied);
  return { text, closed: whole.end === 0 ? '{}' : text.slice(0, whole.end) + whole.closers };
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? tidyText(value).toWellFormed().trim() : '';
}

/** Also of an XML attribute. */
export function numberOf(value: unknown, otherwise = 0): number {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : otherwise;
}

/** A width or a height: 0 unless it is a whole number above that. */
export function sizeOf(value: unknown): number {
  const number = numberOf(value);
  return Number.isInteger(number) && number > 0 ? number : 0;
}
