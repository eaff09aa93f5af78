import type { Play } from './play.ts';
import { hasCondition, type Fighter } from './scene.ts';

/** By condition: what follows when the GM gives it by hand, and does not say how long it lasts. */
export type Onsets<State> = Record<string, (play: Play<State>, id: number) => void>;

/** For a coded game's `edited`. */
export function runOnsets<State>(play: Play<State>, before: Fighter, onsets: Onsets<State>): void {
  const { id, role, conditions } = play.fighter(before.id);
  if (role === 'template') return;
  for (const { id: condition, rounds, until } of conditions) {
    const isNew = rounds === null && !until && !hasCondition(before, condition);
    // The GM may give a condition any name, such as "constructor".
    if (isNew && Object.hasOwn(onsets, condition)) onsets[condition]?.(play, id);
  }
}

/** A rule's timer must not outlive a condition that the GM has ended, or given a length of their own. */
export function stopOutlivedTimer<State>(play: Play<State>, before: Fighter, condition: string, tag: string): void {
  const isTimed = ({ conditions }: Fighter): boolean =>
    conditions.some(({ id, rounds, until }) => id === condition && rounds === null && !until);
  if (isTimed(before) && !isTimed(play.fighter(before.id))) play.effects.push({ kind: 'cancel', tag });
}
