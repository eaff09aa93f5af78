import { isAlias, isMap, isScalar, isSeq, parseDocument, type ParsedNode } from 'yaml';
import type { Path } from '../../../../shared/rulefile/findings.ts';
import { DEEPEST, MOST_VALUES, YAML_OPTIONS } from '../../../../shared/rulefile/reading.ts';
import { LONGEST_RULESET } from '../../../../shared/rulefile/schema.ts';
import { slipInValue, slipOpening } from './typing-slips.ts';
import { quoted, slipOf, type Slip } from './yaml-slips.ts';

const MOST_SLIPS = 50;

/** Where a name with nothing after its colon is an entry with all its defaults. */
const SECTIONS_OF_ENTRIES = ['fields', 'options', 'scene', 'tracks', 'conditions', 'items', 'columns', 'inputs'];

/** At the end of a path, it turns from a value to its name, for a name that is itself text with formulas. */
export const KEY = '(key)';

/** A value's place in the file; with `key`, the place of its name. `within` is a stretch of a text value. */
export type Spot = { path: Path; key?: boolean; within?: { start: number; end: number } };

/** `exact` is false where the file does not hold the spot, and this is the nearest thing that it does hold. */
export type Located = { from: number; to: number; exact: boolean; plain: { from: number; to: number } | null };

class Unreadable extends Error {
  readonly slip: Slip;

  constructor(message: string, node: ParsedNode, mend?: Slip['mend']) {
    super(message);
    this.slip = { message, from: node.range[0], to: node.range[1], ...(mend && { mend }) };
  }
}

/** A file's text as plain data, which can be traced back to where it was written. */
export class Source {
  readonly text: string;
  readonly slips: Slip[] = [];
  /** Its maps have no prototype, so that no name is found in them by inheritance. */
  readonly data: unknown = null;
  readonly #root: ParsedNode | null = null;
  readonly #anchors = new Map<string, ParsedNode>();
  readonly #aliased = new Map<ParsedNode, ParsedNode>();
  #valuesLeft = MOST_VALUES;

  constructor(text: string) {
    this.text = text;
    if (text.length > LONGEST_RULESET) {
      const message = `A ruleset can be at most ${LONGEST_RULESET.toLocaleString('en')} characters long.`;
      this.slips.push({ message, from: 0, to: 0 });
      return;
    }
    try {
      const document = parseDocument(text, YAML_OPTIONS);
      // One slip of YAML sets off many, so only plain ones are told after the first.
      const errors = document.errors.filter(({ code }, at) => at === 0 || code === 'BAD_SCALAR_START');
      this.slips.push(
        ...errors.slice(0, MOST_SLIPS).map((error) => slipOnLine(text, error.pos[0]) ?? slipOf(text, error)),
      );
      this.#root = document.contents;
      const data = errors.length === 0 ? this.#plain(this.#root, [], null) : null;
      if (this.slips.length === 0) this.data = data;
    } catch (error) {
      if (error instanceof Unreadable) this.slips.push(error.slip);
      else if (error instanceof RangeError) this.slips.push({ message: 'This is nested too deep.', from: 0, to: 0 });
      else throw error;
    }
  }

  lineAt(offset: number): number {
    return this.text.slice(0, offset).split('\n').length;
  }

