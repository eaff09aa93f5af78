import { snippetFor, termsOf } from '../../../shared/markup/terms.ts';
import type { Passage, Reference } from '../../../shared/ruleset.ts';
import type { FoundRule } from '../../../shared/views/palette.ts';

const textOf = (passage: Passage): string =>
  passage.kind === 'table' ? [passage.head, ...passage.rows].map((row) => row.join(' ')).join(' · ') : passage.text;

function lackedBy(text: string, terms: string[]): string[] {
  const words = termsOf(text);
  return terms.filter((term) => !words.some((word) => word.startsWith(term)));
}

/** The sections in which a passage, with its title, has every word. Those whose title alone has them come first. */
export function findRules({ sections }: Reference, typed: string): FoundRule[] {
  const terms = termsOf(typed.replace(/^\s*rules? (?:(?:for|on|of) )?(?=\S)/i, ''));
  if (terms.length === 0) return [];
  const found = sections.flatMap(({ title, passages }, section) => {
    const wanted = lackedBy(title, terms);
    const texts = passages.map(textOf);
    const passage = texts.findIndex((text) => lackedBy(text, wanted).length === 0);
    if (passage < 0) return [];
    return { rule: { title, section, passage, snippet: snippetFor(texts[passage] ?? '', terms) }, rank: wanted.length };
  });
  return found.sort((one, other) => one.rank - other.rank).map(({ rule }) => rule);
}
