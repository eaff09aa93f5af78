import type { Records } from '../../campaign/records.ts';
import { everyMember, membershipOf } from '../company/members.ts';
import { lagOf } from './time.ts';

const OF_THE_CLOCK = /^session\.|^scene\.start$/;
const ON_SOMEONE = /^(?:character|condition|roster)\./;

type Naming = { id?: unknown; actor?: unknown; ids?: unknown[] };

/** How far behind the clock a command's lines are dated: as far as the party of whoever it names, or the one in hand. */
export function lagOfLines(records: Records, command: string, input: unknown): number {
  if (records.lags.count() === 0 || OF_THE_CLOCK.test(command)) return 0;
  const { id, actor = id, ids: [named] = [actor] } = ON_SOMEONE.test(command) ? (input as Naming) : {};
  const member = everyMember(records).find((one) => one.id === named);
  return lagOf(records, member && membershipOf(records, member.id).partyId);
}
