import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aFighter, atPeace, expected, out, points, skill, stat, take, wounds } from './support.ts';

const hurt = (list, sheet = {}, more = {}) =>
  aFighter('Ann', { sheet: { wounds: wounds(...list), ...sheet }, ...more });
const medic = aFighter('Medic', { sheet: { skills: [skill('Healing', 5)] } });

describe('the death test', () => {
  it('is due from 10 points of wounds in all', () => {
    const light = hurt([5, 4]);
    expect(() => take(atPeace([light]), light, 'deathTest')).toThrow('Ann has fewer than 10 points of wounds.');
    expect(stat(hurt([6, 4]), 'death').value).toBe('Due');
  });

  it('is die + Will against 5 + the worst wound', () => {
    const ann = hurt([7, 4], { will: 2 });
    expect(expected(atPeace([ann]), ann, 'deathTest', {}, (play) => play.isOut(ann.id))).toBeCloseTo(9 / 20, 12);
  });

  it('in a heroic game needs one wound that reaches Constitution', () => {
    const due = (list) => stat(hurt(list, { constitution: 12 }), 'death', { heroic: true })?.value;
    expect([due([11, 11]), due([12])]).toEqual([undefined, 'Due']);
  });

  it('is also passed by a healer’s roll against the same difficulty', () => {
    const ann = hurt([10]);
    expect(expected(atPeace([ann, medic]), ann, 'deathTest', {}, (play) => play.isOut(ann.id))).toBeCloseTo(
      0.7 * 0.45,
      12,
    );
    expect(stat(take(atPeace([ann, medic]), medic, 'tend', { faces: [10] }).now(ann), 'death')).toBeUndefined();
    expect(stat(take(atPeace([ann, medic]), medic, 'tend', { faces: [9] }).now(ann), 'death').value).toBe('Due');
  });

  it('can be re-rolled with a Hero Point', () => {
    const ann = hurt([10], {}, { tracks: { hero: 1 } });
    expect(take(atPeace([ann]), ann, 'deathTest', { faces: [1, 15] }).log[1]).toContain('Ann will live');
  });

  it('if failed leaves the table to choose death, coma or maiming', () => {
    const ann = hurt([
      [4, 'head'],
      [9, 'left arm'],
    ]);
    const fate = (choice) => take(atPeace([ann]), ann, 'deathTest', { faces: [1], choices: [choice] }).now(ann);
    expect(['dead', 'coma', 'maimed'].map((choice) => out(fate(choice)))).toEqual(['Dead', 'In a coma', null]);
    expect(fate('maimed').sheet.maimings).toBe('Maimed left arm');
  });

  it('is not made twice for the same wounds, and comes before waking', () => {
    const ann = hurt([10], {}, { conditions: ['unconscious'] });
    expect(() => take(atPeace([ann]), ann, 'comeRound')).toThrow('Ann must first come through a death test.');
    const woken = take(take(atPeace([ann]), ann, 'deathTest', { faces: [15] }).scene, ann, 'comeRound');
    expect(out(woken.now(ann))).toBeNull();
    expect(() => take(woken.scene, ann, 'deathTest')).toThrow('Ann has already survived these wounds.');
    expect(stat(take(woken.scene, ann, 'takeWound', { faces: [20] }).now(ann), 'death').value).toBe('Due');
  });
});

describe('after a fight', () => {
  it('fading adrenaline tests Damage Tolerance once more, on the worst wound', () => {
    const ann = hurt([2, 6]);
    expect([10, 11].map((face) => out(take(atPeace([ann]), ann, 'fade', { faces: [face] }).now(ann)))).toEqual([
      'Unconscious',
      null,
    ]);
  });

  const sore = hurt([
    [3, 'left arm'],
    [7, 'left arm'],
    [5, 'chest'],
    [4, 'head'],
  ]);
  const checked = (inputs, options) => take(atPeace([sore], options), sore, 'check', { inputs, faces: [10] }).log[0];

  it('pain takes a fifth of a location’s points off a roll that needs that location', () => {
    expect(checked({})).toContain('− pain 3 (left arm, chest) = 7');
    expect(checked({ uses: ['chest'] })).toContain('− pain 1 (chest) = 9');
    expect(checked({ uses: [] })).toContain('Will 0 = 10');
  });

  it('pain without locations is −1 per 5 points in all', () => {
    const ann = hurt([
      [4, 'head'],
      [4, 'chest'],
      [3, 'abdomen'],
    ]);
    expect([stat(ann, 'pain'), stat(ann, 'pain', { locations: false }).value]).toEqual([undefined, '−2']);
  });

  it('mending takes points off each wound, and closes those that reach 0', () => {
    expect(points(take(atPeace([sore]), sore, 'mend', { inputs: { points: 4 } }).now(sore))).toEqual([3, 1]);
  });

  it('a wound begins to hurt, and Will holds the pain off until the clock brings it back', async () => {
    const table = await aTable('warped');
    const { id } = await table.named('Wren');
    const pain = async () => (await table.named('Wren')).stats.find((other) => other.id === 'pain')?.value;
    await table.run('fight.bringIn', { joining: [{ creatureId: null, name: 'Footpad', count: 1, side: 'foes' }] });
    await table.answering(
      'fight.act',
      { actor: id, action: 'takeWound', inputs: { points: 11, location: 'chest' } },
      [20],
    );
    expect(await pain()).toBeUndefined();
    await table.run('fight.end');
    expect(await table.log()).toContain('Wren must make a death test: 11 points of wounds; pain up to −2');
    expect(await pain()).toBe('−2');

    await table.answering('character.act', { actor: id, action: 'ignorePain' }, [14]);
    expect((await table.log()).join()).toContain('Wren ignores the pain for 30 min');
    await table.run('clock.spend', { seconds: 1799 });
    expect(await pain()).toBeUndefined();
    await table.run('clock.spend', { seconds: 1 });
    expect(await pain()).toBe('−2');
  });

  it('a luck guardian is the one asked to spend a Hero Point', async () => {
    const table = await aTable('warped');
    const { id } = await table.named('Wren');
    await table.run('character.edit', { id, sheet: { guardian: 'Sam' } });
    const move = { actor: id, action: 'check', inputs: { difficulty: 99 } };
    const { question } = await table.call('character.act', move, { realDice: 'none' });
    expect(question.label).toBe('Sam, as luck guardian, holds 1 Hero Point for Wren.');
  });
});

it.each([
  [9, false],
  [14, true],
])('a wound of %i outside a fight calls for a death test at once: %s', async (amount, isOwed) => {
  const gm = await aTable('warped');
  await gm.byDefaults('roster.hurt', { ids: [(await gm.named('Brannoc')).id], amount });
  expect((await gm.log()).at(-1).startsWith('Brannoc must make a death test')).toBe(isOwed);
});
