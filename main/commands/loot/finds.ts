import { Refusal } from '../../../shared/failure.ts';
import { isEmpty, NO_GOODS, type Goods, type Holder } from '../../../shared/things.ts';
import type { FindDraft, FindLine } from '../../../shared/views/loot.ts';
import { partyIdIn } from '../../campaign/records.ts';
import { parseDice } from '../../dice/index.ts';
import { GM, total } from '../../engine/ask.ts';
import type { Changing, Reading } from '../context.ts';
import { gearIn, lotsIn, thingNamed } from '../supplies/stock.ts';
import { currenciesIn, makePile, transfer, wordGoods } from '../things/holdings.ts';
import { addGoods } from '../things/stacks.ts';
import { readFind } from './reading.ts';

export function draftFind(context: Reading, text: string): FindDraft {
  const { records } = context;
  const currencies = currenciesIn(context);
  const carried = lotsIn(context, partyIdIn(records)).map(({ item }) => item);
  const gear = [...gearIn(context), ...carried].map(({ name }) => name);
  const creatures = records.characters
    .select<{ name: string }>(`SELECT name FROM characters WHERE role = 'template'`)
    .map(({ name }) => name);
  return { currencies, lines: readFind(text, { currencies, gear, creatures }) };
}

function goodsOn(context: Changing, { count: written, currency, name }: FindLine): Goods {
  const what = currenciesIn(context).find(({ id }) => id === currency)?.name ?? name;
  const dice = written.trim();
  if (dice === '') throw new Refusal('invalid', `Say how many there are of ${what}.`, { field: 'lines' });
  const isPlain = /^\d[\d,]*$/.test(dice);
  if (!isPlain) parseDice(dice);
  const count = isPlain
    ? Number(dice.replaceAll(',', ''))
    : Math.max(0, context.ask.roll('find', { label: what, caption: what, owner: GM, dice, read: total }));
  if (currency !== null) return { coins: { [currency]: count }, items: [] };
  return { coins: {}, items: [thingNamed(context, name, count)] };
}

/** Rolls what is still dice, and lays it where the party stands. Null if the dice came to nothing. */
export function makeFind(context: Changing, name: string, lines: FindLine[]): Holder | null {
  const filled = lines.filter((line) => line.currency !== null || line.name !== '');
  if (filled.length === 0) throw new Refusal('invalid', 'Name a coin or a thing that was found.', { field: 'lines' });
  const line = context.ask.line('action', name);
  const goods = filled.map((each) => goodsOn(context, each)).reduce(addGoods, NO_GOODS);
  line.text = `${name}: ${wordGoods(context, goods)}`;
  if (isEmpty(goods)) return null;
  const pile = makePile(context, name);
  transfer(context, null, pile, goods, { line: { ...line, steps: [] } });
  return pile;
}
