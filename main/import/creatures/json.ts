import { Refusal } from '../../../shared/failure.ts';
import { type JsonDocument, readJson } from '../maps/reading/json.ts';
import { listed, quoted } from '../wording.ts';
import { describe, type Entry, isEntry } from './describe.ts';
import type { Found } from './draft.ts';
import { draftOfEntry, unpacked } from './entry.ts';
import { fieldNamed } from './fields.ts';
import { from5etools, is5etools } from './five-etools.ts';
import { gapWarnings } from './gaps.ts';
import { checkLimit } from './limits.ts';
import { fromOpen5eV2, isOpen5eRow, isOpen5eV2 } from './open5e.ts';

const DEEPEST = 6;
/** The lists beside the monsters of a 5etools file, whose entries may have an AC or be copies too. */
const THINGS =
  /^(?:item(?:[A-Z].*)?|baseitem|magicvariant|object|vehicle(?:[A-Z].*)?|.+Fluff|monsterTemplate|legendaryGroup|(?:sub)?(?:race|class)(?:Feature)?|background|deity)$/;

/** Null where the text does not start as JSON. */
export function readJsonCreatures(text: string): Found | null {
  if (!/^\s*(?:\[\s*)?\{\s*"/.test(text)) return null;
  const { root, damage } = parsed(text);
  const found = entriesIn(root.all, 0);
  const entries = found.filter((entry) => !isFoundryActor(entry) && !isCopy(entry));
  const first = entries[0] ?? found[0];
  if (!first) {
    const cause = damage
      ? `This JSON ${damage}, before any creature.`
      : 'This is JSON, but nothing in it has an armour class or hit points.';
    throw new Refusal('unreadable', cause);
  }
  checkLimit('creature', entries.length);
  const drafts = entries.map(withSharedKeys).map(draftOfEntry);
  for (const draft of drafts) draft.hasLoneAc = false;
  const warnings = damage
    ? [`The file ${damage}. The last creature may be incomplete, and any after it are missing.`]
    : [];
  const { count, results } = isEntry(root.all) ? root.all : ({} as Entry);
  if (typeof count === 'number' && Array.isArray(results) && count > results.length) {
    warnings.push(`This is one page of a longer list: it holds ${results.length} of ${count} creatures.`);
  }
  const gaps = gapWarnings(drafts.map(({ creature }) => creature));
  return { format: formatOf(first), drafts, warnings: [...warnings, ...unreadWarnings(found), ...gaps] };
}

function withSharedKeys(entry: Entry): Entry {
  if (is5etools(entry)) return from5etools(entry);
  return isOpen5eV2(entry) ? fromOpen5eV2(entry) : entry;
}

/** Each of Foundry's game systems has a shape of its own, and works out armour and attacks only in play. */
function isFoundryActor(entry: Entry): boolean {
  const { name, type, system, data, items } = entry;
  const body = system ?? data;
  if (typeof name !== 'string' || typeof type !== 'string' || !isEntry(body) || !Array.isArray(items)) return false;
  // Another tool may use the same keys for a creature, or for a list of them.
  const parts = [entry, body, items, ...Object.values(body)].flat();
  return !parts.some((part) => isEntry(part) && 'name' in part && isCreature(part));
}

/** 5etools may give a creature as a list of edits to another, which is mostly in some other file. */
function isCopy(entry: Entry): boolean {
  return 'name' in entry && isEntry(entry._copy);
}

function unreadWarnings(found: Entry[]): string[] {
  const namesOf = (isKind: (entry: Entry) => boolean): string =>
    listed(found.filter(isKind).map(({ name }) => quoted(describe(name))));
  const [actors, copies, rows] = [isFoundryActor, isCopy, isOpen5eRow].map(namesOf);
  return [
    actors &&
      `Actors exported from Foundry are not read: ${actors}. Paste the stat block as text, as in “Goblin: AC 13, HP 7, Att spear (1d6)”.`,
    copies &&
      `Left out, since the file holds only changes to another creature: ${copies}. Copy the whole stat block from 5etools, and paste it.`,
    rows && 'This Open5e fixture holds no actions or traits. A page of creatures from its API has them.',
  ].filter((warning): warning is string => Boolean(warning));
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
  if (isEntry(inner) && (isCreature(inner) || isFoundryActor(inner) || isCopy(inner))) return [inner];
  if (isEntry(inner) && isEntry(inner.StatBlock) && isCreature(inner.StatBlock)) {
    return [{ ...inner.StatBlock, Name: inner.Name || inner.StatBlock.Name, Notes: inner.Notes }];
  }
  const isThing = (key: string): boolean => 'monster' in inner && THINGS.test(key);
  // A fight in progress repeats the library's creatures.
  const parts = Object.entries(inner).filter(([key]) => !/Settings|Encounters?\b/.test(key) && !isThing(key));
  return parts.flatMap(([, part]) => entriesIn(part, depth + 1));
}

function isCreature(entry: Entry): boolean {
  const fields = new Set(Object.keys(entry).map(fieldNamed));
  if (fields.has('name') && is5etools(entry)) return true;
  const stats = (['ac', 'hp', 'hitDice'] as const).filter((field) => fields.has(field));
  return stats.length >= (fields.has('name') ? 1 : 2);
}

function formatOf(entry: Entry): string {
  if (isEntry(entry.HP)) return 'Improved Initiative';
  if (is5etools(entry)) return '5etools';
  if ('armor_desc' in entry || 'actions_json' in entry || isOpen5eV2(entry)) return 'Open5e';
  return 'armor_class' in entry ? '5e-database' : 'JSON';
}
