import { dearestFirst, wordCoins, wordStack } from '../../../shared/things.ts';
import type { LedgerPage, LedgerSection } from '../../../shared/views/ledger.ts';
import type { HolderListing } from '../../../shared/views/things.ts';
import type { Reading } from '../context.ts';
import { isOnPartySide, portableGoodsOf } from './holders.ts';
import { currenciesIn } from './money.ts';
import { listHolders, loadOf } from './views.ts';

export function thingPages(context: Reading): LedgerPage[] {
  const currencies = currenciesIn(context);
  const rowOf = ({ holder, name }: HolderListing): string[] => {
    const { coins, items } = portableGoodsOf(context, holder);
    const load = loadOf(context, holder);
    const weight = load ? ` (load ${load.carried} of ${load.limit} ${load.unit})` : '';
    return [name, wordCoins(currencies, coins), items.map(wordStack).join(', ') + weight];
  };
  const holding = listHolders(context).filter(({ summary }) => summary !== '');
  if (holding.length === 0) return [];
  const sections = [...Map.groupBy(holding, ({ group }) => group)].map(([title, members]): LedgerSection => ({
    title,
    ...(members.some(({ holder }) => !isOnPartySide(context.records, holder)) && { secret: true }),
    table: { head: ['Holder', 'Coins', 'Items'], rows: members.map(rowOf) },
  }));
  const least = dearestFirst(currencies).at(-1)?.short ?? '';
  const rates = currencies.map(({ name, short, worth }) => [name, short, `${worth.toLocaleString('en')} ${least}`]);
  if (rates.length > 1)
    sections.push({ title: 'Currencies', table: { head: ['Name', 'Short', 'Worth'], rows: rates } });
  return [{ key: 'things', title: 'Things and money', sections }];
}
