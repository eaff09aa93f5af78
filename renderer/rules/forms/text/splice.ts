import { isCollection, isMap, isScalar } from 'yaml';
import { dataAt, isPlain, type Data, type Edit } from './data.ts';
import { beginsLine, columnOf, entriesOf, leadOf, lineEnd, lineStart, type Collection, type Entry } from './layout.ts';
import { startOf, type Source } from './source.ts';
import { block, inline, isTall, keyText, WIDTH } from './written.ts';

/** One step along a path: a collection, its entries, and which of them the path takes (-1 for a new one). */
type Level = { node: Collection; entries: Entry[]; at: number };

const put = (text: string, from: number, to: number, words: string): string =>
  text.slice(0, from) + words + text.slice(to);

/** The text with only the edit's own stretch rewritten. `after` is what the whole file should then say. */
export function spliced({ text, root }: Source, edit: Edit, after: Data): string {
  const levels: Level[] = [];
  let node = root;
  for (const step of edit.path) {
    if (!isCollection(node) || node.items.length === 0 || isMap(node) === (typeof step === 'number')) break;
    // A lone pair in a list, as in [give: dazed], has no braces to add to.
    if (node.flow && isMap(node) && !node.srcToken) break;
    const entries = entriesOf(text, node);
    const at = entries.findIndex((entry) => entry.step === step);
    levels.push({ node, entries, at });
    node = entries[at]?.value ?? null;
  }

  /** Writes afresh the value that the first `depth` steps lead to. */
  function rewritten(depth: number): string {
    const value = dataAt(after, edit.path.slice(0, depth)) ?? null;
    const level = levels[depth - 1];
    const entry = level?.entries[level.at];
    if (level && entry) return withValue(text, level.node, entry, value, depth === 1);
    const lines = block(value, ':', -2, true).trimStart();
    return isCollection(root) && root.range
      ? put(text, root.range[0], root.range[1], `${lines}\n`)
      : `${text.replace(/.$/, '$&\n')}${lines}\n`;
  }

  const level = levels.at(-1);
  if (!level) return rewritten(0);
  const depth = levels.length;
  const entry = level.entries[level.at];
  let result: string;

  if (!entry) {
    const step = edit.path[depth - 1] ?? '';
    const place = typeof step === 'number' ? level.entries.length : step;
    const value = dataAt(after, [...edit.path.slice(0, depth - 1), place]) ?? null;
    result = withAdded(text, level, step, value, depth === 1);
  } else if (depth < edit.path.length || edit.kind === 'set') result = rewritten(depth);
  else if (edit.kind === 'rekey') result = put(text, entry.start, entry.keyEnd, keyText(edit.key));
  else if (edit.kind === 'move') result = withSwapped(text, level, Math.min(level.at, level.at + edit.by));
  else if (edit.kind === 'wrap') result = withBlockWrapped(text, entry, edit.key) ?? rewritten(depth);
  else result = level.entries.length === 1 ? rewritten(depth - 1) : withRemoved(text, level, entry);

  // A line in { } or [ ] that has outgrown itself is opened out.
  const outer = levels.findIndex((each) => each.node.flow);
  const [from = 0, to = 0] = levels[outer]?.node.range ?? [];
  if (outer < 1 || edit.kind !== 'set' || text.slice(from, to).includes('\n')) return result;
  const isLong = columnOf(text, to) + result.length - text.length > WIDTH && !entry;
  const gainsSteps = edit.path.slice(depth).some((step) => typeof step === 'number') || isTall([edit.value].flat());
  return isLong || gainsSteps ? rewritten(outer) : result;
}

