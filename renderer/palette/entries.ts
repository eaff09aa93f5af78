import type { Component } from 'svelte';
import { termsOf } from '../../shared/markup/terms.ts';
import type { Snippet } from '../../shared/views/notes.ts';

export type Verb = { label: string; run: () => unknown };

/** A line of the palette. Enter does its first verb, and Shift+Enter its second. */
export type Entry = {
  icon: Component;
  name: string;
  /** What kind of thing it is, and where. */
  aside: string;
  snippet?: Snippet;
  chord?: string;
  verbs: [Verb] | [Verb, Verb];
  rank: number;
};

export const RANKS = { asked: 6, exact: 5, opening: 4, named: 3, synonym: 2, mentioned: 1, none: 0 };

/** How well a name answers what is typed. `also` holds other words by which it may be looked for. */
export function rankOf(typed: string, name: string, also = ''): number {
  const terms = termsOf(typed);
  const words = termsOf(name);
  const hasAll = (among: string[]): boolean => terms.every((term) => among.some((word) => word.startsWith(term)));
  if (terms.length === 0) return RANKS.none;
  if (words.join(' ') === terms.join(' ')) return RANKS.exact;
  if (words.join(' ').startsWith(terms.join(' '))) return RANKS.opening;
  if (hasAll(words)) return RANKS.named;
  return hasAll([...words, ...termsOf(also)]) ? RANKS.synonym : RANKS.none;
}

/** Best first. Equals keep their order. */
export const ranked = (entries: Entry[]): Entry[] => entries.toSorted((one, other) => other.rank - one.rank);
