import type { LedgerPage, LedgerSection } from '../../../shared/views/ledger.ts';
import { plainMarkdown } from '../../../shared/words.ts';
import { secretPassage, section, type Page, type Vault } from './vault.ts';

function tableOf({ head, rows }: NonNullable<LedgerSection['table']>): string {
  const cell = (text: string): string =>
    plainMarkdown(text)
      .replace(/(?<!\\)\|/g, '\\|')
      .replace(/\s*\n\s*/g, ' ');
  const lines = [head.map(cell), head.map(() => '---'), ...rows.map((row) => row.map(cell))];
  return rows.length > 0 ? lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') : '';
}

export function writeLedger(vault: Vault, page: Page, { sections }: LedgerPage): void {
  const parts = sections.map(({ title, secret, text = '', table }) => {
    const body = [plainMarkdown(text), table ? tableOf(table) : ''].filter(Boolean).join('\n\n');
    const marked = body && (secret || table?.secretColumns?.length) ? secretPassage(body) : body;
    return title ? section(title, marked) : marked;
  });
  vault.compose(page, {}, parts);
}
