import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../../../shared/character.ts';
import type { Values } from '../../../shared/ruleset.ts';
import type { Written } from '../../campaign/prep/creatures.ts';
import { paragraphsOf } from './writing.ts';

export const NOTHING_WRITTEN: Written = { sheet: {}, tracks: {}, items: [], notes: [] };

/** Only what the source has changed since `before` is changed, so that the GM's own figures last. */
function mergedValues<Held extends Values>(held: Held, before: Held, now: Held, defaults: Values): Held {
  const merged: Values = { ...held };
  for (const [id, value] of Object.entries(before)) {
    const usual = defaults[id];
    if (!(id in now) && usual !== undefined && isDeepStrictEqual(held[id], value)) merged[id] = usual;
  }
  for (const [id, value] of Object.entries(now)) if (!isDeepStrictEqual(before[id], value)) merged[id] = value;
  return merged as Held;
}

function mergedItems(held: Character['items'], before: Written, now: Written): Character['items'] {
  if (isDeepStrictEqual(before.items, now.items)) return held;
  const imported = [...before.items, ...now.items];
  const own = held.filter((item) => !imported.some(({ name, kind }) => name === item.name && kind === item.kind));
  const isDisplaced = (kind: string): boolean => now.items.some((item) => item.kind === kind && item.equipped);
  return [...now.items, ...own.map((item) => ({ ...item, equipped: item.equipped && !isDisplaced(item.kind) }))];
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
