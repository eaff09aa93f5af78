import { describe, expect, it } from 'vitest';
import {
  aFight,
  aFighter,
  aFoe,
  armour,
  aSwordsman,
  atPeace,
  blow,
  declare,
  engaged,
  expected,
  footing,
  out,
  points,
  stat,
  take,
  wounds,
} from './support.ts';

const MAILED = { kit: [armour(3, 0, { natural: true })] };

describe('a hit', () => {
  it('of attack 24 on defence 13, with potency 4 on armour 3, is impact 11, a 6-point wound and imbalance 2', () => {
    const { log, orc } = blow({ orc: MAILED, faces: [14, 11], choices: ['none'] });
    expect(log).toEqual([
      'Ann hits Orc (Sword): d20 14 (real dice) + Swords 10 = attack 24 − defence 13 = impact 11, needs 1: a hit',
      'Orc takes a 6-point wound: potency 4 + half the impact 5 − armour 3 (Armour) = damage 6; imbalance 2',
      'Orc stays up, staggered by 3: d20 11 (real dice) + Will 0 = 11, needs 11: stands; stagger 3 (by a margin of 0); No balance test',
    ]);
    expect(points(orc)).toEqual([6]);
  });

  it('of 6 points fells at a tolerance total of 10', () => {
    expect(out(blow({ orc: MAILED, faces: [14, 10] }).orc)).toBe('Unconscious');
  });

  it.each([
    [11, 5],
    [21, 3],
    [31, 2],
  ])('of 6 points, at a tolerance total of %i, puts the next action at −%i', (total, penalty) => {
    const { scene, orc, ann } = blow({
      orc: { ...MAILED, sheet: { will: total - 11 } },
      faces: [14, 11],
      choices: ['none'],
    });
    const next = take(scene, orc, 'attack', { target: ann, faces: [20], choices: ['decline'] });
    expect(next.log[0]).toContain(`= attack ${20 - penalty} `);
    expect(footing(next.scene, orc)).toMatchObject({ imbalance: 0, stagger: 0 });
  });

  it('needs an impact of 1', () => {
    expect(blow({ faces: [3] }).log[0]).toContain('impact 0, needs 1: a miss');
  });

  it('that armour stops exactly is a scratch, may harm the weapon, and still unbalances', () => {
    const { log, orc, scene } = blow({ orc: { kit: [armour(7, 0)] }, faces: [9] });
    expect(log[1]).toMatch(/^Orc takes a scratch.*the weapon may be harmed; imbalance 1$/);
    expect([points(orc), footing(scene, orc).imbalance]).toEqual([[], 1]);
  });

  it('leaves imbalance for the next round, where the stagger has passed', () => {
    const { scene, orc, now } = blow({ faces: [8, 11] });
    const dived = structuredClone(scene);
    footing(dived, orc).spent = true;
    const next = take(dived, now(scene.fighters[2]), 'pass').scene;
    expect(next.fight.round).toBe(2);
    expect(footing(next, orc)).toMatchObject({ imbalance: 1, stagger: 0 });
  });

  it('by a trip gives only imbalance; a balance test against 10 + that, if failed, gives 2 more', () => {
    const { log, orc, scene } = blow({ inputs: { manner: 'trip' }, faces: [18, 12] });
    expect(log[2]).toContain('Orc is knocked over: d20 12 (real dice) + Combat Maneuvering 0 = 12, needs 13: a fall');
    expect([points(orc), footing(scene, orc).imbalance, orc.conditions[0].id]).toEqual([[], 5, 'fallen']);
    const steady = blow({ inputs: { manner: 'trip' }, faces: [18, 13] });
    expect(footing(steady.scene, steady.orc).imbalance).toBe(3);
  });

  it('by a trip does nothing below an impact of 5', () => {
    expect([7, 8].map((face) => blow({ inputs: { manner: 'trip' }, faces: [face] }).log[1])).toEqual([
      'Orc does not budge: imbalance 0',
      'Orc is thrown off balance: imbalance 1',
    ]);
  });

  it('is weaker with an unfamiliar weapon, and with a harmed one', () => {
    const sabre = {
      name: 'Sabre',
      kind: 'weapon',
      equipped: false,
      values: { potency: 4, harm: 1, skill: 'swords', unfamiliar: 2 },
    };
    const { log } = blow({ ann: { kit: [sabre] }, inputs: { weapon: 'Sabre' }, faces: [6, 20] });
    expect(log[0]).toContain('swords 10 − unfamiliar weapon 2 = attack 14');
    expect(log[1]).toContain('potency 3');
  });
});

