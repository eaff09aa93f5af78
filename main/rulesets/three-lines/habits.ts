import { chooserOf, type Habits } from '../../engine/playtest/habits.ts';
import type { State } from './order.ts';

/** How to meet a blow is left to the sheet and the default, which trusts armour only where it must stop the blow. */
export const habits: Habits<State> = {
  choose(_scene, name, _request, orders) {
    const id = chooserOf(name, 'intrepid');
    return id !== null && orders.spends(id) ? 'again' : null;
  },
};
