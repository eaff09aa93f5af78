/** A part of the campaign's books, as plain text, for paper and for export. */
export type LedgerSection = {
  title: string;
  /** For the GM's eyes alone. */
  secret?: true;
  text?: string;
  table?: { head: string[]; rows: string[][]; secretColumns?: number[] };
};

export type LedgerPage = { key: string; title: string; sections: LedgerSection[] };

/** The page as the players may see it. */
export function withoutSecrets(page: LedgerPage): LedgerPage {
  const sections = page.sections
    .filter(({ secret }) => !secret)
    .map(({ table, ...section }): LedgerSection => {
      if (!table) return section;
      const shown = (cells: string[]): string[] =>
        cells.filter((_cell, column) => !table.secretColumns?.includes(column));
      return { ...section, table: { head: shown(table.head), rows: table.rows.map(shown) } };
    });
  return { ...page, sections };
}
