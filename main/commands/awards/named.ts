import type { Character } from '../../../shared/character.ts';
import { Refusal } from '../../../shared/failure.ts';
import { folded } from '../../../shared/words.ts';
import type { Records } from '../../campaign/records.ts';
import { everyMember } from '../company/members.ts';

/** Player characters and followers, each once, from their ids or names. `field` is the input that gave them. */
export function membersNamed(records: Records, wanted: (number | string)[], field: string): Character[] {
  const members = everyMember(records);
  const found = wanted.map((who) => {
    const [one, other] = members.filter(({ id, name }) =>
      typeof who === 'number' ? id === who : folded(name) === folded(who),
    );
    if (!one) throw new Refusal('not-found', `No player character or follower is “${who}”.`, { field });
    if (other) throw new Refusal('invalid', `More than one is called ${one.name}. Give an id.`, { field });
    return one;
  });
  return [...new Set(found)];
}
