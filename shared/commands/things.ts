import { z } from 'zod';
import type { Currency } from '../things.ts';
import type { Held, HolderListing, HoldingView, Ware } from '../views/things.ts';
import { change, query } from './define.ts';
import { Id, Name, Nothing } from './parts.ts';
import { Coins, Count, Goods, Holder, Item } from './things-parts.ts';

const Named = z.union([Name, Holder]);
const WHO = 'The name of a character, a party, a pile or a cell of the party’s map; or "party" for the party in hand.';

const Coin = z.strictObject({
  id: Name.optional(),
  name: Name,
  short: z.string().trim().min(1).max(20),
  worth: z.int().min(1).max(1_000_000),
});

export const thingCommands = {
  /** The usual one first. */
  'things.currencies': query<Currency[]>()(() => Nothing),
  /** Everyone who could be handed something, and every place where something lies. */
  'things.holders': query<HolderListing[]>()(() => Nothing),
  /** Null once the holder is gone. */
  'things.view': query<HoldingView | null>()(() => z.strictObject({ holder: Holder })),
  'things.wares': query<Ware[]>()(() => Nothing),
  'things.held': query<Held>()(() => z.strictObject({ holder: Named.default('party').describe(WHO) }), {
    public: 'The coins and items that a character, a party, a cell or a pile holds.',
  }),
  'things.give': change<{ from: Held | null; to: Held | null }>()(
    () =>
      z.strictObject({
        from: Named.nullish().describe(`${WHO} The outside world, if left out.`),
        to: Named.nullish().describe('As `from`.'),
        coins: Coins.default({}).describe('How many of each currency, by its name or short name.'),
        items: z
          .array(z.strictObject({ name: Name, count: Count.default(1) }))
          .max(500)
          .default([])
          .describe('Each by its name, with a count if it is not 1.'),
      }),
    { public: 'Moves coins and items from one holder to another, and tells what each then has.' },
  ),
  /** `dropped` leaves them in a pile where the giver stands. Null is the outside world. */
  'things.move': change()(() =>
    z.strictObject({ from: Holder, to: z.union([Holder, z.literal('dropped')]).nullable(), goods: Goods }),
  ),
  /** A correction by hand, of the currencies given, which is not treasure gained. */
  'things.setCoins': change()(() => z.strictObject({ holder: Holder, coins: Coins })),
  /** `price` is for the lot. A name alone is the game's gear of that name, or a plain thing. */
  'things.buy': change()(() =>
    z.strictObject({ buyer: Holder, payer: Holder.optional(), name: Name, count: Count.min(1), price: Coins }),
  ),
  'things.sell': change()(() => z.strictObject({ seller: Holder, item: Item, price: Coins })),
  /** Changes coins of one currency for as many of another as they are worth. What is too little to change stays. */
  'things.exchange': change()(() => z.strictObject({ holder: Holder, count: Count.min(1), of: Name, into: Name })),
  'things.equip': change()(() => z.strictObject({ id: Id, at: Count, equipped: z.boolean() })),
  /** The whole list, the usual one first. One without an id is new. */
  'things.setCurrencies': change()(() => z.strictObject({ currencies: z.array(Coin).min(1).max(20) })),
};
