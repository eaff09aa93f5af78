import type { TableListing } from '../../shared/views/tables.ts';
import { folded } from '../../shared/words.ts';

export type Offer = { target: string; kind: string };

const MOST_OFFERS = 8;

/** What has been typed of a link that is open at the caret, or null if none is. */
export function openLink(text: string, caret: number): string | null {
  return /(?<!\\)\[\[([^[\]|{}\n]*)$/.exec(text.slice(0, caret))?.[1] ?? null;
}

/** Names that begin with what was typed come first. A table's columns are offered after `#`. */
export function offersFor(typed: string, tables: TableListing[], creatures: { name: string }[]): Offer[] {
  const all = typed.includes('#')
    ? tables.flatMap(({ name, columns }) =>
        columns.filter(Boolean).map((column) => ({ target: `${name}#${column}`, kind: 'column' })),
      )
    : [
        ...tables.map(({ name, dice }) => ({ target: name, kind: `${dice} table` })),
        ...creatures.map(({ name }) => ({ target: name, kind: 'creature' })),
      ];
  const wanted = folded(typed);
  const isInner = ({ target }: Offer): number => Number(!folded(target).startsWith(wanted));
  return all
    .filter(({ target }) => folded(target).includes(wanted))
    .sort((a, b) => isInner(a) - isInner(b))
    .slice(0, MOST_OFFERS);
}

export function completed(text: string, caret: number, { target }: Offer): { text: string; caret: number } {
  const head = `${text.slice(0, caret - (openLink(text, caret)?.length ?? 0))}${target}]]`;
  return { text: head + text.slice(caret).replace(/^[^[\]]*\]\]/, ''), caret: head.length };
}
