import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import type { FieldValue, Item, Row, Values } from '../../../shared/ruleset.ts';
import type { Written } from '../../campaign/prep/creatures.ts';
import { paragraphsOf } from './writing.ts';

export const NOTHING_WRITTEN: Written = { sheet: {}, tracks: {}, items: [], notes: [] };

/** By name, and by their order among those of one name. */
function keyed<Entry>(entries: Entry[], nameOf: (entry: Entry) => string): Map<string, Entry> {
  const found = new Map<string, Entry>();
  for (const entry of entries) {
    let at = 0;
    while (found.has(`${at} ${nameOf(entry)}`)) at += 1;
    found.set(`${at} ${nameOf(entry)}`, entry);
  }
  return found;
}

/** Entry by entry: one that the source has not changed stays as the GM has it, or stays away. */
function mergedEntries<Entry>(
  held: Entry[],
  before: Entry[],
  now: Entry[],
  nameOf: (entry: Entry) => string,
  merge: (own: Entry, was: Entry, is: Entry) => Entry,
): { imported: Entry[]; own: Entry[] } {
  const [ours, earlier, later] = [keyed(held, nameOf), keyed(before, nameOf), keyed(now, nameOf)];
  const imported = [...later].flatMap(([key, is]) => {
    const [own, was] = [ours.get(key), earlier.get(key)];
    if (own && was) return [merge(own, was, is)];
    return isDeepStrictEqual(was, is) ? [] : [is];
  });
  return { imported, own: [...ours].flatMap(([key, own]) => (earlier.has(key) || later.has(key) ? [] : [own])) };
}

const isRows = (value: FieldValue | undefined): value is Row[] =>
  Array.isArray(value) && value.every((row) => typeof row === 'object');

/** A row goes by its first text, which is its name. */
function mergedValue(held: FieldValue | undefined, before: FieldValue | undefined, now: FieldValue): FieldValue {
  if (!isRows(held) || !isRows(before) || !isRows(now)) return now;
  const nameOf = (row: Row): string => Object.values(row).find((cell) => typeof cell === 'string') ?? '';
  const { imported, own } = mergedEntries(held, before, now, nameOf, (ours, was, is) =>
    mergedValues(ours, was, is, {}),
  );
  return [...imported, ...own];
}

/** Only what the source has changed since `before` is changed, so that the GM's own figures last. */
function mergedValues<Held extends Values>(held: Held, before: Held, now: Held, defaults: Values): Held {
  const merged: Values = { ...held };
  for (const [id, value] of Object.entries(before)) {
    const usual = defaults[id];
    if (!(id in now) && usual !== undefined && isDeepStrictEqual(held[id], value)) merged[id] = usual;
  }
  for (const [id, value] of Object.entries(now))
    if (!isDeepStrictEqual(before[id], value)) merged[id] = mergedValue(held[id], before[id], value);
  return merged as Held;
}

function mergedItems(held: Item[], before: Written, now: Written): Item[] {
  if (isDeepStrictEqual(before.items, now.items)) return held;
  const merge = (own: Item, was: Item, is: Item): Item => ({
    ...own,
    count: was.count === is.count ? own.count : is.count,
    equipped: was.equipped === is.equipped ? own.equipped : is.equipped,
    values: mergedValues(own.values, was.values, is.values, {}),
  });
  const { imported, own } = mergedEntries(held, before.items, now.items, ({ kind, name }) => `${kind} ${name}`, merge);
  const wasInUse = ({ kind, name }: Item): boolean =>
    held.some((item) => item.equipped && item.kind === kind && item.name === name);
  const isDisplaced = (kind: string): boolean =>
    imported.some((item) => item.kind === kind && item.equipped && !wasInUse(item));
  return [...imported, ...own.map((item) => ({ ...item, equipped: item.equipped && !isDisplaced(item.kind) }))];
}

/** A paragraph that the GM wrote or reworded stays, and one that they deleted stays away. */
function mergedNotes(held: string, before: string[], now: string[]): string {
  if (isDeepStrictEqual(before, now)) return held;
  const paragraphs = paragraphsOf(held);
  const own = paragraphs.filter((text) => !before.includes(text) && !now.includes(text));
  return [...own, ...now.filter((text) => !before.includes(text) || paragraphs.includes(text))].join('\n\n');
}

/** What of an earlier import another source may replace. It takes away nothing that it is merely silent on. */
export function overlapOf(before: Written, now: Written): Written {
  const labelOf = (paragraph: string): string => paragraph.split(': ', 1).join('');
  const labels = new Set(now.notes.map(labelOf));
  return {
    sheet: Object.fromEntries(Object.entries(before.sheet).filter(([id]) => id in now.sheet)),
    tracks: before.tracks,
    items: now.items.length > 0 ? before.items : [],
    notes: before.notes.filter((paragraph) => labels.has(labelOf(paragraph))),
  };
}

/** Its id, name and look are never touched, so whatever links to it still does. */
export function withImport(held: Character, before: Written, now: Written, defaults: Values): Character {
  return {
    ...held,
    sheet: mergedValues(held.sheet, before.sheet, now.sheet, defaults),
    tracks: mergedValues(held.tracks, before.tracks, now.tracks, {}),
    items: mergedItems(held.items, before, now),
    notes: mergedNotes(held.notes, before.notes, now.notes),
  };
}
