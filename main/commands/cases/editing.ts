import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Goods } from '../../../shared/things.ts';
import { capitalised } from '../../../shared/words.ts';
import type { CaseRow } from '../../campaign/between/cases.ts';
import type { Changing } from '../context.ts';
import { currenciesIn, itemNamed, keepCurrencies } from '../things/holdings.ts';
import { saveCase } from './count.ts';
import { refuseTwin } from './parts.ts';

type Edit = Omit<ParsedInputOf<'case.edit'>, 'id'>;

/** Coins of a currency that has since been deleted are dropped, so that the reward can be paid again. */
function rewardOf(context: Changing, row: CaseRow, { goods = row.goods, addItem }: Edit): Goods {
  const known = currenciesIn(context).map(({ id }) => id);
  const stray = Object.keys(goods.coins).find((id) => !known.includes(id) && !Object.hasOwn(row.goods.coins, id));
  if (stray) throw new Refusal('invalid', `This campaign has no currency “${stray}”.`, { field: 'goods' });
  const coins = Object.entries(goods.coins).filter(([id]) => known.includes(id));
  if (coins.length > 0) keepCurrencies(context);
  const added = addItem ? [itemNamed(context, addItem.name, addItem.count)] : [];
  return { coins: Object.fromEntries(coins), items: [...goods.items, ...added] };
}

export function editCase(context: Changing, row: CaseRow, edit: Edit): void {
  const { records, ask } = context;
  const { goods, addItem, spent, ...plain } = edit;
  const edited = { ...row, ...plain };
  refuseTwin(records.cases.all(), row.id, edited.name, 'case');
  if (goods ?? addItem) edited.goods = rewardOf(context, row, edit);
  if (spent !== undefined || edited.unit !== row.unit) edited.afresh = 0;
  // A new interval counts from the last event.
  else if (edited.every !== row.every) edited.afresh = row[row.unit] - ((row[row.unit] - row.afresh) % row.every);
  if (spent !== undefined) {
    ask.line('edit', `${edited.name}, changed by hand`);
    ask.step({ kind: 'changed', label: `${capitalised(edited.unit)} spent`, from: row[edited.unit], to: spent });
    edited[edited.unit] = spent;
  }
  saveCase(records, edited);
}