describe('Damage Tolerance', () => {
  const falls = (size, options, sheet = {}) => {
    const ann = aFighter('Ann', { sheet, options });
    return expected(atPeace([ann], options), ann, 'takeWound', { inputs: { points: size } }, (play) =>
      play.isOut(ann.id),
    );
  };

  it('lets a 6-point wound fell someone of Will +0 exactly half the time', () => {
    expect(falls(6)).toBeCloseTo(0.5, 12);
    expect(falls(6, {}, { will: 2 })).toBeCloseTo(0.4, 12);
  });

  it('only staggers on a near miss, where the option gives a margin', () => {
    expect(falls(6, { nearMiss: 2 })).toBeCloseTo(0.4, 12);
    expect(blow({ orc: MAILED, options: { nearMiss: 2 }, faces: [14, 9], choices: ['none'] }).log[2]).toContain(
      'staggered by 3',
    );
  });

  it('keeps the round’s first roll, and judges it against the worst wound at −1 for each further one', () => {
    const { scene, orc } = blow({ orc: MAILED, faces: [14, 12], choices: ['none'] });
    const second = take(scene, orc, 'takeWound', { inputs: { points: 1 } });
    expect(second.log[1]).toContain('this round’s total 12 − further wounds 1 = 11, needs 11: stands');
    const third = take(second.scene, orc, 'takeWound', { inputs: { points: 2 } });
    expect([out(third.now(orc)), points(third.now(orc))]).toEqual(['Unconscious', [6, 1, 2]]);
  });

  it('is rolled afresh in a new round', () => {
    const { scene, orc, ann } = blow({ faces: [4, 20] });
    const next = [orc, scene.fighters[2]].reduce((now, fighter) => take(now, fighter, 'pass').scene, scene);
    expect(take(declare(next, [5, 5]).scene, orc, 'takeWound', { inputs: { points: 1 }, faces: [6] }).log[1]).toContain(
      '= 6, needs 6',
    );
    expect(footing(next, ann).spent).toBe(false);
  });

  it('is rolled on 4d6, where that is the option', () => {
    expect(falls(6, { dice: '4d6' })).toBeCloseTo(206 / 1296, 12);
  });

  it('on d100 is against 25 + the damage', () => {
    expect(falls(30, { dice: 'd100' })).toBeCloseTo(0.54, 12);
  });

  it('can pass the top of the dice only if rolls are open-ended', () => {
    expect(falls(20)).toBeCloseTo(1, 12);
    expect(falls(20, { openEnded: true })).toBeCloseTo(1 - (1 / 20) * (16 / 20), 9);
    expect(falls(20, { openEnded: true, dice: '4d6' })).toBeCloseTo(1 - 1 / 1296, 7);
  });
});

