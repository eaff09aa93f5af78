import type { LedgerPage } from '../../../shared/views/ledger.ts';
import { counted } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { wordRate } from './keeping.ts';
import { stocksOf } from './stock.ts';

export function supplyPages(context: Reading): LedgerPage[] {
  const { supplies, parties } = context.records;
  if (supplies.count() === 0) return [];
  const sections = parties.all().map((party) => ({
    title: party.name,
    table: {
      head: ['Supply', 'Used', 'Left', 'Lasts', 'Carried by'],
      rows: stocksOf(context, party).map((stock) => [
        stock.name,
        wordRate(stock),
        String(stock.count),
        stock.shortFor > 0 ? stock.summary : stock.lasts === null ? '' : counted(stock.lasts, stock.unit),
        stock.carriers.map(({ name, count }) => `${name} ${count}`).join(', '),
      ]),
    },
  }));
  return [{ key: 'supplies', title: 'Supplies', sections }];
}
