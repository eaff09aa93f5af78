import { infinity } from '../../../main/rulesets/infinity/index.ts';
import { rulesOf } from '../../support/rules.ts';

const { aFighter, ...rules } = rulesOf(infinity);
export const { aFight, atPeace, take, expected } = rules;

/** The faces of two d10s that give a roll. A roll of 0 can only be doubles. */
export const roll = (value) => (value >= 0 ? [1 + value, 1] : [1, 1 - value]);

export const DUELLIST = {
  strength: 9,
  dexterity: 11,
  endurance: 10,
  spirit: 5,
  skills: [
    { name: 'Melee', attribute: 'dexterity', adds: 7 },
    { name: 'Intimidate', attribute: 'spirit', adds: 4 },
  ],
};

/** Attack 21 and Defence 21, so that between two of them the roll is the Result. */
export const aDuellist = (name, { sheet, ...more } = {}) =>
  aFighter(name, { sheet: { ...DUELLIST, ...sheet }, kit: ['Rapier', 'Padding'], ...more });

export const aFoe = (name, { sheet, ...more } = {}) =>
  aDuellist(name, { role: 'npc', sheet: { lead: true, ...sheet }, ...more });

export const injury = (name, severity, more = {}) => ({ name, severity, days: 0, permanent: false, ...more });

export const holding = (scene, holder, advantage = 0) => ({
  ...scene,
  fight: { ...scene.fight, state: { ...scene.fight.state, holder, advantage } },
});

/** Takes each `[actor, action, how]` in turn. `how.roll` is one roll or several. */
export function playOut(scene, ...moves) {
  let last = { scene };
  const log = [];
  for (const [actor, action, how = {}] of moves) {
    last = take(last.scene, actor, action, { ...how, faces: [how.roll ?? []].flat().flatMap(roll) });
    log.push(...last.log);
  }
  return { ...last, log, state: last.scene.fight?.state };
}

export const mayAct = (scene) =>
  infinity.fight.next(scene).may.map(({ actor }) => scene.fighters.find(({ id }) => id === actor).name);

export const statOf = (character, id, options = {}) =>
  infinity.profile(character, options).stats.find((stat) => stat.id === id)?.value;
