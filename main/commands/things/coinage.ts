import { Refusal } from '../../../shared/failure.ts';
import type { Currency } from '../../../shared/things.ts';
import { folded, listed } from '../../../shared/words.ts';
import type { Changing } from '../context.ts';
import { currenciesIn, keepCurrencies, withIds } from './money.ts';

const PLACE = { field: 'currencies' };

export function setCurrencies(context: Changing, given: (Omit<Currency, 'id'> & { id?: string })[]): void {
  const { records, ask } = context;
  const before = currenciesIn(context);
  const ids = before.map(({ id }) => id);
  if (given.some(({ id }, at) => id && (!ids.includes(id) || given.findIndex((other) => other.id === id) < at))) {
    throw new Refusal('not-found', 'One of those currencies is no longer in the campaign.', PLACE);
  }
  const currencies = withIds(given, ids);
  const twin = currencies.find(({ short }, at) => currencies.findIndex((c) => folded(c.short) === folded(short)) < at);
  if (twin) throw new Refusal('invalid', `Two currencies cannot both be “${twin.short}”.`, PLACE);
  if (!currencies.some(({ worth }) => worth === 1)) {
    throw new Refusal('invalid', 'The least coin must be worth 1, so that change can always be made.', PLACE);
  }
  for (const { id, name } of before.filter((old) => !currencies.some((kept) => kept.id === old.id))) {
    const hired = records.followers.all().find(({ wage, owed }) => (wage[id] ?? 0) + (owed[id] ?? 0) > 0);
    if (hired) {
      const who = records.characters.get(hired.id)?.name ?? 'A follower';
      throw new Refusal(
        'forbidden',
        `${who} is paid in ${name}. Change their wage, and settle what is owed, first.`,
        PLACE,
      );
    }
    if (records.cases.all({ paid: false }).some(({ goods }) => (goods.coins[id] ?? 0) > 0)) {
      throw new Refusal('forbidden', `A case offers ${name} as its reward. Change the reward first.`, PLACE);
    }
    const [holding] = records.holdings.all().filter(({ coins }) => (coins[id] ?? 0) > 0);
    if (holding) {
      throw new Refusal('forbidden', `${holding.name} still has ${name}. Change them for other coins first.`, PLACE);
    }
  }
  keepCurrencies(context);
  records.coinage.update(1, { currencies });
  const word = (list: Currency[]): string =>
    listed(list.map(({ name, short, worth }) => `${name} (${short}, ${worth})`));
  ask
    .line('edit', 'The currencies change')
    .steps.push({ kind: 'changed', label: 'Coins', from: word(before), to: word(currencies) });
}
