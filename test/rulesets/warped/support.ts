import { warped } from '../../../main/rulesets/warped/index.ts';
import { skill } from '../../../main/rulesets/warped/skills.ts';
import { rulesOf } from '../../support/rules.ts';

export const { aFighter, aFight, atPeace, run, take, expected } = rulesOf(warped);
export { skill, warped };

const NO_LOCATIONS = { locations: false };

/** With a sword (potency 4) at this rank. */
export function aSwordsman(name, rank = 0, { sheet = {}, kit = [], ...more } = {}) {
  const skills = [skill('Swords', rank), ...(sheet.skills ?? [])];
  return aFighter(name, { ...more, sheet: { ...sheet, skills }, kit: ['Sword', ...kit] });
}

export const aFoe = (name, rank = 0, more = {}) => aSwordsman(name, rank, { role: 'extra', ...more });

export const armour = (weight, coverage, values = {}) => ({
  name: 'Armour',
  kind: 'armour',
  values: { weight, coverage, whole: true, skill: 'Armour', ...values },
});

export const wounds = (...list) =>
  list.map((wound) => (Array.isArray(wound) ? { points: wound[0], location: wound[1] } : { points: wound }));

/** Fills in the round's form, a plan for each who stands, and rolls these defences. */
export function declare(scene, faces, plans = []) {
  const standing = scene.fighters.filter((fighter) => !warped.out(fighter, scene.options));
  if (plans.length === 0) return take(scene, standing[0], 'asBefore', { faces });
  const rows = plans.map(({ target, ...plan }) => ({ ...plan, target: String(target?.id ?? 'nobody') }));
  return take(scene, standing[0], 'declare', { faces, choices: [{ fighters: rows }] });
}

/** A fight without hit locations, unless the options ask for them, with its defences rolled. */
export const engaged = (fighters, faces, { options, plans } = {}) =>
  declare(aFight(fighters, { options: { ...NO_LOCATIONS, ...options } }), faces, plans).scene;

export const footing = (scene, { id }) => scene.fight.state.footings[id];
export const order = (scene) => warped.fight.order(scene).map(({ name }) => name);
export const out = (fighter) => warped.out(fighter, {});
export const points = (fighter) => fighter.sheet.wounds.map((wound) => wound.points);

export function stat(fighter, id, options = {}) {
  return warped.profile(fighter, atPeace([], options).options).stats.find((other) => other.id === id);
}

/** Ann, at Swords 10, is about to strike an orc whose defence is 13, whatever his armour. */
export function blow({ orc: more = {}, ann: own = {}, options, ...how }) {
  const [ann, orc, imp] = [aSwordsman('Ann', 10, own), aFoe('Orc', 0, more), aFoe('Imp')];
  const begun = engaged([ann, orc, imp], [20, 13], { options, plans: [{ target: orc }, {}, {}] });
  const bare = { ...begun, fight: structuredClone(begun.fight) };
  footing(bare, orc).defence = 13;
  const done = take(bare, ann, 'attack', how);
  return { ...done, ann, orc: done.now(orc) };
}
