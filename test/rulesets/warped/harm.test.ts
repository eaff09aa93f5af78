import { describe, expect, it } from 'vitest';
import {
  aFighter,
  aFoe,
  armour,
  aSwordsman,
  atPeace,
  declare,
  engaged,
  expected,
  footing,
  out,
  points,
  skill,
  stat,
  take,
  warped,
  wounds,
} from './support.ts';

/** Ann, at Swords 10, is about to strike an orc whose defence is 13, whatever his armour. */
function blow({ orc: more = {}, ann: own = {}, options, ...how }) {
  const [ann, orc, imp] = [aSwordsman('Ann', 10, own), aFoe('Orc', 0, more), aFoe('Imp')];
  const begun = engaged([ann, orc, imp], [20, 13], { options, plans: [{ target: orc }, {}, {}] });
  const bare = { ...begun, fight: structuredClone(begun.fight) };
  footing(bare, orc).defence = 13;
  const done = take(bare, ann, 'attack', how);
  return { ...done, ann, orc: done.now(orc) };
}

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

  it('a sheet written for it still plays with a d20, and loses nothing', () => {
    const ann = aSwordsman('Ann', 33, { options, sheet: { will: 12 } });
    const { now } = take(atPeace([ann]), ann, 'takeWound', { inputs: { points: 3 }, faces: [6] });
    expect([stat(ann, 'attack').value, out(now(ann)), stat(now(ann), 'wounds').value]).toEqual(['+6', null, '3']);
    expect([stat(now(ann), 'attack', options).value, stat(now(ann), 'wounds', options).value]).toEqual(['+33', '15']);
  });
});

describe('armour', () => {
  const penalty = (kit, sheet, options) =>
    stat(aFighter('Ann', { kit, sheet }), 'armour', options).because.match(/penalty (\d+)/)[1];

  it('of full plate has a penalty of 5, or 0 with Strength +5 or armour skill 20', () => {
    expect(penalty(['Full plate'])).toBe('5');
    expect(penalty(['Full plate'], { strength: 5 })).toBe('0');
    expect(penalty(['Full plate'], { skills: [skill('Plate armour', 20)] })).toBe('0');
    expect(penalty(['Full plate'], { skills: [skill('Plate armour', 7)], strength: 1 })).toBe('3');
    expect(penalty(['Full plate'], {}, { dice: 'd100' })).toBe('25');
  });

  it('in several pieces counts as the highest weight and the sum of the coverage', () => {
    expect(penalty(['Breastplate', 'Helm', 'Greaves'])).toBe('4');
  });

  it('that is flexible counts half its coverage in the penalty, and half its weight against crushing', () => {
    expect([penalty([armour(4, 4)]), penalty([armour(4, 4, { flexible: true })])]).toEqual(['4', '3']);
    const orc = { kit: [armour(5, 0, { flexible: true })] };
    expect(blow({ orc, faces: [4] }).log[1]).toContain('armour 5');
    expect(blow({ orc, inputs: { weapon: 'Unarmed' }, faces: [14] }).log[1]).toContain(
      'armour 2 (Armour, halved against crushing)',
    );
  });

  it('is ignored by a called shot, at a penalty of its coverage', () => {
    const { log } = blow({ orc: { kit: ['Full plate'] }, inputs: { manner: 'gap' }, faces: [9, 20] });
    expect(log[0]).toContain('− called shot 5 (coverage) = attack 14');
    expect(log[1]).toContain('(no armour: a called shot) = damage 4');
  });

  it('caps Combat Maneuvering at the skill in it, while it is worn', () => {
    const sheet = { strength: 5, skills: [skill('Combat Maneuvering', 7), skill('Plate armour', 2)] };
    expect([[], ['Full plate']].map((kit) => stat(aFighter('Ann', { kit, sheet }), 'defence').value)).toEqual([
      '+7',
      '+2',
    ]);
  });
});

