/** What other features use of things and money. Nothing here runs rules that spend time, so any hook may import it. */
export { pocketed, treasureGained } from './gains.ts';
export { copyPurse, goodsOf, holderName, portableGoodsOf } from './holders.ts';
export { itemNamed } from './items.ts';
export { coinOfTheRules, currenciesIn, keepCurrencies, wordGoods, wordMoney, worthOf } from './money.ts';
export { coinsFor, pay } from './paying.ts';
export { leaveThings, makePile } from './piles.ts';
export { transfer } from './transfer.ts';
