import type { thingCommands } from '../../../shared/commands/things.ts';
import { Refusal } from '../../../shared/failure.ts';
import { addCoins, type Coins } from '../../../shared/things.ts';
import { folded } from '../../../shared/words.ts';
import { editByHand } from '../../engine/edits.ts';
import { isInnate } from '../../engine/gear.ts';
import { infoUnder } from '../../engine/ruleset.ts';
import type { Handlers, Reads } from '../context.ts';
import { runRule, settleFight } from '../play/rules.ts';
import { optionsOf, requireCharacter, stageAround } from '../play/scenes.ts';
import { setCurrencies } from '../things/coinage.ts';
import { findCoins, findCurrency, findHolder } from '../things/finding.ts';
import { drop, give } from '../things/giving.ts';
import { isOnPartySide } from '../things/holders.ts';
import { currenciesIn, goodsOf, holderName, itemNamed, transfer } from '../things/holdings.ts';
import { buy, exchange, sell } from '../things/trading.ts';
import { heldBy, listHolders, priceOf, viewHolding } from '../things/views.ts';

function surplus(coins: Coins, over: Coins): Coins {
  return Object.fromEntries(Object.entries(addCoins(coins, over, -1)).filter(([, count]) => count > 0));
}

export const thingHandlers: Handlers<typeof thingCommands> = {
  'things.currencies': (_input, context) => currenciesIn(context),
  'things.holders': (_input, context) => listHolders(context),
  'things.view': ({ holder }, context) => viewHolding(context, holder),
  'things.held': ({ holder }, context) => heldBy(context, findHolder(context, holder, 'holder')),

  'things.wares'(_input, context) {
    return infoUnder(context.ruleset, optionsOf(context))
      .gear.filter((item) => !isInnate(context.ruleset, item))
      .map((item) => ({ item, price: priceOf(context, { ...item, count: 1 }) }));
  },

  'things.give'(input, context) {
    const from = input.from ? findHolder(context, input.from, 'from') : null;
    const to = input.to ? findHolder(context, input.to, 'to') : null;
    const held = from ? goodsOf(context, from).items : [];
    const items = input.items.map(({ name, count }) => ({
      ...(held.find((item) => folded(item.name) === folded(name)) ?? itemNamed(context, name)),
      count,
    }));
    const label = give(context, from, to, { coins: findCoins(context, input.coins), items });
    settleFight(context);
    return { label, result: { from: from && heldBy(context, from), to: to && heldBy(context, to) } };
  },

  'things.move'({ from, to, goods }, context) {
    const label = to === 'dropped' ? drop(context, from, goods) : give(context, from, to, goods);
    settleFight(context);
    return { label };
  },

  'things.setCoins'({ holder, coins: changed }, context) {
    const name = holderName(context, holder);
    const held = goodsOf(context, holder).coins;
    const coins = { ...held, ...changed };
    const line = context.ask.line('edit', `The purse of ${name}, changed by hand`);
    if (!isOnPartySide(context.records, holder)) line.secret = true;
    transfer(context, null, holder, { coins: surplus(coins, held), items: [] }, { gain: false });
    transfer(context, holder, null, { coins: surplus(held, coins), items: [] });
    if (line.steps.length === 0) context.ask.lines.pop();
    return { label: `Edit the purse of ${name}` };
  },

  'things.buy'({ buyer, payer = buyer, name, count, price }, context) {
    return { label: buy(context, buyer, payer, itemNamed(context, name, count), price) };
  },

  'things.sell'({ seller, item, price }, context) {
    const label = sell(context, seller, item, price);
    settleFight(context);
    return { label };
  },

  'things.exchange'({ holder, count, of, into }, context) {
    return { label: exchange(context, holder, count, findCurrency(context, of), findCurrency(context, into)) };
  },

  'things.equip'({ id, at, equipped }, context) {
    const { name, items } = requireCharacter(context, id);
    const item = items[at];
    if (!item) throw new Refusal('not-found', `${name} no longer has that.`, { field: 'at' });
    runRule(context, stageAround(context, id), (play) =>
      editByHand(play, id, { items: items.with(at, { ...item, equipped }) }),
    );
    return { label: `${name} ${equipped ? 'takes up' : 'stows'} ${item.name}` };
  },

  'things.setCurrencies'({ currencies }, context) {
    setCurrencies(context, currencies);
    return { label: 'Edit the currencies' };
  },
};

export const thingReads: Reads = {};
