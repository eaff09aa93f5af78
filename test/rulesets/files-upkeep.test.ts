import { describe, expect, it } from 'vitest';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { rulesOf } from '../support/rules.ts';
import { aTable } from '../support/table.ts';

function gameOf(id) {
  const ruleset = rulesetNamed(id);
  const rules = rulesOf(ruleset);
  const { upkeep } = ruleset;
  const { options } = rules.atPeace([]);
  function award(party, earnings = {}, values = {}) {
    const [scene, earners] = [rules.atPeace(party), party.map((one) => ({ id: one.id, share: 1 }))];
    const fields = upkeep.awards.fields(scene, earners, { defeated: [], treasure: 0, ...earnings });
    const filled = { ...Object.fromEntries(fields.map((field) => [field.id, field.default])), ...values };
    return party.map(rules.run(scene, (play) => upkeep.awards.give(play, earners, filled)).now);
  }
  function holds(faces, morale, employer?) {
    const follower = rules.aFighter('Wat', { role: 'npc' });
    let stands;
    const scene = rules.atPeace(employer ? [follower, employer] : [follower]);
    rules.run(scene, (play) => (stands = upkeep.morale(play, follower.id, morale, employer?.id)), { faces });
    return stands;
  }
  const gear = (name) => ruleset.info.gear.find((item) => item.name === name);
  return { ...rules, upkeep, options, award, holds, gear, ready: (one) => upkeep.awards.ready(one, options) };
}

describe('Classic d20', () => {
  const { aFighter, award, ready, holds, upkeep, gear, options } = gameOf('classic-d20');

  it('gives a point for each gold piece brought home, by shares', () => {
    const after = award([aFighter('Ann', { tracks: { xp: 1850 } }), aFighter('Bo')], { treasure: 301 });
    expect(after.map(({ tracks }) => tracks.xp)).toEqual([2000, 150]);
    expect(after.map(ready)).toEqual([{ text: 'Can reach level 2', action: 'advance' }, null]);
  });

  it('breaks a follower on 2d6 above their morale', () => {
    expect([holds([4, 5], 9), holds([5, 5], 9)]).toEqual([true, false]);
  });

  it('hands the potion to the action that gives it', () => {
    const use = upkeep.useOf(gear('Healing potion'), options);
    expect(use).toEqual({ action: 'give_remedy', inputs: { dose: 'Healing potion' } });
  });

  it('keeps gold in the purse alone, from the kit and from a step', async () => {
    const gm = await aTable('classic-d20');
    const purse = async () => (await gm.run('things.held', { holder: 'Nib' })).coins.gp;
    const nib = await gm.named('Nib');
    expect([await purse(), nib.sheet.gold]).toEqual([60, 0]);
    await gm.run('character.edit', { id: nib.id, sheet: { gold: 5 } });
    expect([await purse(), (await gm.named('Nib')).sheet.gold]).toEqual([65, 0]);
    await gm.run('history.undo');
    expect(await purse()).toBe(60);
  });
});

describe('Fifth-edition basics', () => {
  const { aFighter, award, ready, holds, upkeep, gear, options, take, atPeace } = gameOf('fifth');

  it('gives experience by challenge rating, and a level for it', () => {
    const defeated = ['1/4', '2', '', 'deadly'].map((challenge) =>
      aFighter('Foe', { role: 'extra', sheet: { challenge } }),
    );
    const [ann, bo] = award([aFighter('Ann', { sheet: { level: 4 }, tracks: { xp: 6250 } }), aFighter('Bo')], {
      defeated,
    });
    expect([ann.tracks.xp, bo.tracks.xp, ready(bo)]).toEqual([6500, 250, null]);
    expect(ready(ann).text).toBe('Can reach level 5');
    expect(take(atPeace([ann]), ann, 'advance').now(ann).sheet).toMatchObject({ level: 5, proficiency: 3, max_hp: 9 });
  });

  it('carries 15 pounds for each point of Strength', () => {
    const ann = { ...aFighter('Ann', { sheet: { str: 3 } }), items: [{ ...gear('Rope'), count: 5 }] };
    expect(upkeep.load(ann, options)).toEqual({ carried: 50, limit: 45, unit: 'lb', effect: 'Speed drops to 5 feet.' });
  });

  it('tests morale by a Wisdom save', () => {
    expect([holds([8], 9), holds([7], 9)]).toEqual([true, false]);
  });
});

it.for(['two-d6-under', 'attribute-scores'])('%s owes an advance for a milestone, until it is taken', (id) => {
  const { aFighter, award, ready, take, atPeace } = gameOf(id);
  expect(ready(award([aFighter('Ann')])[0])).toBeNull();
  const [ann] = award([aFighter('Ann')], {}, { milestone: true });
  expect(ready(ann)).toEqual({ text: 'Has an advance to take', action: 'advance' });
  const script = id === 'two-d6-under' ? { faces: [1] } : { choices: ['str', 'str'] };
  expect(ready(take(atPeace([ann]), ann, 'advance', script).now(ann))).toBeNull();
});

it('2d6 Under holds a follower by their employer’s Charisma, and limits bulky things', () => {
  const { aFighter, holds, upkeep, gear, options } = gameOf('two-d6-under');
  const ann = aFighter('Ann', { sheet: { charisma: 6, strength: 2 } });
  expect([holds([2, 3], 2, ann), holds([3, 3], 12, ann), holds([3, 3], 6)]).toEqual([true, false, true]);
  const items = [gear('Tent'), gear('Torch')];
  expect(upkeep.load({ ...ann, items }, options)).toMatchObject({ carried: 1, limit: 2 });
});

it('Attribute Scores adds the employer’s CHA to morale', () => {
  const { aFighter, holds } = gameOf('attribute-scores');
  expect([holds([4, 4], 7, aFighter('Ann', { sheet: { cha: 13 } })), holds([4, 4], 7)]).toEqual([true, false]);
});

it('Freeform adds awards to a track of the GM’s naming', () => {
  const { aFighter, award } = gameOf('freeform');
  const once = award([aFighter('Ann')], {}, { track: 'Fame', each: 3 });
  expect(award(once, {}, { track: 'Fame', each: 2 })[0].sheet.tracks).toEqual([{ name: 'Fame', value: 5, max: 0 }]);
});
