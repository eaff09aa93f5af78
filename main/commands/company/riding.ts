import type { Riding } from '../../../shared/views/company.ts';
import { counted } from '../../../shared/words.ts';
import type { Reading } from '../context.ts';
import { optionsOf } from '../play/scenes.ts';
import { isMount } from './followers.ts';
import { presentIn } from './members.ts';

const ON_FOOT = 100;

/** The party in hand keeps together, and so goes at the pace of its slowest mount, or of whoever has to walk. */
export function ridingOf(context: Reading): Riding | null {
  const { records, ruleset } = context;
  if (records.followers.count() === 0) return null;
  const present = presentIn(records);
  const riders = present.filter(({ id }) => !isMount(records, id)).length;
  const mounts = present
    .filter((one) => isMount(records, one.id) && ruleset.out(one, optionsOf(context)) === null)
    .flatMap(({ id }) => records.followers.get(id) ?? []);
  if (mounts.length === 0) return null;
  const seats = mounts.reduce((sum, { carries }) => sum + carries, 0);
  const slowest = Math.max(...mounts.map(({ percent }) => percent));
  if (slowest > ON_FOOT)
    return { percent: slowest, text: `Held to the slowest mount: ${slowest}% of the time on foot` };
  if (seats < riders) return { percent: ON_FOOT, text: `On foot: ${counted(seats, 'seat')} for ${riders} riders` };
  return { percent: slowest, text: `Everyone rides: ${slowest}% of the time on foot` };
}
