/**
 * Where the cursor stands in a YAML text. It goes by indentation and brackets, and not by a parser, because text that
 * is being typed is seldom valid: `max: @gr` is not.
 */

/** A key with what follows it on its line, or without a key an item of a list. */
export type Entry = { key: string | null; value: string; column: number; parent: Entry | null; children: Entry[] };

export type Spot = {
  root: Entry;
  /** The entry whose value the cursor is in, or among whose keys. */
  within: Entry;
  /** `either` is straight after a list's dash or bracket, where a key or a plain value may follow. */
  expects: 'key' | 'value' | 'either';
  /** The bounds of the key or value, with its quotes. */
  from: number;
  to: number;
  /** The column of `from`. */
  column: number;
  inBrackets: boolean;
};

const KEY = /^('[^']*'|"[^"]*"|[^\s'"#{[\]},][^#]*?)\s*:(?:\s+|$)/;
const BRACKETED_KEY = /^('[^']*'|"[^"]*"|[^\s'"#{[\]},][^#{[\]},]*?)\s*:(?:\s+|$)/;
const QUOTED = /^('([^']|'')*'?|"([^"\\]|\\.)*"?)/;

function add(parent: Entry, key: string | null, column: number, value = ''): Entry {
  const entry = { key: key?.replace(/^(['"])(.*)\1$/, '$2') ?? null, value, column, parent, children: [] };
  parent.children.push(entry);
  return entry;
}

/** A list may stand at the same column as its key. */
function parentAt(last: Entry, column: number, isItem: boolean): Entry {
  let entry = last;
  while (entry.parent && (entry.column > column || (entry.column === column && !(isItem && entry.key !== null)))) {
    entry = entry.parent;
  }
  return entry;
}

/** Reads a line's dashes and key, as far as they lie before `end`. `at` is where the rest begins. */
function readLine(last: Entry, line: string, end: number): { entry: Entry; at: number; read: Spot['expects'] } {
  let entry = last;
  let at = Math.min(line.search(/\S|$/), end);
  let read: Spot['expects'] = 'key';
  for (let dash; (dash = /^-(\s+|$)/.exec(line.slice(at, end))); at += dash[0].length) {
    entry = add(parentAt(entry, at, true), null, at);
    read = 'either';
  }
  const key = KEY.exec(line.slice(at, end));
  if (!key) return { entry, at, read };
  entry = add(parentAt(entry, at, false), key[1] ?? '', at, line.slice(at + key[0].length).trim());
  return { entry, at: at + key[0].length, read: 'value' };
}

function lengthOfValue(rest: string, inBrackets: boolean): number {
  return QUOTED.exec(rest)?.[0].length ?? rest.search(inBrackets ? /\s*[,\]}]|\s+#|\s*$/ : /\s+#|\s*$/);
}

/** Follows `{ }` and `[ ]` along the cursor's line. Null between values, and in a comment. */
function spotInLine(start: Entry, expected: Spot['expects'], line: string, at: number, cursor: number) {
  const open: { entry: Entry; isList: boolean }[] = [];
  let [within, expects] = [start, expected];
  for (;;) {
    const rest = line.slice(at);
    const mark = at < cursor ? rest[0] : undefined;
    const key = expects === 'key' && open.length > 0 ? BRACKETED_KEY.exec(line.slice(at, cursor)) : null;
    if (mark === '#') return null;
    if (mark === '{' || mark === '[' || (mark === ',' && open.length > 0)) {
      if (mark !== ',') open.push({ entry: within, isList: mark === '[' });
      const { entry, isList } = open.at(-1) ?? { entry: within, isList: false };
      [within, expects] = isList ? [add(entry, null, at), 'value'] : [entry, 'key'];
      at += 1;
    } else if (mark === '}' || mark === ']') {
      open.pop();
      if (open.length === 0) return null;
      at += 1;
    } else if (mark === ' ') {
      at += 1;
    } else if (key) {
      [within, expects] = [add(within, key[1] ?? '', at), 'value'];
      at += key[0].length;
    } else {
      const inBrackets = open.length > 0;
      const end = at + lengthOfValue(rest, inBrackets);
      if (end >= cursor || line.slice(end, cursor).trim() === '') {
        return { within, expects, inBrackets, column: at, end: Math.max(end, cursor) };
      }
      at = Math.max(end, at + 1);
    }
  }
}

export function spotAt(text: string, cursor: number): Spot | null {
  const root: Entry = { key: null, value: '', column: -1, parent: null, children: [] };
  let spot: Spot | null = null;
  let last = root;
  let start = 0;
  for (const line of text.split('\n')) {
    const column = cursor - start;
    const here = column >= 0 && column <= line.length;
    const { entry, at, read } = readLine(last, line, here ? column : line.length);
    last = entry;
    if (here) {
      const parent = read === 'key' ? parentAt(entry, at, false) : entry;
      const found = spotInLine(parent, read, line, at, column);
      if (!found) return null;
      const { end, ...rest } = found;
      // Lines under a key that has a value go on with that value.
      const runsOn = read === 'key' && /^[^#&{[]/.test(parent.value);
      spot = { ...rest, root, from: start + found.column, to: start + end };
      if (runsOn) spot = { ...spot, within: parent, expects: 'value', from: start };
    }
    start += line.length + 1;
  }
  return spot;
}

/** The keys that lead to an entry, with null for each item of a list. */
export function pathOf(entry: Entry): (string | null)[] {
  return entry.parent ? [...pathOf(entry.parent), entry.key] : [];
}

export function keysOf(entry: Entry | undefined): string[] {
  return entry?.children.flatMap(({ key }) => key ?? []) ?? [];
}

/** The file's sections, and the entries of those that hold steps, which are the long ones. */
export function headingsOf(text: string): { key: string; offset: number; depth: 0 | 1 }[] {
  let long = false;
  return [...text.matchAll(/^( {2})?(\w+):(?= *(#.*)?$)/gm)].flatMap(({ 1: indent, 2: key = '', index }) => {
    if (!indent) long = ['actions', 'routines', 'rests', 'events', 'creation', 'on'].includes(key);
    if (indent && !long) return [];
    return { key, offset: index + (indent?.length ?? 0), depth: indent ? 1 : 0 };
  });
}

/** The action or rest in whose lines the cursor stands. */
export function actionAt(text: string, cursor: number): string | null {
  let last: Entry = { key: null, value: '', column: -1, parent: null, children: [] };
  const end = text.indexOf('\n', cursor);
  for (const line of (end < 0 ? text : text.slice(0, end)).split('\n')) last = readLine(last, line, line.length).entry;
  const [section, id] = pathOf(last);
  return section === 'actions' || section === 'rests' ? (id ?? null) : null;
}