function withValue(text: string, parent: Collection, entry: Entry, value: Data, isSection: boolean): string {
  const { start, opening, end } = entry;
  const anchor = entry.value?.anchor ? ` &${entry.value.anchor}` : '';
  if (parent.flow) {
    if (!isMap(parent)) return put(text, start, end, inline(value));
    return put(text, entry.keyEnd, end, `:${anchor} ${inline(value)}`);
  }

  const words = block(value, isMap(parent) ? ':' : '-', columnOf(text, start), isSection);
  const wasOneLine = end <= lineEnd(text, opening);
  if (wasOneLine && !words.includes('\n')) {
    const keepsGap = isPlain(value) && isScalar(entry.value) && !entry.value.tag && end > opening;
    return keepsGap
      ? put(text, startOf(entry.value!), end, words.trimStart())
      : put(text, opening, end, anchor + words);
  }

  // A remark on the entry's first line stays there, unless that is in the midst of folded text.
  const rest = text.slice(wasOneLine ? end : opening, lineEnd(text, opening));
  const remark = /^(?:\s*&\S+)?(?:\s*[|>][+-]?)?(\s+#.*)$/.exec(rest)?.[1] ?? '';
  const isFolded = isPlain(value) && words.includes('\n') && !/^ [|>]/.test(words);
  const marked = isFolded && remark ? ` ${inline(value)}${remark}` : words.replace(/$/m, () => remark);
  return put(text, opening, wasOneLine || words.includes('\n') || remark ? lineEnd(text, end) : end, anchor + marked);
}

function withAdded(text: string, level: Level, step: string | number, value: Data, isSection: boolean): string {
  const { node, entries } = level;
  const [before, last] = [entries.at(-2), entries.at(-1)!];
  const head = isMap(node) ? `${keyText(String(step))}:` : '-';
  const column = columnOf(text, last.start);
  const indent = ' '.repeat(column);

  if (node.flow) {
    const gap = beginsLine(text, last.start) ? `\n${indent}` : ' ';
    return put(text, last.end, last.end, `,${gap}${isMap(node) ? `${head} ` : ''}${inline(value)}`);
  }
  const isSpaced = isSection ? !isPlain(value) : before && /\n\s*\n/.test(text.slice(before.end, last.start));
  const words = head + block(value, isMap(node) ? ':' : '-', column, isSection);
  // A line such as the summary belongs with its like at the top, and not after the last section.
  const firstSection = entries.findIndex((entry) => isCollection(entry.value));
  const follows = (isSection && isPlain(value) && entries[firstSection - 1]) || last;
  const at = lineEnd(text, follows.end);
  return put(text, at, at, `${isSpaced ? '\n' : ''}\n${indent}${words}`);
}

/** An entry with its comments. Those at the top of the file are about the whole, and stay. */
function spanOf(text: string, { node, entries }: Level, at: number): [number, number] {
  const [before, entry] = [entries[at - 1], entries[at]!];
  if (node.flow) return [entry.start, entry.end];
  const floor = before?.end ?? (columnOf(text, entry.start) === 0 ? entry.start : 0);
  return [leadOf(text, entry, floor), lineEnd(text, entry.end)];
}

function withRemoved(text: string, level: Level, entry: Entry): string {
  const { entries, at, node } = level;
  const [from, to] = spanOf(text, level, at);
  const next = entries[at + 1];
  if (node.flow) {
    if (!next) return put(text, entries[at - 1]!.end, to, '');
    return put(text, from, to + (/^\s*,\s*/.exec(text.slice(to))?.[0].length ?? 0), '');
  }
  if (at === 0 || !beginsLine(text, entry.start)) return text.slice(0, from) + text.slice(to).trimStart();
  const above = text.slice(0, lineStart(text, from) - 1);
  const below = text.slice(to);
  return (!next || below.startsWith('\n\n') ? above.replace(/\n+$/, '') : above) + below;
}

function withSwapped(text: string, level: Level, first: number): string {
  const [a, b] = [spanOf(text, level, first), spanOf(text, level, first + 1)];
  return put(text, a[0], b[1], text.slice(...b) + text.slice(a[1], b[0]) + text.slice(...a));
}

/** Steps that go under a key keep their own lines, further in. */
function withBlockWrapped(text: string, { value, start, opening, end }: Entry, key: string): string | undefined {
  if (!isCollection(value) || value.flow) return undefined;
  const from = lineEnd(text, opening);
  const lines = text.slice(from, end).replace(/\n(?=.)/g, '\n  ');
  return put(text, from, end, `\n${' '.repeat(columnOf(text, start) + 2)}${keyText(key)}:${lines}`);
}
