import { Refusal } from '../../../shared/failure.ts';
import { type JsonDocument, readJson } from '../maps/reading/json.ts';
import { type Entry, isEntry } from './describe.ts';
import type { Found } from './draft.ts';
import { draftOfEntry, unpacked } from './entry.ts';
import { fieldNamed } from './fields.ts';
import { checkLimit } from './limits.ts';

const DEEPEST = 6;

/** Null where the text does not start as JSON. */
export function readJsonCreatures(text: string): Found | null {
  if (!/^\s*(?:\[\s*)?\{\s*"/.test(text)) return null;
  const { root, damage } = parsed(text);
  const entries = entriesIn(root.all, 0);
  const [first] = entries;
  if (!first) {
    const cause = damage
      ? `This JSON ${damage}, before any creature.`
      : 'This is JSON, but nothing in it has an armour class or hit points.';
    throw new Refusal('unreadable', cause);
  }
  checkLimit('creature', entries.length);
  const drafts = entries.map(draftOfEntry);
  for (const draft of drafts) draft.hasLoneAc = false;
  const warnings = damage
    ? [`The file ${damage}. The last creature may be incomplete, and any after it are missing.`]
    : [];
  const { count, results } = isEntry(root.all) ? root.all : ({} as Entry);
  if (typeof count === 'number' && Array.isArray(results) && count > results.length) {
    warnings.push(`This is one page of a longer list: it holds ${results.length} of ${count} creatures.`);
  }
  return { format: formatOf(first), drafts, warnings };
}

function parsed(text: string): JsonDocument {
  try {
    // The reader takes an object, and this may be an array.
    const whole = readJson(`{"all":${text}}`);
    const cut = whole?.damage ? readJson(`{"all":${text}`) : null;
    return (cut?.damage === 'is cut short' ? cut : whole) ?? { root: {}, damage: 'is damaged' };
  } catch (error) {
    // Its own refusals speak of maps.
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal('unreadable', 'This JSON has too many parts, or is nested too deep, to be a list of creatures.');
  }
}

/** By shape, wherever they lie: backups differ in their keys, and old ones hold JSON inside strings. */
function entriesIn(value: unknown, depth: number): Entry[] {
  const inner = typeof value === 'string' && /^\s*[[{]/.test(value) ? unpacked(value) : value;
  if (typeof inner !== 'object' || inner === null || depth > DEEPEST) return [];
  if (isEntry(inner) && isCreature(inner)) return [inner];
  if (isEntry(inner) && isEntry(inner.StatBlock) && isCreature(inner.StatBlock)) {
    return [{ ...inner.StatBlock, Name: inner.Name || inner.StatBlock.Name, Notes: inner.Notes }];
  }
  // A fight in progress repeats the library's creatures.
  const parts = Object.entries(inner).filter(([key]) => !/Settings|Encounters?\b/.test(key));
  return parts.flatMap(([, part]) => entriesIn(part, depth + 1));
}

function isCreature(entry: Entry): boolean {
  const fields = new Set(Object.keys(entry).map(fieldNamed));
  const stats = (['ac', 'hp', 'hitDice'] as const).filter((field) => fields.has(field));
  return stats.length >= (fields.has('name') ? 1 : 2);
}

function formatOf(entry: Entry): string {
  if (isEntry(entry.HP)) return 'Improved Initiative';
  if ('armor_desc' in entry || 'actions_json' in entry) return 'Open5e';
  return 'armor_class' in entry ? '5e-database' : 'JSON';
}
