/** A part of the campaign's books, as plain text, for paper and for export. */
export type LedgerSection = {
  title: string;
  /** For the GM's eyes alone. */
  secret?: true;
  text?: string;
  table?: { head: string[]; rows: string[][]; secretColumns?: number[] };
};

export type LedgerPage = { key: string; title: string; sections: LedgerSection[] };
