import { kindName, type Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { Play } from '../../engine/play.ts';
import { admit } from '../../engine/rounds.ts';
import type { Fighter } from '../../engine/scene.ts';
import type { Changing } from '../context.ts';
import { leaveTheField } from '../loot/spoils.ts';
import { copyMask } from '../players/masks.ts';
import { keepRollNames } from '../players/rolls.ts';
import { copies, requireRoomFor } from '../play/muster.ts';
import { dismiss, runRule, settleFight } from '../play/rules.ts';
import { fightStage, optionsOf, requireFight, saveScene } from '../play/scenes.ts';
import { wordSeveral } from './several.ts';

/** Returns the step's name. */
export function duplicate(context: Changing, originals: Fighter[]): string {
  const { records, ruleset, ask } = context;
  const { id: fightId } = requireFight(context);
  requireRoomFor(records.fighters.count({ fightId }) + originals.length);
  const entered = originals.flatMap(({ side, ...original }) => {
    const name = kindName(original);
    // The timers that would end a condition are the original's. One who is out keeps what says so.
    const conditions = ruleset.out(original, optionsOf(context)) === null ? [] : original.conditions;
    const ids = copies(context, { ...original, conditions }, name, 1, true);
    for (const characterId of ids) {
      records.characters.update(characterId, { tracks: original.tracks });
      records.fighters.insert({ fightId, characterId, side });
      copyMask(records, original.id, characterId);
    }
    return ids;
  });
  ask.line('action', `Joining the fight: ${originals.length > 1 ? 'copies' : 'a copy'} of ${wordSeveral(originals)}`);
  runRule(context, fightStage(context, requireFight(context)), (play) => admit(play, entered, { duplicates: true }));
  return `Duplicate ${wordSeveral(originals)}`;
}

/** The fight is not settled here, as they are still in it. */
function tellTheRules(context: Changing, leaving: Character[]): void {
  const stage = fightStage(context, requireFight(context));
  const play = new Play(context.ruleset, stage.scene, context.ask);
  for (const { id } of leaving) context.ruleset.fight.takeOut?.(play, id);
  saveScene(context, stage, play.scene);
}

/** All have gone before the fight moves on. Returns the step's name. */
export function takeOut(context: Changing, leaving: Character[]): string {
  const places = leaving.map(({ id, name }) => {
    const place = context.records.fighters.first({ characterId: id });
    if (!place) throw new Refusal('forbidden', `${name} is not in a fight.`);
    return place;
  });
  context.ask.line('action', `${wordSeveral(leaving)} ${leaving.length > 1 ? 'leave' : 'leaves'} the fight`);
  keepRollNames(context.records);
  tellTheRules(context, leaving);
  leaveTheField(context, places, () => {
    for (const { id } of leaving) dismiss(context, id);
  });
  settleFight(context);
  return `Take ${wordSeveral(leaving)} out of the fight`;
}
