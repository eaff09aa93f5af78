import { zombieRun } from '../../../main/rulesets/zombie-run/index.ts';
import { rulesOf } from '../../support/rules.ts';

export const { aFighter, aFight, atPeace, run, take, expected } = rulesOf(zombieRun);

/** One who has rolled Panic already, and so acts at once. */
export const aSurvivor = (sheet = {}, kit = [], { name = 'Ada', ...more } = {}) =>
  aFighter(name, { sheet: { faced: true, ...sheet }, kit, ...more });

export function aGun(name, values) {
  const gun = zombieRun.info.gear.find((item) => item.name === name);
  return { ...gun, equipped: true, values: { ...gun.values, clipDie: false, ...values } };
}

function aHorde(count, breed = {}, name = 'Walker') {
  const gathered = zombieRun.fight.gather(aFighter(name, { sheet: { zombie: true, ...breed } }), count);
  return aFighter(gathered.name, { role: 'extra', sheet: gathered.sheet });
}

/** A fight in which noise draws nobody, unless `setting` says so. */
export function facing(survivors, count, arrival, { breed, setting, ...more } = {}) {
  const horde = aHorde(count, breed);
  const scene = aFight([survivors, horde].flat(), { setting: { arrival, noise: false, ...setting }, ...more });
  return { scene, horde, zombies: (result) => result.now(horde).sheet.zombies };
}

export const statOf = (fighter, id) => zombieRun.profile(fighter, {}).stats.find((stat) => stat.id === id).value;
export const conditionsOf = (fighter) => fighter.conditions.map(({ id }) => id);
export const stepsOf = (play) => play.ask.lines.flatMap((line) => line.steps);
