import type { Records } from '../../campaign/records.ts';

/** What someone gets of treasure and experience, where a player character gets 1. */
export function shareOf(records: Records, id: number): number {
  return records.characters.get(id)?.role === 'pc' ? 1 : (records.followers.get(id)?.share ?? 0);
}

export function isMount(records: Records, id: number): boolean {
  return records.characters.get(id)?.role === 'npc' && (records.followers.get(id)?.carries ?? 0) > 0;
}

export function joinsFights(records: Records, id: number): boolean {
  return records.characters.get(id)?.role === 'pc' || (records.followers.get(id)?.fights ?? true);
}
