import type { Habits } from '../../engine/playtest/habits.ts';
import { stateOf, type State } from './order.ts';

export const habits: Habits<State> = {
  /** Once a side holds the Initiative, a failed Seize would only press its advantage: plain hits counter it. */
  prefers(scene) {
    const { declared, holder } = stateOf(scene);
    if (declared) return ['resolve'];
    return holder === null ? ['seize'] : [];
  },
  boost: ({ tracks }) => (tracks.resolve ? { resolve: 'spend' } : null),
};