  locate({ path, key = false, within }: Spot): Located {
    let node = this.#root;
    let name: ParsedNode | null = null;
    let exact = true;
    for (const step of path) {
      const holder = (node && this.#aliased.get(node)) ?? node;
      // A value that stands for a whole entry, as a formula does for a derived value, holds all below it.
      if (isScalar(holder) && holder.source !== '') break;
      const child = childOf(holder, step);
      exact = child !== null;
      if (!child) break;
      ({ name, node } = child);
    }
    node = (node && this.#aliased.get(node)) ?? node;
    const shown = key || path.at(-1) === KEY || !exact || !isScalar(node) || node.source === '' ? (name ?? node) : node;
    const [from, end] = shown?.range ?? [0, 0];
    const raw = this.text.slice(from, end);
    const plain = isScalar(shown) && shown.type === 'PLAIN' ? { from, to: end } : null;
    const inner = within && exact && isScalar(shown) && stretchOf(raw, String(shown.source), within);
    if (inner) return { from: from + inner.start, to: from + inner.end, exact, plain };
    return { from, to: isScalar(shown) ? end : from + (/^.*/.exec(raw)?.[0].length ?? 0), exact, plain };
  }

  /** `alias` is the outermost one that is being unfolded. */
  #plain(node: ParsedNode | null, path: Path, alias: ParsedNode | null): unknown {
    if (!node) return null;
    if (this.#valuesLeft-- <= 0) {
      const limit = `more than ${MOST_VALUES.toLocaleString('en')} values`;
      const unfolds = `This alias unfolds into ${limit}. Use fewer aliases inside one another, or a routine.`;
      throw new Unreadable(alias ? unfolds : `The file has ${limit}. Split it, with extends.`, alias ?? node);
    }
    if (path.length > DEEPEST) {
      const circle = 'This alias stands inside what it names, or too deep. Write it out, or use a routine.';
      throw new Unreadable(alias ? circle : `This is nested more than ${DEEPEST} deep. Use a routine.`, alias ?? node);
    }
    if (isAlias(node)) {
      const target = this.#aliased.get(node) ?? this.#anchors.get(node.source);
      if (!target) throw new Unreadable(`No &${node.source} stands above this alias. If it is text, quote it.`, node);
      this.#aliased.set(node, target);
      return this.#plain(target, path, alias ?? node);
    }
    if (node.anchor && !alias) this.#anchors.set(node.anchor, node);
    if (node.tag) throw new Unreadable('YAML takes a value that begins with ! for a tag. Put it in quotes.', node);
    if (isSeq(node)) return node.items.map((item, at) => this.#plain(item, [...path, at], alias));
    if (isScalar(node)) {
      if (!alias) this.#check(node, slipInValue);
      const isEntry = node.source === '' && node.value === null && SECTIONS_OF_ENTRIES.includes(String(path.at(-2)));
      return isEntry ? Object.create(null) : node.value;
    }
    const map = Object.create(null) as Record<string, unknown>;
    for (const { key, value } of node.items) {
      if (!isScalar(key)) throw new Unreadable('A key is a word or a number.', key);
      const name = String(key.source);
      if (!alias && this.#check(key, slipOpening)) continue;
      if (name === '__proto__') throw new Unreadable('“__proto__” cannot be a name. Choose another.', key);
      if (name in map) throw new Unreadable(`“${name}” stands twice here. Rename or remove one.`, key);
      if (!value && node.flow) this.#refuseLoneKey(node, key);
      map[name] = this.#plain(value, [...path, name], alias);
    }
    return map;
  }

  /** Whether there is a slip in what is written without quotes. */
  #check(node: ParsedNode, slipIn: typeof slipOpening): boolean {
    const [from, to] = node.range;
    const slip = isScalar(node) && node.type === 'PLAIN' ? slipIn(this.text.slice(from, to), from) : null;
    if (slip && this.slips.length < MOST_SLIPS) this.slips.push(slip);
    return slip !== null;
  }

  #refuseLoneKey(map: ParsedNode, key: ParsedNode): never {
    const written = this.text.slice(map.range[0], map.range[1]);
    if (written.includes(': ')) {
      throw new Unreadable(
        'Inside { }, a comma ends a value. Put the whole value in quotes, or give this a colon.',
        key,
      );
    }
    const mend = { label: 'Put it in quotes', text: quoted(written) };
    throw new Unreadable(`YAML takes { } for a map. Put it in quotes: ${mend.text}.`, map, mend);
  }
}

function slipOnLine(text: string, offset: number): Slip | null {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  return slipOpening(/^.*/.exec(text.slice(start))?.[0] ?? '', start);
}

function childOf(
  node: ParsedNode | null,
  step: string | number,
): { name: ParsedNode | null; node: ParsedNode | null } | null {
  const reads = (other: unknown): boolean => isScalar(other) && String(other.source) === String(step);
  if (isMap(node)) {
    const pair = node.items.find(({ key }) => reads(key));
    return pair ? { name: pair.key, node: pair.value } : null;
  }
  const item = isSeq(node) && (typeof step === 'number' ? node.items[step] : node.items.find(reads));
  return item ? { name: null, node: item } : null;
}

/** Quotes and folded lines shift offsets, so a stretch is found as the same occurrence of the same text. */
function stretchOf(raw: string, value: string, { start, end }: NonNullable<Spot['within']>): Spot['within'] {
  const wanted = value.slice(start, end);
  if (wanted === '') return undefined;
  let inRaw = raw.indexOf(wanted, /^[>|]/.test(raw) ? raw.indexOf('\n') : 0);
  for (let at = value.indexOf(wanted); at < start && inRaw >= 0; at = value.indexOf(wanted, at + 1)) {
    inRaw = raw.indexOf(wanted, inRaw + 1);
  }
  return inRaw < 0 ? undefined : { start: inRaw, end: inRaw + wanted.length };
}
