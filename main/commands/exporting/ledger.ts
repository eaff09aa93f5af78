import type { LedgerPage, LedgerSection, LedgerText } from '../../../shared/views/ledger.ts';
import { plainMarkdown } from '../../../shared/words.ts';
import { secretPassage, section, type Page, type Vault } from './vault.ts';

function markdownOf(text: LedgerText, set: (markup: string) => string): string {
  return [text]
    .flat()
    .map((piece) => (typeof piece === 'string' ? plainMarkdown(piece) : set(piece.markup)))
    .join('');
}

function tableOf(vault: Vault, { head, rows }: NonNullable<LedgerSection['table']>): string {
  // A cell is one line, and can hold no heading or quotation.
  const cell = (text: LedgerText): string =>
    markdownOf(text, (markup) => vault.prose(markup).replace(/^(?:#{1,6} |> ?)+/gm, ''))
      .replace(/(?<!\\)\|/g, '\\|')
      .replace(/\s*\n\s*/g, ' ');
  const lines = [head.map(cell), head.map(() => '---'), ...rows.map((row) => row.map(cell))];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

export function writeLedger(vault: Vault, page: Page, { sections }: LedgerPage): void {
  const parts = sections.map(({ title, secret, text = '', table }) => {
    const body = [markdownOf(text, (markup) => vault.prose(markup)), table ? tableOf(vault, table) : '']
      .filter(Boolean)
      .join('\n\n');
    const marked = body && (secret || table?.secretColumns?.length) ? secretPassage(body) : body;
    return title ? section(title, marked) : marked;
  });
  vault.compose(page, {}, parts);
}