describe('hit locations', () => {
  const options = { locations: true };
  const struck = (form, face, more = {}) =>
    blow({ orc: { sheet: { form } }, options: { ...options, ...more }, faces: [face, 4, 20] }).orc.sheet.wounds[0]
      .location;
  const column = (form) => Array.from({ length: 20 }, (_unused, at) => struck(form, at + 1));
  const spread = (...runs) => runs.flatMap(([place, count]) => Array(count).fill(place));

  it('follow the table for each body form', () => {
    const human = spread(
      ['right calf', 1],
      ['left calf', 1],
      ['right thigh', 2],
      ['left thigh', 2],
      ['abdomen', 4],
      ['chest', 4],
      ['left arm', 2],
      ['right arm', 2],
      ['head', 1],
      ['face or neck', 1],
    );
    const beast = spread(
      ['right leg', 1],
      ['left leg', 1],
      ['right thigh', 4],
      ['left thigh', 2],
      ['torso', 8],
      ['neck', 1],
      ['head', 2],
      ['face', 1],
    );
    const bird = spread(
      ['right leg', 1],
      ['left leg', 1],
      ['torso', 5],
      ['tail', 1],
      ['right wing', 6],
      ['left wing', 5],
      ['head', 1],
    );
    expect(['human', 'angelic', 'quadruped', 'draconic', 'avian'].map(column)).toEqual([
      human,
      human,
      beast,
      beast,
      bird,
    ]);
  });

  it('can be edited, and survive a table that is emptied', () => {
    expect(
      struck('angelic', 12, {
        bodyForms: [
          { from: 11, angelic: ' Halo' },
          { from: 1, angelic: 'foot' },
        ],
      }),
    ).toBe('halo');
    expect(struck('angelic', 12, { bodyForms: [] })).toBe('');
  });

  it('meet only the armour that is worn there', () => {
    const orc = { kit: ['Helm'] };
    expect(blow({ orc, options, faces: [19, 4, 20] }).log[1]).toContain('armour 3 (Helm) = damage 1');
    expect(blow({ orc, options, faces: [12, 4, 20] }).log[1]).toContain('(no armour: none on the chest) = damage 4');
  });

  it('cost 2, or what the GM sets, to aim away from the best opening', () => {
    const aimed = (aim) => blow({ options, inputs: { elsewhere: true }, faces: [12, 10, 20], choices: [aim] }).log;
    expect(aimed({ location: 'head' })[0]).toContain('− aiming elsewhere 2 (head) = attack 18');
    expect(aimed({ location: 'head', penalty: 4 })[1]).toContain('a 5-point wound to the head');
    expect(aimed({ location: 'chest' })[0]).toContain('Swords 10 = attack 20');
  });

  it.each(['human', 'angelic', 'quadruped', 'draconic', 'avian'])(
    'are all drawn on the %s figure, with each wound marked',
    (form) => {
      const places = [...new Set(column(form)), 'horn'];
      const ann = aFighter('Ann', {
        sheet: { form, wounds: wounds(...places.map((place) => [3, place]), [7, 'head']) },
      });
      const { parts } = warped.profile(ann, atPeace([]).options).displays[0];
      expect(
        parts
          .filter(({ marks }) => marks.length > 0)
          .map(({ label }) => label)
          .sort(),
      ).toEqual(places.sort());
      expect(parts.find(({ label }) => label === 'head').marks).toEqual(['3', '7']);
    },
  );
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

  it('is offered as often as the sheet asks', () => {
    expect(blow({ ann: lucky({ luck: 'grave' }), faces: [2] }).log[0]).not.toContain('Keep the roll');
    const ann = aFighter('Ann', lucky({ luck: 'always' }));
    expect(take(atPeace([ann]), ann, 'check', { faces: [11, 20], choices: ['spend'] }).log[1]).toContain(
      'succeeds by 10',
    );
  });

  it('is earned by a heroic deed', () => {
    const ann = aFighter('Ann');
    expect(take(atPeace([ann]), ann, 'heroicDeed').now(ann).tracks.hero).toBe(1);
  });
});
