import { viewCharacter } from '../../../main/engine/characters.ts';
import { threeLines } from '../../../main/rulesets/three-lines/index.ts';
import { rulesOf } from '../../support/rules.ts';

export const { aFighter, aFight, atPeace, take, expected, run } = rulesOf(threeLines);

/** Ann attacks Bo. Unless told otherwise both have scores of 10: Defence 10, 5 HP and 20 Wounds. */
export function aDuel({ options, ann: annHas = {}, bo: boHas = {}, hitDice = [] } = {}) {
  const ann = aFighter('Ann', { role: 'npc', side: 'party', kit: ['Sword'], options, ...annHas });
  const bo = aFighter('Bo', { role: 'npc', options, ...boHas });
  const initiative = options?.dice === 'threeD6' ? [6, 6, 6, 1, 1, 1] : [20, 1];
  const scene = aFight([ann, bo], { options, faces: [...hitDice, ...initiative] });
  function strike(faces, { action = 'attack', from = scene, ...how } = {}) {
    const result = take(from, ann, action, { target: bo, faces, ...how });
    return { ...result, ...result.now(bo).tracks };
  }
  return { ann, bo, scene, strike };
}

export const viewOf = (fighter, options = {}) => viewCharacter(threeLines, atPeace([], options).options, fighter);

export const statOf = (fighter, id, options) => viewOf(fighter, options).stats.find((stat) => stat.id === id).value;

export const facesOf = (...faces) => ({ level: faces.length, hitDice: faces.map((face) => ({ face })) });
