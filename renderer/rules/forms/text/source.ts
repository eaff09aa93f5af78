import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument, type Alias, type Node } from 'yaml';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import { DEEPEST, MOST_VALUES, YAML_OPTIONS } from '../../../../shared/rulefile/reading.ts';
import { LONGEST_RULESET } from '../../../../shared/rulefile/schema.ts';
import { isPlain, type Data } from './data.ts';

type Anchor = { node: Node; path: Path };

export type Source = {
  text: string;
  root: Node | null;
  data: Data;
  /** Each alias as it stands in the text, with the node that it repeats. */
  aliases: Map<Alias, { path: Path; anchor: Anchor }>;
};

export class Unreadable extends Error {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

export const startOf = (node: Node): number => node.range?.[0] ?? 0;
export const keyOf = (key: unknown): string => (isScalar(key) && isPlain(key.value) ? String(key.value) : '');

let latest: Source | undefined;

/** An edit reads its result to check it, and the forms then read the same text: so the latest is kept. */
export function readSource(text: string): Source | Unreadable {
  try {
    if (latest?.text !== text) latest = read(text);
    return latest;
  } catch (error) {
    if (error instanceof Unreadable) return error;
    if (error instanceof RangeError) return new Unreadable('It is nested too deeply.', 0);
    throw error;
  }
}

function read(text: string): Source {
  if (text.length > LONGEST_RULESET) throw new Unreadable('It is too long for a ruleset.', LONGEST_RULESET);
  const { contents: root, errors } = parseDocument(text, { ...YAML_OPTIONS, keepSourceTokens: true });
  if (errors[0]) throw new Unreadable(`${errors[0].message}.`, errors[0].pos[0]);

  const anchors = new Map<string, Anchor>();
  const aliases: Source['aliases'] = new Map();
  let count = 0;

  /** `via` is the alias that is being unfolded, if any. */
  function walk(node: unknown, path: Path, via?: Alias): Data {
    if (!isNode(node)) return null;
    const fault = (message: string): Unreadable => new Unreadable(message, startOf(via ?? node));
    if (++count > MOST_VALUES) throw fault('It holds too many values, once its aliases are unfolded.');
    if (path.length > DEEPEST) throw fault('It is nested too deeply.');

    if (isAlias(node)) {
      const anchor = aliases.get(node)?.anchor ?? anchors.get(node.source);
      if (!anchor) throw fault(`Nothing before *${node.source} is marked &${node.source}.`);
      if (!via) aliases.set(node, { path, anchor });
      return walk(anchor.node, path, via ?? node);
    }
    if (node.anchor && !via) anchors.set(node.anchor, { node, path });
    if (isSeq(node)) return node.items.map((item, at) => walk(item, [...path, at], via));
    if (!isMap(node)) return isPlain(node.value) ? node.value : null;

    const map = new Map<string, Data>();
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw fault('A name here is not plain text.');
      const name = keyOf(key);
      if (map.has(name)) throw new Unreadable(`“${name}” is given twice.`, startOf(key));
      map.set(name, walk(value, [...path, name], via));
    }
    return map;
  }

  const data = walk(root, []);
  if (data !== null && !isMap(root)) throw new Unreadable('A ruleset is made of lines such as “name: My game”.', 0);
  return { text, root, data, aliases };
}

/** Where a path leads in the text, or as near as it gets. */
export function offsetOf({ root }: Source, path: Path): number {
  let [node, offset]: [unknown, number] = [root, 0];
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => keyOf(key) === String(step)) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const mark = pair?.key ?? node;
    if (isNode(mark)) offset = startOf(mark);
  }
  return offset;
}
