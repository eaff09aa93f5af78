import { parseDocument } from 'yaml';
import { listOf } from '../maps/reading/json.ts';
import { quoted } from '../wording.ts';
import { describe, type Entry, isEntry } from './describe.ts';
import type { Found } from './draft.ts';
import { draftOfEntry } from './entry.ts';
import { checkLimit, LONGEST_STATBLOCK } from './limits.ts';
import { readStatLines } from './stat-lines.ts';

export interface StatblockNote {
  blocks: { entry: Entry; prose: string }[];
  body: string;
  warnings: string[];
}

const FRONT_MATTER = /^\n*---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
const LONGEST_LINEAGE = 20;

/** The blocks of a note written for Fantasy Statblocks. Null where it has none. */
export function findStatblocks(text: string): StatblockNote | null {
  const [top = '', front = ''] = FRONT_MATTER.exec(text) ?? [];
  const { fences, before } = splitFences(text.slice(top.length), top.split('\n').length);
  const isInFront = /^statblock: *["']?true\b/im.test(front);
  if (fences.length === 0 && !isInFront) return null;
  checkLimit('creature', fences.length);
  const warnings: string[] = [];
  const parsed = (yaml: string, line: number): Entry[] => {
    const entry = parseEntry(yaml);
    if (typeof entry !== 'string') return [entry];
    warnings.push(`The stat block at line ${line} was left out: ${entry}.`);
    return [];
  };
  const properties = /^statblock:/m.test(front) ? (parsed(front, 1)[0] ?? null) : null;
  const blocks = fences.flatMap(({ yaml, line, after }) =>
    parsed(yaml.join('\n'), line).map((entry) => ({ entry, prose: after.join('\n') })),
  );
  const [first] = blocks;
  // A fence may only show the creature that the front matter holds.
  const showsFront =
    first && Object.keys(first.entry).length === 1 && parentOf(first.entry) === describe(properties?.name);
  if (isInFront && properties && !showsFront) blocks.unshift({ entry: properties, prose: before.join('\n') });
  else if (first) {
    first.entry =
      showsFront || fences.length === 1 ? { ...properties, ...(showsFront ? {} : first.entry) } : first.entry;
    first.prose = [...before, first.prose].join('\n');
  }
  return { blocks, body: [...before, ...fences.flatMap(({ after }) => after)].join('\n'), warnings };
}

type Fence = { yaml: string[]; line: number; after: string[] };

function splitFences(body: string, firstLine: number): { before: string[]; fences: Fence[] } {
  const before: string[] = [];
  const fences: Fence[] = [];
  let margin: number | null = null;
  for (const [at, line] of body.split('\n').entries()) {
    const [, indent = '', tag] = /^([> \t]{0,40})(?:`{3,20}|~{3,20}) ?([\w-]*)\s*$/.exec(line) ?? [];
    const fence = fences.at(-1);
    if (margin !== null && tag === undefined)
      fence?.yaml.push(line.slice(0, margin).replace(/^[> \t]+/, '') + line.slice(margin));
    else if (tag?.toLowerCase() === 'statblock') {
      margin = indent.length;
      fences.push({ yaml: [], line: firstLine + at, after: [] });
    } else if (tag === undefined) (fence?.after ?? before).push(line);
    else margin = null;
  }
  return { before, fences };
}

/** The entry, or why there is none. Every value stays text, so that `1e3` and `+5` are read as they were written. */
function parseEntry(yaml: string): Entry | string {
  if (yaml.length > LONGEST_STATBLOCK)
    return `it is longer than ${LONGEST_STATBLOCK.toLocaleString('en-GB')} characters`;
  try {
    const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'error' });
    const [error] = document.errors;
    if (error) return `its YAML is faulty near ${quoted(yaml.split('\n')[(error.linePos?.[0].line ?? 1) - 1] ?? '')}`;
    const entry: unknown = document.toJS({ maxAliasCount: 20 });
    // An alias inside its own anchor makes a value without end, on which this throws.
    JSON.stringify(entry);
    return isEntry(entry) ? entry : 'it has no keys and values';
  } catch {
    return 'its YAML repeats or nests too much';
  }
}

function parentOf(entry: Entry): string {
  const parent = entry.extends ?? entry.monster ?? entry.creature;
  return describe(parent).replace(/^\[\[|\]\]$/g, '');
}

/** `known` has the blocks of every note that is imported along with this one, as one may extend another. */
export function readStatblocks(note: StatblockNote, known: Entry[]): Found {
  const warnings = [...note.warnings];
  const inherited = (entry: Entry, lineage: Entry[]): Entry => {
    const { extends: _extends, monster: _monster, creature: _creature, ...own } = entry;
    const wanted = parentOf(entry);
    if (!wanted) return merged({}, own);
    const line = [...lineage, entry];
    const parent = known.find(
      (other) => describe(other.name).toLowerCase() === wanted.toLowerCase() && !line.includes(other),
    );
    if (parent && line.length < LONGEST_LINEAGE) return merged(inherited(parent, line), own);
    warnings.push(
      `${quoted(describe(entry.name) || wanted)} is based on ${quoted(wanted)}, which is not in this import, so it has only its own values.`,
    );
    return merged({ name: wanted, 'based on': wanted }, own);
  };
  const drafts = note.blocks.map(({ entry, prose }) => {
    const draft = draftOfEntry(inherited(entry, []));
    if (draft.has5eScores) draft.hasLoneAc = false;
    draft.keep('', prose.replace(/\n{3,}/g, '\n\n'));
    return draft;
  });
  const names = new Set(drafts.map(({ creature }) => creature.name.toLowerCase()));
  const others = readStatLines(note.body, 'on the line').filter(
    ({ creature: { name } }) => name && !names.has(name.toLowerCase()),
  );
  return { format: 'Fantasy Statblocks', drafts: [...drafts, ...others], warnings };
}

/** `actions+` adds to the inherited list, and `actions-` takes from it by name. */
function merged(parent: Entry, own: Entry): Entry {
  const entry = new Map(Object.entries(parent));
  const nameOf = (item: unknown): string => describe(isEntry(item) ? item.name : (listOf(item)[0] ?? item));
  for (const [key, value] of Object.entries(own)) {
    const list = key.slice(0, -1);
    if (key.endsWith('+')) entry.set(list, [entry.get(list) ?? [], value].flat());
    else if (key.endsWith('-')) {
      const unwanted = new Set(listOf(value).map(nameOf));
      entry.set(
        list,
        listOf(entry.get(list)).filter((item) => !unwanted.has(nameOf(item))),
      );
    } else entry.set(key, value);
  }
  return Object.fromEntries(entry);
}
