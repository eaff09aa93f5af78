import { describe, expect, it } from 'vitest';
import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { gameOf, read } from './support.ts';

const SHEET = `
fields:
  grit: { default: 3 }
tracks:
  hp: { max: 9 }
  xp: {}
items:
  thing: { fields: { weight: { default: 1 } } }
  spell: {}
gear:
  Torch: { kind: thing }
  Anvil: { kind: thing, weight: 5 }
  Salve: { kind: thing }
  Spark: { kind: spell }
actions:
  anoint: { when: [outside], do: [{ use: Salve, amount: 2 }, heal: 1] }
`;

function withUpkeep(upkeep) {
  const game = gameOf(`${SHEET}upkeep:\n  ${upkeep}`);
  const item = (name, more = {}) => ({ ...game.ruleset.info.gear.find((gear) => gear.name === name), ...more });
  return { ...game, item, upkeep: game.ruleset.upkeep };
}

describe('a file’s upkeep', () => {
  it('prices by name before kind, in any coin or by a formula', () => {
    const { upkeep, item } = withUpkeep(`currencies: { Crowns: { short: cr, worth: 12 }, Bits: {} }
  prices: { Torch: 3 bits, Salve: 1.5, thing: '@it.weight * 2' }`);
    expect(upkeep.currencies).toEqual([
      { name: 'Crowns', short: 'cr', worth: 12 },
      { name: 'Bits', short: 'Bits', worth: 1 },
    ]);
    const prices = ['Torch', 'Salve', 'Anvil', 'Spark'].map((name) => upkeep.priceOf(item(name), {}));
    expect(prices).toEqual([0.25, 1.5, 10, null]);
  });

  it('says what burns, what takes an action, and what is never loot', () => {
    const { upkeep, item } = withUpkeep(`uses: { Torch: { burns: 2 turns }, Salve: { action: anoint } }
  natural: '@it.kind = "spell"'`);
    expect(upkeep.useOf(item('Torch', { name: 'torches' }), {})).toEqual({ burns: { seconds: 1200 } });
    expect(upkeep.useOf(item('Salve'), {})).toEqual({ action: 'anoint' });
    expect(upkeep.useOf(item('Anvil'), {})).toBeNull();
    expect(['Spark', 'Anvil'].map((name) => upkeep.innate(item(name)))).toEqual([true, false]);
  });

  it('uses up items across stacks, and refuses with too few', () => {
    const { aFighter, atPeace, take, item } = withUpkeep('{}');
    const anoint = (...counts) => {
      const ann = { ...aFighter('Ann'), items: counts.map((count) => item('Salve', { count })) };
      return take(atPeace([ann]), ann, 'anoint').now(ann).items;
    };
    expect(anoint(1, 3)).toMatchObject([{ count: 2 }]);
    expect(() => anoint(1)).toThrow('Ann has Salve × 1, and needs 2.');
    expect(() => anoint()).toThrow('Ann has no Salve.');
  });

  it('weighs a load, with an effect only beyond the limit', () => {
    const { upkeep, item, aFighter } = withUpkeep(
      `load: { carried: 'sum(@items, @it.weight * @it.count)', limit: '@grit', unit: stone, effect: Slow }`,
    );
    const load = (count, grit) =>
      upkeep.load({ ...aFighter('Ann', { sheet: { grit } }), items: [item('Torch', { count })] }, {});
    expect(load(3, 3)).toEqual({ carried: 3, limit: 3, unit: 'stone', effect: null });
    expect(load(4, 3).effect).toBe('Slow');
    expect(load(4, 0)).toBeNull();
  });

  it('works out awards from the earnings, and divides them by exact shares', () => {
    const { upkeep, aFighter, atPeace, run } = withUpkeep(`awards:
    inputs: { pot: { default: 0, start: '@treasure + sum(@defeated, @it.grit)' } }
    do: [{ gain: xp, amount: '@pot * @share / @shares' }]
    ready: '@xp >= 10'`);
    const party = ['Ann', 'Bo', 'Cy'].map((name) => aFighter(name));
    const earners = party.map(({ id }, at) => ({ id, share: [1, 0.5, 0][at] }));
    const defeated = [{ ...aFighter('Rat', { role: 'extra', sheet: { grit: 5 } }), id: party[0].id }];
    expect(upkeep.awards.fields(atPeace(party), earners, { defeated, treasure: 10.5 })).toMatchObject([
      { default: 15 },
    ]);
    const after = party.map(run(atPeace(party), (play) => upkeep.awards.give(play, earners, { pot: 15 })).now);
    expect(after.map(({ tracks }) => tracks.xp)).toEqual([10, 5, 0]);
    expect(after.map((one) => upkeep.awards.ready(one, {}))).toEqual([
      { text: 'Can advance', action: null },
      null,
      null,
    ]);
  });

  it.for([
    ['prices: { Torhc: 1 }', 'No gear or kind of item is “Torhc”.'],
    ['prices: { Torch: 2 groats }', 'No coin is called “groats”.'],
    ['prices: { Torch: -1 }', 'A price is 0 or more.'],
    ['currencies: { Bits: { worth: 0 } }', 'A coin is worth at least 1.'],
    ['currencies: { Bits: { short: b }, Bobs: { short: B } }', 'Another coin is called “b” already.'],
    ['uses: { Torch: {} }', 'A use has either “action” or “burns”.'],
    ['uses: { Salve: { action: anoynt } }', 'There is no action “anoynt”.'],
    ['load: { limit: 3 }', 'A load needs both'],
    ['takings: hp', 'There is no number field “hp”.'],
    ['morale: [say: Boo]', 'Morale needs a roll with a test'],
    ['awards: { inputs: { pot: {} } }', 'These inputs need steps'],
  ])('tells the mistake in %s', ([upkeep, message]) => {
    expect(read(`${SHEET}upkeep:\n  ${upkeep}`).problems).toMatchObject([
      { line: 20, message: expect.stringContaining(message) },
    ]);
  });
});

describe('extending', () => {
  const torchOf = ({ info }) => info.gear.find(({ name }) => name === 'Torch');

  it('keeps a coded game’s upkeep, but for what the file says', () => {
    const coded = rulesetNamed('minimal-d6').upkeep;
    const { ruleset, aFighter, atPeace } = gameOf('extends: minimal-d6\nupkeep: { prices: { Torch: 77 } }');
    const { upkeep } = ruleset;
    const ann = aFighter('Ann');
    const scene = atPeace([ann]);
    const asked = [scene, [{ id: ann.id, share: 1 }], { defeated: [], treasure: 40 }];
    expect(upkeep.currencies).toEqual(coded.currencies);
    expect(upkeep.priceOf(torchOf(ruleset), scene.options)).toBe(77);
    expect(upkeep.useOf(torchOf(ruleset), scene.options)).toEqual({ burns: { seconds: 3600 } });
    expect(upkeep.awards.fields(...asked)).toEqual(coded.awards.fields(...asked));
  });

  it('replaces a file’s coins whole, and lets prices go with their gear', () => {
    const { upkeep } = gameOf(
      'extends: classic-d20\ngear: { Lantern: null }\nupkeep: { currencies: { Marks: {} }, morale: null }',
    ).ruleset;
    expect(upkeep.currencies.map(({ name }) => name)).toEqual(['Marks']);
    expect(upkeep.morale).toBeUndefined();
    expect(upkeep.awards.method({})).toContain('gold piece');
  });
});
