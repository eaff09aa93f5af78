import type { Health, PlayerOrder } from '../../../shared/views/player.ts';
import { Harm } from '../../engine/playtest/harm.ts';
import { isDecided } from '../../engine/rounds.ts';
import type { Reading } from '../context.ts';
import { fightStage, PARTY_SIDE } from '../play/scenes.ts';
import { publicName } from './masks.ts';

function wordHarm(share: number): Health {
  if (share <= 0) return 'Unhurt';
  if (share <= 1 / 4) return 'Scratched';
  return share < 2 / 3 ? 'Hurt' : 'Badly hurt';
}

export function orderFor(context: Reading): PlayerOrder | null {
  const { records, ruleset } = context;
  const fight = records.fights.first();
  if (!fight) return null;
  const { scene } = fightStage(context, fight);
  const harm = new Harm(ruleset, scene.options);
  const acting = isDecided(ruleset, scene) ? undefined : ruleset.fight.next(scene)?.may[0]?.actor;
  const fighters = ruleset.fight.order(scene).flatMap((fighter) => {
    const name = publicName(records, fighter);
    if (name === null) return [];
    const health = ruleset.out(fighter, scene.options) === null ? wordHarm(harm.to(fighter)) : 'Out';
    return { id: fighter.id, name, ally: fighter.side === PARTY_SIDE, health, acting: fighter.id === acting };
  });
  return { round: fight.round, fighters };
}
