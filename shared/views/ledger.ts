import type { Audience } from '../markup/tree.ts';
import { wordsFor } from '../markup/words.ts';

/** Plain text, or a run of plain text and the GM's markup. */
export type LedgerText = string | (string | { markup: string })[];

/** A part of the campaign's books, for paper and for export. */
export type LedgerSection<Text = LedgerText> = {
  title: string;
  /** For the GM's eyes alone. */
  secret?: true;
  text?: Text;
  table?: { head: string[]; rows: Text[][]; secretColumns?: number[] };
};

export type LedgerPage<Text = LedgerText> = { key: string; title: string; sections: LedgerSection<Text>[] };

/** The page in plain text, and for the players without its secrets. */
export function pageFor(audience: Audience, page: LedgerPage): LedgerPage<string> {
  const isGm = audience === 'gm';
  const words = (text: LedgerText): string =>
    [text]
      .flat()
      .map((piece) => (typeof piece === 'string' ? piece : wordsFor(audience, piece.markup)))
      .join('');
  const sections = page.sections
    .filter(({ secret }) => isGm || !secret)
    .map(({ text = '', table, ...section }): LedgerSection<string> => {
      const isShown = (_cell: LedgerText, column: number): boolean => isGm || !table?.secretColumns?.includes(column);
      const rows = table?.rows.map((row) => row.filter(isShown).map(words)) ?? [];
      return { ...section, text: words(text), table: table && { head: table.head.filter(isShown), rows } };
    });
  return { ...page, sections };
}
