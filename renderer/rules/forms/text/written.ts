import { stringify, type ToStringOptions } from 'yaml';
import { isPlain, type Data } from './data.ts';

export const WIDTH = 120;
const SHORT = 80;
const STYLE: ToStringOptions = { singleQuote: true, doubleQuotedMinMultiLineLength: Infinity };

/** Steps, rows and entries within entries read badly on one line. */
export function isTall(data: Data): boolean {
  if (Array.isArray(data)) return !data.every(isPlain);
  return data instanceof Map && [...data.values()].some((held) => held instanceof Map || isTall(held));
}

/** On one line, fit to stand inside { } or [ ]. */
export function inline(data: Data): string {
  if (Array.isArray(data)) return `[${data.map(inline).join(', ')}]`;
  if (data instanceof Map) {
    const pairs = [...data].map(([key, held]) => `${keyText(key)}: ${inline(held)}`);
    return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
  }
  if (typeof data === 'string' && data.includes('\n')) return JSON.stringify(data);
  const list = stringify([data], { ...STYLE, collectionStyle: 'flow', lineWidth: 0 });
  return list.trim().slice(1, -1).trim();
}

export function keyText(key: string): string {
  return String(Number(key)) === key && Number.isInteger(Number(key)) ? key : inline(key);
}

/** What follows the colon of a key, or the dash of an item, that stands at `column`. `open` keeps a map off one line. */
export function block(data: Data, after: ':' | '-', column: number, open = false): string {
  if (data === null || isPlain(data)) {
    const text = stringify(after === ':' ? { k: data } : [data], { ...STYLE, lineWidth: Math.max(WIDTH - column, 60) });
    return text.slice(after === ':' ? 2 : 1, -1).replace(/\n(?=.)/g, `\n${' '.repeat(column)}`);
  }

  const isMap = data instanceof Map;
  const line = inline(data);
  const fits = !isTall(data) && line.length <= SHORT && !(isMap && (open || after === '-'));
  if (fits || line === '{}' || line === '[]') return ` ${line}`;

  const inner = column + 2;
  const lines = isMap
    ? [...data].map(([key, held]) => `${keyText(key)}:${block(held, ':', inner)}`)
    : data.map((item) => `-${block(item, '-', inner)}`);
  const lineBreak = `\n${' '.repeat(inner)}`;
  return (after === '-' ? ' ' : lineBreak) + lines.join(lineBreak);
}
