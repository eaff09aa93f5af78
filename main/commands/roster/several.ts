import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { listed } from '../../../shared/words.ts';
import type { Fighter } from '../../engine/scene.ts';
import type { Reading } from '../context.ts';
import { fightStage, requireCharacter, requireFight } from '../play/scenes.ts';

const MOST_NAMED = 3;

export function wordSeveral(people: Pick<Character, 'name'>[]): string {
  const names = people.map(({ name }) => name);
  if (names.length <= MOST_NAMED) return listed(names);
  return listed([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]);
}

/** Each once, and all of the fight in hand. */
export function requireFighters(context: Reading, ids: number[]): Fighter[] {
  const { fighters } = fightStage(context, requireFight(context)).scene;
  return [...new Set(ids)].map((id) => {
    const fighter = fighters.find((other) => other.id === id);
    if (fighter) return fighter;
    throw new Refusal('forbidden', `${requireCharacter(context, id).name} is not in this fight.`, { field: 'ids' });
  });
}
