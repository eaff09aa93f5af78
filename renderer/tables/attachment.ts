import type { InputOf } from '../../shared/commands/index.ts';
import type { Scope } from '../../shared/tables.ts';
import { notAChance, readChance } from './typed.ts';

/** Where the GM means to attach a table, with the chance as typed. An empty one leaves the chance as it is. */
export type Attachment = { scope: Scope | null; chance: string };

export function problemWith({ scope, chance }: Attachment): string | null {
  return scope && chance.trim() && !readChance(chance) ? notAChance(chance) : null;
}

export function ruleInput(
  mapId: number,
  tableId: number,
  { scope, chance }: Attachment,
): InputOf<'map.setRule'> | null {
  return scope && { mapId, tableId, scope, chance: readChance(chance) ?? undefined };
}
