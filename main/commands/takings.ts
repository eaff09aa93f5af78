import { LARGEST_NUMBER } from '../../shared/commands/parts.ts';
import { addCoins, NO_GOODS } from '../../shared/things.ts';
import { remembered } from '../campaign/remembered.ts';
import type { Ask } from '../engine/ask.ts';
import { numberIn } from '../engine/values.ts';
import type { Ruled } from './context.ts';
import { coinOfTheRules, keepCurrencies, wordGoods } from './things/money.ts';

/** Kept, as this is asked at every step, and a bestiary may hold thousands. */
const creaturesWithTakings = remembered('creatureSheets', ({ characters }, path: string) =>
  characters
    .select<{ id: number }>(
      `SELECT id FROM characters WHERE role IN ('template', 'npc') AND json_extract(sheet, ?) > 0`,
      path,
    )
    .map(({ id }) => id),
);

/**
 * Rules cannot reach a purse, so they put coins in the field that `upkeep.takings` names. This moves them on, so that
 * money has one count. It is not treasure, and earns nothing. With no `ask`, nothing is logged.
 */
export function bankTakings(context: Ruled, ask?: Ask): void {
  const { records, ruleset } = context;
  const field = ruleset.upkeep?.takings;
  if (field === undefined) return;
  const path = `$."${field}"`;
  const takers = [
    ...records.characters.where(`role IN ('pc', 'extra') AND json_extract(sheet, ?) > 0`, path),
    ...creaturesWithTakings(records, path).flatMap((id) => records.characters.get(id) ?? []),
  ];
  for (const { id, name, sheet } of takers.sort((a, b) => a.id - b.id)) {
    const usual = coinOfTheRules(context);
    const purse = records.holdings.first({ characterId: id });
    if (!usual) return;
    const taken = numberIn(sheet, field);
    const count = Math.min(taken, LARGEST_NUMBER - (purse?.coins[usual.id] ?? 0));
    if (count <= 0) continue;
    const added = { [usual.id]: count };
    const coins = addCoins(purse?.coins ?? {}, added);
    keepCurrencies(context);
    if (purse) records.holdings.update(purse.id, { coins });
    else {
      const holder = { characterId: id, partyId: null, cellId: null, pileId: null };
      records.holdings.insert({ ...holder, name, coins, items: [], stashed: NO_GOODS });
    }
    records.characters.update(id, { sheet: { ...sheet, [field]: taken - count } });
    ask?.line('edit', `${name}’s purse gains ${wordGoods(context, { coins: added, items: [] })}`);
  }
}
