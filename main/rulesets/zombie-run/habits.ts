import { chooserOf, type Habits } from '../../engine/playtest/habits.ts';
import type { Fighter, Scene } from '../../engine/scene.ts';
import { numberIn } from '../../engine/values.ts';
import { foesOf } from './aim.ts';
import { rounds } from './gear.ts';
import { gunsOf, isLoud, modesOf, whyEmpty } from './guns.ts';
import { around, rowsOfHorde } from './horde.ts';
import { pointsOf } from './pools.ts';
import { isZombie } from './sheet.ts';
import { stateOf, type State } from './state.ts';

/** Against the dead alone, a shot that is heard draws more of them than it can kill. */
function keepsQuiet(scene: Scene<State>, actor: Fighter): boolean {
  return scene.setting.noise === true && !stateOf(scene).noisy && foesOf(scene, actor).every(isZombie);
}

export const habits: Habits<State> = {
  /** An empty gun is reloaded, unless there are zombies to beat off first. */
  prefers(scene, actor) {
    if (isZombie(actor)) return ['swarm'];
    const guns = gunsOf(actor).filter((gun) => !isLoud(gun) || !keepsQuiet(scene, actor));
    const reloads = guns.length > 0 && guns.every((gun) => whyEmpty(gun)) && around(scene, actor.id).length === 0;
    return reloads ? ['reload'] : [];
  },

  shuns: (scene, actor, { action, inputs }) =>
    action === 'shoot' &&
    modesOf(actor).some((gun) => gun.id === inputs.weapon && isLoud(gun)) &&
    keepsQuiet(scene, actor),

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

  holdings: (fighter) => [
    ...gunsOf(fighter).map(({ ammo, loaded }): [string, number] => [rounds(ammo, 1).name, loaded]),
    ['Infection', -Number(fighter.sheet.infection === 'infected')],
  ],
};
