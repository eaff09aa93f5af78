import { expect, it } from 'vitest';
import { attemptAt, chancesOf } from '../../main/engine/chances/chances.ts';
import { readRulesetFile } from '../../main/engine/file/index.ts';
import { arenaOf } from '../../main/engine/playtest/arena.ts';
import { playFights } from '../../main/engine/playtest/index.ts';
import { BASES } from '../engine/file/support.ts';
import { scenarioOf } from './four-a-side.ts';

const PICKPOCKET =
  'pickpocket: { target: foe, do: [{ roll: d6, at_least: 4, success: [{ lose: target.coin, amount: 10 }] }] }';
const STRIKE = 'strike: { target: foe, do: [hurt: d4] }';
const SHOOT = 'shoot: { target: foe, spend: { shot: 1 }, do: [hurt: d4] }';

function aDuel(...actions: string[]) {
  const text = `format: 1
id: duel
name: Duel
tracks: { hp: { max: 12 }, coin: { max: 50 }, shot: { max: 1 }, wits: { max: 6 } }
out: { Down: '@hp <= 0', Mad: '@wits <= 0' }
actions: { ${actions.join(', ')} }
kit: { party: { Ann: {} }, bestiary: { Thug: {} } }
`;
  const { ruleset, problems } = readRulesetFile(text, BASES);
  expect(problems).toEqual([]);
  const scenario = scenarioOf('duel', [['Ann'], ['Thug']], { ruleset });
  return { ruleset, scenario, draws: () => playFights(ruleset, scenario, 1, 0, 20).draws };
}

it('fighters strike, and pick no pockets, whichever the rules list first', () => {
  expect(aDuel(PICKPOCKET, STRIKE).draws()).toBe(0);
});

it('an attack on anything that can put a foe out is a blow', () => {
  expect(aDuel(PICKPOCKET, 'haunt: { target: foe, do: [{ lose: target.wits, amount: d6 }] }').draws()).toBe(0);
});

it('fighters reload, if the rules have a way to', () => {
  expect(aDuel(SHOOT, 'beg: { do: [gain: coin] }').draws()).toBe(20);
  expect(aDuel(SHOOT, 'beg: { do: [gain: coin] }', 'reload: { do: [gain: shot] }').draws()).toBe(0);
});

it('what a thief takes is no damage', () => {
  const { ruleset, scenario } = aDuel(PICKPOCKET, STRIKE);
  const [scene] = arenaOf(ruleset, scenario).openings;
  const damageOf = (action) =>
    chancesOf(attemptAt(ruleset, scene, { actor: 1, action, target: 2, inputs: {} })).averages.find(
      ({ label }) => label === 'damage',
    )?.mean ?? 0;
  expect([damageOf('strike'), damageOf('pickpocket')]).toEqual([2.5, 0]);
});
