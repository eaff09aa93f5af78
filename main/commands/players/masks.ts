import { unnumbered, type Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import type { Seen } from '../../../shared/views/player.ts';
import type { Records } from '../../campaign/records.ts';
import { PARTY_SIDE } from '../play/scenes.ts';

type Someone = Pick<Character, 'id' | 'role' | 'name'>;

/** The party's own are known to the players. Anyone else starts each fight unseen. */
export function seenOf(
  records: Records,
  { id, role }: Someone,
  place = records.fighters.first({ characterId: id }),
): Seen {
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

/** A fighter's alias or name, as "Goblin" and 4. One with no number is the first of its kind. */
type Numbered = Someone & { seen: Seen | null; stem: string; number: number };

export function numberedFighters(records: Records): Numbered[] {
  const sql = `SELECT characters.id, role, COALESCE(alias, name) AS name, seen
    FROM fighters JOIN characters ON characters.id = characterId
    LEFT JOIN aliases ON aliases.id = characterId LEFT JOIN sightings ON sightings.id = fighters.id`;
  return records.fighters.select<Someone & { seen: Seen | null }>(sql).map((fighter) => {
    const [, stem = fighter.name, number = 1] = /^(.+) (\d+)$/.exec(fighter.name) ?? [];
    return { ...fighter, stem, number: Number(number) };
  });
}

/** Out of order, and late in the alphabet, so that none reads as a count. */
const LETTERS = 'RKWMTJZPYLSNQ';

/** It goes by the id, so that it stays as others appear. It is doubled where another has it already. */
function letterOf({ id }: Someone, alike: Numbered[], isUnseen: (other: Numbered) => boolean): string {
  const sharing = alike.filter((other) => other.id < id && (id - other.id) % LETTERS.length === 0 && !isUnseen(other));
  return LETTERS.charAt(id % LETTERS.length).repeat(sharing.length + 1);
}

/**
 * What the players call someone, or null if they are not to know of them. A number that would tell of unseen others is
 * left off, and a letter tells them from any others who are seen. A number is never changed, so that the table and the
 * GM mean the same fighter by it.
 */
export function publicName(records: Records, who: Someone, fighters = numberedFighters(records)): string | null {
  if (seenOf(records, who) !== 'shown') return null;
  const own = fighters.find(({ id }) => id === who.id);
  if (!own) return aliasOf(records, who.id) || who.name;
  const alike = fighters.filter((other) => other !== own && other.stem === own.stem);
  const isUnseen = (other: Numbered): boolean => (other.seen ?? seenOf(records, other)) !== 'shown';
  if (alike.length > 0 && alike.every(isUnseen)) return own.stem;
  if (!alike.some((other) => other.number < own.number && isUnseen(other))) return own.name;
  return `${own.stem} ${letterOf(own, alike, isUnseen)}`;
}

/** The public names that the GM could not tell from the true ones. */
export function otherNames(records: Records): Record<number, string> {
  const fighters = numberedFighters(records).map((one) => ({ ...one, seen: one.seen ?? seenOf(records, one) }));
  const sql = 'SELECT characters.id, role, name FROM fighters JOIN characters ON characters.id = characterId';
  return Object.fromEntries(
    records.fighters.select<Someone>(sql).flatMap((who) => {
      const called = publicName(records, who, fighters);
      return called === null || called === who.name || called === unnumbered(who.name) ? [] : [[who.id, called]];
    }),
  );
}

function giveNextAlias(records: Records, id: number, stem: string): void {
  const taken = new Set(records.aliases.all().map(({ alias }) => alias));
  let number = 2;
  while (taken.has(`${stem} ${number}`)) number++;
  setAlias(records, id, `${stem} ${number}`);
}

/** Where all of a kind in the fight share an alias, one who is about to join them must not give their name away. */
export function maskLikeKin(records: Records, ids: number[], kind: string): void {
  const kin = records.fighters.select<{ name: string; alias: string | null }>(
    `SELECT name, alias FROM fighters JOIN characters ON characters.id = characterId
     LEFT JOIN aliases ON aliases.id = characterId WHERE role = 'extra'`,
  );
  const stems = kin
    .filter(({ name }) => name === kind || unnumbered(name) === kind)
    .map(({ alias }) => unnumbered(alias ?? ''));
  const [stem] = stems;
  if (stem && stems.every((other) => other === stem)) for (const id of ids) giveNextAlias(records, id, stem);
}

/** A copy must not give away what its original hides. It has yet to be seen, though. */
export function copyMask(records: Records, fromId: number, toId: number): void {
  const [from, to] = [records.characters.get(fromId), records.characters.get(toId)];
  if (!from || !to) return;
  const stem = unnumbered(aliasOf(records, fromId));
  if (stem) giveNextAlias(records, toId, stem);
  if (seenOf(records, from) === 'hidden') setSeen(records, to, 'hidden');
}
