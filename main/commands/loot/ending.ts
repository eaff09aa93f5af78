import { isEmpty, NO_GOODS, type Holder } from '../../../shared/things.ts';
import { counted } from '../../../shared/words.ts';
import type { Changing } from '../context.ts';
import { keepSummary } from '../lasting/summary.ts';
import { dismiss } from '../play/rules.ts';
import { fightStage, requireFight } from '../play/scenes.ts';
import { spendSurprise } from '../play/surprise.ts';
import { keepRollNames } from '../players/rolls.ts';
import { promoteDrafts } from '../rulesets/saving.ts';
import { goodsOf, wordGoods } from '../things/holdings.ts';
import { addGoods } from '../things/stacks.ts';
import { leaveTheField } from './spoils.ts';

/** Gives the piles that the fallen have left. */
export function endFight(context: Changing): Holder[] {
  const { records, ask } = context;
  const fight = requireFight(context);
  ask.line('heading', `The fight ends after ${counted(fight.round, 'round')}`);
  const fighters = records.fighters.all({ fightId: fight.id });
  const { scene } = fightStage(context, fight);
  keepRollNames(records);
  const piles = leaveTheField(context, fighters, () => {
    records.fights.delete({ id: fight.id });
    for (const { characterId } of fighters) dismiss(context, characterId);
  });
  const loot = piles.map((pile) => goodsOf(context, pile)).reduce(addGoods, NO_GOODS);
  keepSummary(context, fight.title, scene, isEmpty(loot) ? null : wordGoods(context, loot));
  spendSurprise(context);
  promoteDrafts(context);
  return piles;
}
