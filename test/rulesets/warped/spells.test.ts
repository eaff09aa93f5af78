import { describe, expect, it } from 'vitest';
import { aFighter, aFoe, armour, atPeace, engaged, expected, footing, points, skill, stat, take } from './support.ts';

const aMage = (kit = ['Fireball']) => aFighter('Mage', { sheet: { will: 3, skills: [skill('Pyromancy', 6)] }, kit });
const LEATHER = [armour(2, 4, { natural: true })];

/** The orc's defence is 15. */
function duel(mage, kit = []) {
  const [orc, imp] = [aFoe('Orc', 0, { kit, sheet: { will: 40 } }), aFoe('Imp')];
  return { orc, imp, scene: engaged([mage, orc, imp], [20, 15], { plans: [{ target: orc }, {}, {}] }) };
}

const blast = (row) => ({ fighters: [{}, { caught: true, ...row }, {}] });

describe('the fireball', () => {
  const mage = aMage();

  it('at skill 6 and Will 3 has range 33, radius 12 and potency 39, and the same strides with d100', () => {
    expect(stat(mage, 'spell 0')).toMatchObject({ value: '39', because: 'range 33, radius 12' });
    expect(stat(mage, 'spell 0', { dice: 'd100' })).toMatchObject({ value: '195', because: 'range 33, radius 12' });
  });

  it('at 4 strides does 6 to a diver whose defence is 15, through weight 2 and coverage 4', () => {
    const { orc, scene } = duel(mage, LEATHER);
    const done = take(scene, mage, 'cast', { faces: [3, 10], choices: [blast({ strides: 4, dives: true })] });
    expect(done.log[1]).toBe(
      'Orc takes a 6-point wound (Fireball): dives, and loses this round’s attack; potency 39 − distance 12 (4 strides) − defence 15 (all of 15) − armour 2 (Armour) − coverage 4 = damage 6',
    );
    expect(footing(done.scene, orc).spent).toBe(true);
  });

  it('is met by half the defence without a dive, and the GM may shift that defence', () => {
    const { orc, scene } = duel(mage);
    const hurt = (row) =>
      points(take(scene, mage, 'cast', { faces: [3, 10], choices: [blast({ dives: false, ...row })] }).now(orc));
    expect([hurt({}), hurt({ shift: -5 })]).toEqual([[32], [34]]);
  });

  it('costs a diver the next attack, if this round’s is gone', () => {
    const { orc, imp, scene } = duel(mage);
    const held = take(scene, orc, 'pass', { choices: [true] }).scene;
    const burnt = take(held, mage, 'cast', { faces: [3, 10], choices: [blast({ dives: true })] }).scene;
    const next = take(burnt, imp, 'pass').scene;
    expect([next.fight.round, footing(next, orc).spent, footing(next, orc).owed]).toEqual([2, true, 0]);
  });

  it('spares those beyond its radius, and is refused beyond its range', () => {
    const { orc, scene } = duel(mage);
    expect(points(take(scene, mage, 'cast', { faces: [3], choices: [blast({ strides: 13 })] }).now(orc))).toEqual([]);
    expect(() => take(scene, mage, 'cast', { inputs: { strides: 34 } })).toThrow(
      'Mage’s Fireball reaches 33 strides, not 34.',
    );
  });

  it('needs die + skill to reach 9, and a failure wastes the attack', () => {
    const { orc, scene } = duel(mage);
    const failed = take(scene, mage, 'cast', { faces: [2] });
    expect([failed.log[0].split(':')[0], footing(failed.scene, mage).spent]).toEqual([
      'Mage fails to channel Fireball',
      true,
    ]);
    const alone = { ...scene, fighters: scene.fighters.slice(0, 2) };
    expect(expected(alone, mage, 'cast', {}, (play) => points(play.fighter(orc.id)).length)).toBeCloseTo(0.9, 12);
  });

  it('can be cast outside a fight, where its victim rolls defence for it', () => {
    const friend = aFighter('Friend');
    expect(points(take(atPeace([mage, friend]), mage, 'castAtPeace', { faces: [10, 19, 1] }).now(friend))).toEqual([
      20,
    ]);
  });
});

describe('an aimed spell of potency 40', () => {
  function damage(values, kit) {
    const mage = aMage([{ name: 'Bolt', kind: 'spell', values: { potency: 40, ...values } }]);
    const { orc, scene } = duel(mage, kit);
    return points(take(scene, mage, 'cast', { faces: [10, 10] }).now(orc))[0];
  }

  it('loses 1 per 2 of a defence of 15, 1 per 1 if reflex, and 2 per 1 if all or nothing', () => {
    expect(['plain', 'reflex', 'wholly'].map((avoided) => damage({ avoided }))).toEqual([33, 25, 10]);
  });

  it('loses the armour’s weight but not its coverage, and lightning loses nothing to metal', () => {
    const mail = [armour(2, 4, { natural: true, metal: true })];
    expect([damage({}, mail), damage({ lightning: true }, mail), damage({ lightning: true }, LEATHER)]).toEqual([
      31, 33, 31,
    ]);
  });
});
