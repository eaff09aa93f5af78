import { isCollection, isMap, isNode, isPair, type Node, type YAMLMap, type YAMLSeq } from 'yaml';
import { keyOf, startOf } from './source.ts';

export type Collection = YAMLMap | YAMLSeq;

/** Where a pair or an item stands in the text. */
export type Entry = {
  step: string | number;
  value: Node | null;
  /** At its key or dash. */
  start: number;
  keyEnd: number;
  /** Just after its colon or dash. */
  opening: number;
  /** Just after its value. */
  end: number;
};

export const lineStart = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1);
export const lineEnd = (text: string, at: number): number => (text + '\n').indexOf('\n', at);
export const columnOf = (text: string, at: number): number => at - lineStart(text, at);
export const beginsLine = (text: string, at: number): boolean => text.slice(lineStart(text, at), at).trim() === '';

/** A block's own range takes in the comments and blank lines after it, which belong to what follows. */
function endOf(text: string, node: Node): number {
  if (isCollection(node) && !node.flow) return entriesOf(text, node).at(-1)?.end ?? startOf(node);
  return text.slice(0, node.range?.[1]).trimEnd().length;
}

export function entriesOf(text: string, node: Collection): Entry[] {
  const tokens = node.srcToken?.type === 'block-seq' ? node.srcToken.items.flatMap(({ start }) => start) : [];
  const dashes = tokens.filter(({ type }) => type === 'seq-item-ind');

  return node.items.map((item, at) => {
    const held = isPair(item) ? item.value : item;
    const value = isNode(held) ? held : null;
    const key = isPair(item) && isNode(item.key) ? item.key : null;
    const start = key ? startOf(key) : (dashes[at]?.offset ?? (value ? startOf(value) : 0));
    const keyEnd = key?.range?.[1] ?? start;
    const colon = isPair(item) ? item.srcToken?.sep?.find(({ type }) => type === 'map-value-ind') : undefined;
    const mark = colon ?? dashes[at];
    const opening = mark ? mark.offset + 1 : keyEnd;
    const isEmpty = !value || value.range?.[0] === value.range?.[1];
    const end = isEmpty ? opening : endOf(text, value);
    return { step: isMap(node) ? keyOf(key) : at, value, start, keyEnd, opening, end };
  });
}

/** Where an entry of a block begins, with the comment lines straight above it. */
export function leadOf(text: string, { start }: Entry, floor: number): number {
  if (!beginsLine(text, start)) return start;
  const column = columnOf(text, start);
  let lead = start;
  while (lineStart(text, lead) > floor) {
    const above = lineStart(text, lineStart(text, lead) - 1);
    if (above < floor || !text.startsWith(`${' '.repeat(column)}#`, above)) break;
    lead = above + column;
  }
  return lead;
}