describe('with d100', () => {
  const options = { dice: 'd100' };

  it('potency, armour and constants count five times over, divisors stay, and a d20 sheet is converted', () => {
    const [ann, orc] = [
      aSwordsman('Ann', 50, { options }),
      aFoe('Orc', 1, { ...MAILED, sheet: { will: 1, wounds: wounds(2) } }),
    ];
    const scene = engaged([ann, orc], [90, 62], { options, plans: [{ target: orc, stance: 'aggressive' }, {}] });
    const { log, now } = take(scene, ann, 'attack', { faces: [65, 52], choices: ['none'] });
    expect(log[0]).toContain('Swords 50 + aggressive stance 5 = attack 120 − defence 65 = impact 55');
    expect(log[1]).toContain('potency 20 + half the impact 27 − armour 15 (Armour) = damage 32; imbalance 11');
    expect(log[2]).toContain('Will 5 = 57, needs 57: stands; stagger 16');
    expect(now(orc).sheet).toMatchObject({ percentile: true, will: 5, wounds: [{ points: 10 }, { points: 32 }] });
  });

  it('a round that began on a d20 keeps its defences, trades, imbalance and tolerance, five times over', () => {
    const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc')];
    const begun = engaged([ann, orc], [8, 12], { plans: [{ target: orc, trade: 1 }, { target: ann }] });
    const struck = take(begun, orc, 'attack', { faces: [13, 13] }).scene;
    const changed = { ...struck, options: { ...struck.options, ...options } };
    expect(take(changed, ann, 'attack', { faces: [70] }).log[0]).toContain(
      'taking time 5 − imbalance 5 − stagger 15 = attack 55 − defence 60',
    );
    expect(take(changed, ann, 'takeWound', { inputs: { points: 5 } }).log[1]).toContain(
      'this round’s total 65 − further wounds 5 = 60, needs 55: stands',
    );
  });

  it('a sheet written for it still plays with a d20, and loses nothing', () => {
    const ann = aSwordsman('Ann', 33, { options, sheet: { will: 12 } });
    const { now } = take(atPeace([ann]), ann, 'takeWound', { inputs: { points: 3 }, faces: [6] });
    expect([stat(ann, 'attack').value, out(now(ann)), stat(now(ann), 'wounds').value]).toEqual(['+6', null, '3']);
    expect([stat(now(ann), 'attack', options).value, stat(now(ann), 'wounds', options).value]).toEqual(['+33', '15']);
  });
});

describe('a Hero Point', () => {
  const lucky = (sheet = {}) => ({ sheet, tracks: { hero: 1 } });

  it('re-rolls a miss, and the new roll stands', () => {
    const { log, now, ann } = blow({ ann: lucky(), faces: [2, 1], choices: ['spend'] });
    expect([log[0], log[1]]).toEqual([
      expect.stringContaining('Spend a Hero Point; Hero 1 → 0'),
      expect.stringContaining('Ann misses Orc'),
    ]);
    expect(now(ann).tracks.hero).toBe(0);
  });

  it('re-rolls Damage Tolerance', () => {
    expect(out(blow({ orc: lucky(), faces: [4, 1, 19] }).orc)).toBeNull();
  });

  it('re-rolls defence without costing the attack', () => {
    const ann = aSwordsman('Ann', 0, lucky());
    const { scene } = take(engaged([ann, aFoe('Orc')], [2, 9]), ann, 'luckyDefence', { faces: [17] });
    expect(footing(scene, ann)).toMatchObject({ defence: 17, spent: false });
    expect(() => take(scene, ann, 'luckyDefence')).toThrow('Ann has no Hero Points.');
  });

  it('re-rolls only the die of a defence, whose modifier still counts', () => {
    const [ann, orc] = [aSwordsman('Ann', 0, lucky()), aFoe('Orc')];
    const scene = engaged([ann, orc], [2, 9], { plans: [{ target: orc, modifier: -4 }, {}] });
    expect(footing(take(scene, ann, 'luckyDefence', { faces: [17] }).scene, ann).defence).toBe(13);
  });

  it('is offered as often as the sheet asks', () => {
    expect(blow({ ann: lucky({ luck: 'grave' }), faces: [2] }).log[0]).not.toContain('Keep the roll');
    const ann = aFighter('Ann', lucky({ luck: 'always' }));
    expect(take(atPeace([ann]), ann, 'check', { faces: [11, 20], choices: ['spend'] }).log[1]).toContain(
      'succeeds by 10',
    );
  });

  it('re-rolls the best opening, for someone who is offered one after every roll', () => {
    const ann = aSwordsman('Ann', 0, lucky({ luck: 'always' }));
    const scene = aFight([ann, aFoe('Orc', 0, { conditions: ['defenceless'] })]);
    const { log } = take(declare(scene, [10]).scene, ann, 'attack', { faces: [1, 19, 1, 20], choices: ['spend'] });
    expect(log[1]).toContain('Orc takes a 4-point wound to the head');
  });

  it('is earned by a heroic deed', () => {
    const ann = aFighter('Ann');
    expect(take(atPeace([ann]), ann, 'heroicDeed').now(ann).tracks.hero).toBe(1);
  });
});
