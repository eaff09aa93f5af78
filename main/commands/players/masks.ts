import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Seen } from '../../../shared/views/player.ts';
import type { Records } from '../../campaign/records.ts';
import { PARTY_SIDE } from '../play/scenes.ts';

type Someone = Pick<Character, 'id' | 'role' | 'name'>;

/** The party's own are known to the players. Anyone else starts each fight unseen. */
export function seenOf(records: Records, { id, role }: Someone): Seen {
  const place = records.fighters.first({ characterId: id });
  const set = place && records.sightings.get(place.id)?.seen;
  const isOwn = role === 'pc' || (records.members.get(id) !== undefined && (!place || place.side === PARTY_SIDE));
  return set ?? (isOwn ? 'shown' : 'waiting');
}

export function setSeen(records: Records, { id, name }: Someone, seen: Seen): void {
  const place = records.fighters.first({ characterId: id });
  if (!place) throw new Refusal('forbidden', `${name} is not in a fight.`, { field: 'ids' });
  if (records.sightings.get(place.id)) records.sightings.update(place.id, { seen });
  else records.sightings.insert({ id: place.id, seen });
}

export function aliasOf(records: Records, id: number): string {
  return records.aliases.get(id)?.alias ?? '';
}

export function setAlias(records: Records, id: number, alias: string): void {
  if (alias === '') records.aliases.delete({ id });
  else if (records.aliases.get(id)) records.aliases.update(id, { alias });
  else records.aliases.insert({ id, alias });
}

/** What the players call someone, or null if they are not to know of them. */
export function publicName(records: Records, who: Someone): string | null {
  return seenOf(records, who) === 'shown' ? aliasOf(records, who.id) || who.name : null;
}

/** A copy must not give away what its original hides. It has yet to be seen, though. */
export function copyMask(records: Records, fromId: number, toId: number): void {
  const [from, to] = [records.characters.get(fromId), records.characters.get(toId)];
  if (!from || !to) return;
  const stem = aliasOf(records, fromId).replace(/ \d+$/, '');
  if (stem) {
    const taken = new Set(records.aliases.all().map(({ alias }) => alias));
    let number = 2;
    while (taken.has(`${stem} ${number}`)) number++;
    setAlias(records, toId, `${stem} ${number}`);
  }
  if (seenOf(records, from) === 'hidden') setSeen(records, to, 'hidden');
}
