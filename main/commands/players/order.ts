import type { PlayerOrder } from '../../../shared/views/player.ts';
import { isDecided } from '../../engine/rounds.ts';
import type { Reading } from '../context.ts';
import { fightStage, PARTY_SIDE } from '../play/scenes.ts';
import { healthOf } from './health.ts';
import { numberedFighters, publicName } from './masks.ts';

export function orderFor(context: Reading): PlayerOrder | null {
  const { records, ruleset } = context;
  const fight = records.fights.first();
  if (!fight) return null;
  const { scene } = fightStage(context, fight);
  const acting = isDecided(ruleset, scene) ? undefined : ruleset.fight.next(scene)?.may[0]?.actor;
  const numbered = numberedFighters(records);
  const fighters = ruleset.fight.order(scene).flatMap((fighter) => {
    const name = publicName(records, fighter, numbered);
    if (name === null) return [];
    const health = healthOf(ruleset, scene.options, fighter);
    return { id: fighter.id, name, ally: fighter.side === PARTY_SIDE, health, acting: fighter.id === acting };
  });
  return { round: fight.round, fighters };
}
