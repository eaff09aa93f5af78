import { snippetFor, termsOf } from '../../../shared/markup/terms.ts';
import type { Passage, Reference } from '../../../shared/ruleset.ts';
import type { FoundRule, FoundRuling } from '../../../shared/views/palette.ts';
import type { Records } from '../../campaign/records.ts';

const textOf = (passage: Passage): string =>
  passage.kind === 'table' ? [passage.head, ...passage.rows].map((row) => row.join(' ')).join(' · ') : passage.text;

function lackedBy(text: string, terms: string[]): string[] {
  const words = termsOf(text);
  return terms.filter((term) => !words.some((word) => word.startsWith(term)));
}

function hitsIn(text: string, terms: string[]): number {
  return termsOf(text).filter((word) => terms.some((term) => word.startsWith(term))).length;
}

const RULES_FOR = /^\s*rul(?:e|ing)s? (?:(?:for|on|of) )?(?=\S)/i;

/**
 * The sections in which a passage, with its title, has every word. Those whose title has most of the words come
 * first, and then those that use them most often.
 */
export function findRules({ sections }: Reference, typed: string): FoundRule[] {
  const terms = termsOf(typed.replace(RULES_FOR, ''));
  if (terms.length === 0) return [];
  const found = sections.flatMap(({ title, passages }, section) => {
    const wanted = lackedBy(title, terms);
    const texts = passages.map(textOf);
    const hits = texts.map((text) => (lackedBy(text, wanted).length === 0 ? hitsIn(text, wanted) : -1));
    const most = Math.max(-1, ...hits);
    if (most < 0) return [];
    const passage = hits.indexOf(most);
    const rule = { title, section, passage, snippet: snippetFor(texts[passage] ?? '', terms) };
    return { rule, lacks: wanted.length, uses: hitsIn(texts.join(' '), terms) };
  });
  return found.sort((one, other) => one.lacks - other.lacks || other.uses - one.uses).map(({ rule }) => rule);
}

/** The GM's own rulings, newest first. */
export function findRulings(records: Records, typed: string): FoundRuling[] {
  const terms = termsOf(typed.replace(RULES_FOR, ''));
  if (terms.length === 0) return [];
  return records.rulings
    .all({}, { falling: true })
    .filter(({ text, actionLabel, onlyWith }) => lackedBy(`${text} ${actionLabel} ${onlyWith}`, terms).length === 0)
    .map(({ text, actionLabel }) => ({ about: actionLabel, snippet: snippetFor(text, terms) }));
}
