import { crc32 } from 'node:zlib';
import type { LedgerPage } from '../../../shared/views/ledger.ts';
import { awardPages } from '../awards/ledger.ts';
import { casePages } from '../cases/ledger.ts';
import { companyPages } from '../company/ledger.ts';
import type { Reading } from '../context.ts';
import { hearsayPages } from '../hearsay/ledger.ts';
import { lootPages } from '../loot/ledger.ts';
import { partyPages } from '../parties/ledger.ts';
import { supplyPages } from '../supplies/ledger.ts';
import { thingPages } from '../things/ledger.ts';

const BOOKS = [companyPages, partyPages, thingPages, lootPages, supplyPages, hearsayPages, casePages, awardPages];

/** A packet names what it holds by number, so a page's id is worked out from its key. */
export function ledgerPages(context: Reading): (LedgerPage & { id: number })[] {
  return BOOKS.flatMap((pages) => pages(context)).map((page) => ({ ...page, id: crc32(page.key) }));
}
