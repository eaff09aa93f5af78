import { z } from 'zod';
import { SUPPLY_UNITS, SUPPLY_USERS, type SuppliesView, type UseView } from '../views/supplies.ts';
import { change, query } from './define.ts';
import { Id, Name, Nothing } from './parts.ts';
import { Holder } from './things-parts.ts';

const Amount = z.int().min(1).max(10_000);

export const supplyCommands = {
  'supply.view': query<SuppliesView>()(() => Nothing),
  'supply.save': change()(() =>
    z.strictObject({
      id: Id.optional(),
      name: Name.optional(),
      amount: Amount.optional(),
      per: z.enum(SUPPLY_USERS).optional(),
      every: Amount.optional(),
      unit: z.enum(SUPPLY_UNITS).optional(),
    }),
  ),
  'supply.delete': change()(() => z.strictObject({ id: Id })),
  'supply.setCount': change()(() => z.strictObject({ id: Id, count: z.int().min(0).max(1_000_000) })),
  'supply.setMiles': change()(() => z.strictObject({ mapId: Id, miles: z.int().min(0).max(10_000) })),
  'supply.setBurning': change()(() => z.strictObject({ name: Name, minutes: z.int().min(0).max(1_000_000) })),
  'supply.useOf': query<UseView | null>()(() => z.strictObject({ holder: Holder, name: z.string() })),
  'supply.use': change()(() => z.strictObject({ holder: Holder, name: z.string() })),
  /** Lights one, whoever in the party has it. */
  'supply.light': change()(() => z.strictObject({ name: Name })),
};
