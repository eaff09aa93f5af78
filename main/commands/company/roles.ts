import type { Role } from '../../../shared/character.ts';
import { partyIn } from '../../campaign/records.ts';
import type { Changing } from '../context.ts';
import { requireCharacter } from '../play/scenes.ts';
import { setMembership } from './members.ts';
import { endService } from './wages.ts';

/** Call it before the role changes. A new player character is with the party in hand, and a former one is with none. */
export function fitToRole(context: Changing, id: number, role: Role): void {
  const { records } = context;
  if (requireCharacter(context, id).role === role) return;
  const member = records.members.get(id) ?? { partyId: null, presence: 'present', cellId: null };
  endService(context, id);
  if (role === 'pc') setMembership(records, id, { ...member, partyId: member.partyId ?? partyIn(records).id });
  else
    for (const hired of records.followers.all({ employerId: id }))
      records.followers.update(hired.id, { employerId: null });
}
