import { listed } from '../../../shared/words.ts';
import { partyIn } from '../../campaign/records.ts';
import { hasCondition, type Fighter, type Scene } from '../../engine/scene.ts';
import type { Changing, Reading } from '../context.ts';
import { keepEncounter } from './meeting.ts';
import { bringIn, runRule } from './rules.ts';
import type { Joining } from './muster.ts';
import { fightStage, PARTY_SIDE, requireFight } from './scenes.ts';

/** A game with a condition of this id has its own rules for surprise. In any other, the GM rules on it. */
const SURPRISED = 'surprised';

function caughtIn({ records }: Reading, { fighters }: Scene): Fighter[] {
  const { encounter } = partyIn(records);
  if (encounter?.status !== 'fought') return [];
  return fighters.filter(({ side }) => encounter.surprise === (side === PARTY_SIDE ? 'party' : 'foes'));
}

/** Opens a fight or adds to one, and tells a new fight who the encounter took by surprise. */
export function joinBattle(context: Changing, joining: Joining[]): string {
  const isNew = context.records.fights.count() === 0;
  const label = bringIn(context, joining);
  if (!isNew) return label;
  const stage = fightStage(context, requireFight(context));
  const caught = caughtIn(context, stage.scene);
  if (caught.length === 0) return label;
  runRule(context, stage, (play) => {
    play.ask.line('action', `Taken by surprise: ${listed(caught.map(({ name }) => name))}`);
    const condition = play.info.conditions.find(({ id }) => id === SURPRISED);
    if (condition) for (const { id } of caught) play.addCondition(id, SURPRISED, 1);
  });
  return label;
}

export function surpriseTags(context: Reading, scene: Scene): (fighter: Fighter) => string[] {
  const caught = scene.fight?.round === 1 ? caughtIn(context, scene) : [];
  return (fighter) =>
    caught.some(({ id }) => id === fighter.id) && !hasCondition(fighter, SURPRISED) ? ['Surprised'] : [];
}

/** So that it does not reach a second fight in the same place. */
export function spendSurprise(context: Changing): void {
  const { encounter } = partyIn(context.records);
  if (encounter?.status === 'fought' && encounter.surprise)
    keepEncounter(context, { ...encounter, surprise: undefined });
}
