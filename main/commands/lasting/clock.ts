import type { Character } from '../../../shared/character.ts';
import { conditionLabel } from '../../../shared/conditions.ts';
import type { TimerRow } from '../../campaign/records.ts';
import { expire } from '../../engine/expiry.ts';
import type { Play } from '../../engine/play.ts';
import type { Ruled } from '../context.ts';

/** A condition that lasts for clock time holds its own end. Its timer follows from that, and only wakes the clock. */

const TAG = 'lasting ';

export const isOnTheClock = ({ conditions }: Character): boolean =>
  conditions.some(({ until }) => until?.kind === 'time');

/** The character whose condition a timer ends, if it is such a timer. */
export const holderOf = ({ tag, characterId }: TimerRow): number | null => (tag?.startsWith(TAG) ? characterId : null);

export function keepConditionTimers({ records, ruleset }: Ruled, { id, name, role, conditions }: Character): void {
  const wanted = conditions.flatMap(({ id: condition, until }) => {
    if (until?.kind !== 'time' || role === 'template') return [];
    const label = `${conditionLabel(ruleset.info, condition)} ends for ${name}`;
    return { tag: `${TAG}${id} ${condition}`, due: until.at, label };
  });
  for (const timer of records.timers.all({ characterId: id })) {
    if (holderOf(timer) !== null && !wanted.some(({ tag }) => tag === timer.tag))
      records.timers.delete({ id: timer.id });
  }
  for (const timer of wanted) {
    const running = records.timers.first({ tag: timer.tag });
    if (running) records.timers.update(running.id, timer);
    else records.timers.insert({ ...timer, hidden: false, characterId: id, move: null, span: null });
  }
}

export function expireByClock(play: Play, id: number): void {
  for (const { id: condition, until } of play.fighter(id).conditions) {
    if (until?.kind === 'time' && until.at <= play.scene.time) expire(play, id, condition);
  }
}

/** Once its timer is stopped, a condition lasts until it is removed. */
export function takeOffTheClock({ records }: Ruled, timer: TimerRow): void {
  const holder = records.characters.get(holderOf(timer) ?? 0);
  if (!holder) return;
  const conditions = holder.conditions.map((held) =>
    timer.tag === `${TAG}${holder.id} ${held.id}` ? { id: held.id, rounds: null } : held,
  );
  records.characters.update(holder.id, { conditions });
}
