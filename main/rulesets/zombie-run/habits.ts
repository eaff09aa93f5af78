import { chooserOf, type Habits } from '../../engine/playtest/habits.ts';
import { numberIn } from '../../engine/values.ts';
import { rounds } from './gear.ts';
import { gunsOf, whyEmpty } from './guns.ts';
import { around, rowsOfHorde } from './horde.ts';
import { pointsOf } from './pools.ts';
import { isZombie } from './sheet.ts';
import type { State } from './state.ts';

export const habits: Habits<State> = {
  /** An empty gun is reloaded, unless there are zombies to beat off first. */
  prefers(scene, actor) {
    if (isZombie(actor)) return ['swarm'];
    const guns = gunsOf(actor);
    const reloads = guns.length > 0 && guns.every((gun) => whyEmpty(gun)) && around(scene, actor.id).length === 0;
    return reloads ? ['reload'] : [];
  },

  boost: (actor) => (pointsOf(actor, 'luck') > 0 ? { luck: 'luck' } : null),

  choose(_scene, name, _request, orders) {
    const id = chooserOf(name, 'luck');
    return id !== null && orders.spends(id) ? 'spend' : null;
  },

  heads(fighter) {
    if (!isZombie(fighter)) return null;
    const left = rowsOfHorde(fighter).length;
    return { all: left + numberIn(fighter.sheet, 'slain'), left };
  },

  holdings: (fighter) => gunsOf(fighter).map(({ ammo, loaded }) => [rounds(ammo, 1).name, loaded]),
};
