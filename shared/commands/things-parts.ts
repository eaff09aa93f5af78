import { z } from 'zod';
import { Id, LARGEST_NUMBER, Name, Values } from './parts.ts';

export const Count = z.int().min(0).max(LARGEST_NUMBER);

export const Holder = z.strictObject({ kind: z.enum(['character', 'party', 'cell', 'pile']), id: Id });

export const Coins = z.record(Name, Count);

export const Item = z.strictObject({
  name: Name,
  kind: z.string(),
  count: Count,
  equipped: z.boolean(),
  values: Values,
});

export const Goods = z.strictObject({ coins: Coins, items: z.array(Item).max(500) });
