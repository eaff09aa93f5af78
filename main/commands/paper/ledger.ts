import { crc32 } from 'node:zlib';
import type { LedgerPage } from '../../../shared/views/ledger.ts';
import type { Reading } from '../context.ts';

const BOOKS: ((context: Reading) => LedgerPage[])[] = [];

/** A packet names what it holds by number, so a page's id is worked out from its key. */
export function ledgerPages(context: Reading): (LedgerPage & { id: number })[] {
  return BOOKS.flatMap((pages) => pages(context)).map((page) => ({ ...page, id: crc32(page.key) }));
}
