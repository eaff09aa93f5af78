import { describe, expect, it } from 'vitest';
import {
  aFight,
  aFighter,
  aFoe,
  aSwordsman,
  declare,
  engaged,
  expected,
  footing,
  order,
  run,
  skill,
  take,
  warped,
} from './support.ts';

describe('stances', () => {
  it.each([
    ['aggressive', 'balanced', 9, 11],
    ['cautious', 'balanced', 11, 9],
    ['aggressive', 'aggressive', 8, 12],
    ['aggressive', 'cautious', 10, 10],
  ])(
    '%s, with a %s temperament, turns rolls of 10 into defence %i and attack %i',
    (stance, temperament, defence, attack) => {
      const [ann, orc] = [aSwordsman('Ann', 0, { sheet: { temperament } }), aFoe('Orc', 8)];
      const scene = engaged([ann, orc], [10, 10], { plans: [{ stance, target: orc }, { target: null }] });
      expect(footing(scene, ann).defence).toBe(defence);
      const { log } = take(scene, ann, 'attack', { faces: [10], choices: attack <= 8 ? ['decline'] : [] });
      expect(log[0]).toContain(`= attack ${attack} − defence 18`);
    },
  );

  it('are remembered for the next round, with targets and trades', () => {
    const [ann, orc, imp] = [aSwordsman('Ann'), aFoe('Orc'), aFoe('Imp')];
    let scene = engaged([ann, orc, imp], [10, 10], { plans: [{ stance: 'cautious', target: imp, trade: 2 }, {}, {}] });
    for (const fighter of [ann, orc, imp]) scene = take(scene, fighter, 'pass').scene;
    expect(scene.fight.round).toBe(2);
    expect(take(scene, ann, 'declare', { faces: [10, 10] }).log[0]).toBe(
      'Stances are taken: Ann cautious, at Imp (attack +2, initiative −4); Orc balanced, at nobody; Imp balanced, at nobody',
    );
  });

  it('refuse a fighter as their own target', () => {
    const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc')];
    expect(() => declare(aFight([ann, orc]), [], [{ target: ann }, {}])).toThrow('Ann cannot be their own target.');
  });
});

describe('the defence roll', () => {
  it('is die + weapon skill − armour penalty, and takes the GM’s modifier', () => {
    const [ann, orc] = [aSwordsman('Ann', 6, { kit: ['Full plate'] }), aFoe('Orc')];
    const { log } = declare(aFight([ann, orc]), [12, 3], [{ target: orc, modifier: 2 }, {}]);
    expect(log[1]).toBe(
      'Ann defends at 15: d20 12 (real dice) + Swords 6 − armour penalty 5 (burden 5) + modifier 2 = 15',
    );
  });

  it('uses Combat Maneuvering for someone who cannot parry', () => {
    const skills = [skill('Bows', 9), skill('Combat Maneuvering', 3)];
    const archer = aFighter('Archer', { sheet: { skills }, kit: ['Bow'] });
    const pinned = aFoe('Orc', 9, { sheet: { skills }, conditions: ['noParry'] });
    const scene = engaged([archer, pinned], [10, 10]);
    expect([footing(scene, archer).defence, footing(scene, pinned).defence]).toEqual([13, 13]);
  });

  it('waits, for someone not engaged, until they are attacked', () => {
    const [ann, orc, imp] = [aSwordsman('Ann'), aFoe('Orc'), aFoe('Imp')];
    const scene = engaged([ann, orc, imp], [10, 10], { plans: [{ target: orc }, {}, {}] });
    expect(footing(scene, imp).defence).toBeNull();
    expect(take(scene, ann, 'attack', { target: imp, faces: [14, 9] }).log[0]).toContain('Imp defends at 14');
  });

  it('is made on arrival by someone who joins in mid-round', () => {
    const imp = aFoe('Imp');
    const scene = engaged([aSwordsman('Ann'), aFoe('Orc')], [10, 10]);
    const joined = run({ ...scene, fighters: [...scene.fighters, imp] }, (play) => warped.fight.join(play, imp.id), {
      faces: [4],
    });
    expect(footing(joined.scene, imp).defence).toBe(4);
  });

  it('is 5 lower for each different earlier attacker', () => {
    const [ann, ...pack] = [aSwordsman('Ann'), aFoe('A'), aFoe('B'), aFoe('C')];
    let scene = engaged([ann, ...pack], [19, 20, 20, 20]);
    const met = pack.map((foe) => {
      const done = take(scene, foe, 'attack', { faces: [foe.name === 'A' ? 19 : 9] });
      scene = done.scene;
      return done.log[0].match(/− defence (\d+)/)[1];
    });
    expect(met).toEqual(['19', '14', '9']);
  });

  it.each([
    [{ by: 'half' }, 8],
    [{ by: 'penalty', amount: 3 }, 12],
    [{ by: 'penalty', amount: 12 }, 8],
    [{ by: 'stealth', amount: 9 }, 11],
    [{ by: 'penalty', amount: 0 }, 15],
  ])('of 15, off guard by %o, is %i', (inputs, left) => {
    const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc')];
    const { scene } = take(engaged([ann, orc], [20, 15]), orc, 'offGuard', { inputs });
    expect(take(scene, ann, 'attack', { faces: [8] }).log[0]).toContain(`− defence ${left} =`);
  });

  it('is lowered for a whole side by an ambush, before it is rolled', () => {
    const [ann, orc, imp] = [aSwordsman('Ann'), aFoe('Orc'), aFoe('Imp')];
    const ambushed = take(aFight([ann, orc, imp]), orc, 'offGuard', { inputs: { side: true } }).scene;
    const { scene } = declare(ambushed, [10, 12, 16]);
    expect([ann, orc, imp].map((fighter) => warped.fight.tags(scene, fighter)[0])).toEqual([
      'Defence 10',
      'Defence 6',
      'Defence 8',
    ]);
  });

  it('is whole again, and said to be, once the GM sets a penalty of 0', () => {
    const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc')];
    const caught = take(engaged([ann, orc], [20, 15]), orc, 'offGuard');
    const lifted = take(caught.scene, orc, 'offGuard', { inputs: { by: 'penalty' } });
    expect([caught, lifted].map(({ lines, scene }) => [lines[0].text, warped.fight.tags(scene, orc)[0]])).toEqual([
      ['Orc is caught off guard', 'Defence 8'],
      ['Orc is on guard', 'Defence 15'],
    ]);
  });

  it('is not made by the defenceless, whose defence is 0', () => {
    const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc', 9, { conditions: ['defenceless'] })];
    expect(take(engaged([ann, orc], [10]), ann, 'attack', { faces: [1, 20] }).log[0]).toContain(
      '− defence 0 = impact 1',
    );
  });
});

describe('the order of attacks', () => {
  const [ann, bob, orc, imp] = [aSwordsman('Ann', 2), aSwordsman('Bob', 5), aFoe('Orc'), aFoe('Imp')];
  const orderWith = (annsPlan, faces = [10, 10, 3, 20]) =>
    order(
      engaged([ann, bob, orc, imp], faces, {
        plans: [{ target: orc, ...annsPlan }, { target: orc }, { target: bob }, { target: ann }],
      }),
    );

  it('starts with the lowest defence, whose attackers go in falling initiative', () => {
    expect(orderWith({})).toEqual(['Bob', 'Ann', 'Imp', 'Orc']);
    expect(orderWith({}, [10, 1, 19, 20])).toEqual(['Orc', 'Imp', 'Bob', 'Ann']);
  });

  it('gives 2 initiative for each point of attack given up, and for an aggressive stance', () => {
    expect(orderWith({ trade: -1 })[0]).toBe('Bob');
    expect(orderWith({ trade: -2 })[0]).toBe('Ann');
    expect(orderWith({ trade: -1, stance: 'aggressive' })[0]).toBe('Ann');
  });

  it('sells +1 attack for 2 initiative', () => {
    const plans = [{ target: orc }, { target: orc, trade: 2 }, {}];
    const scene = engaged([ann, bob, orc], [10, 10, 15], { plans });
    expect(order(scene)).toEqual(['Ann', 'Bob', 'Orc']);
    expect(take(scene, bob, 'attack', { faces: [5], choices: [true] }).log[1]).toContain(
      'Swords 5 + taking time 2 = attack 12',
    );
  });

  it('sends those whose target has fallen at another', () => {
    const scene = engaged([ann, bob, orc, imp], [10, 10, 3], { plans: [{ target: orc }, { target: orc }, {}, {}] });
    const felled = take(scene, bob, 'attack', { faces: [1, 1] }).scene;
    expect(warped.fight.tags(felled, ann)).toContain('→ Imp');
  });
});

describe('a scramble', () => {
  const [ann, orc] = [aSwordsman('Ann'), aFoe('Orc')];

  it('gives up the attack for a new defence, which stands even if it is worse', () => {
    const { scene } = take(engaged([ann, orc], [8, 12]), ann, 'scramble', { faces: [3] });
    expect(footing(scene, ann)).toMatchObject({ defence: 3, spent: true });
    expect(() => take(scene, ann, 'scramble')).toThrow('Ann has no attack left to give up this round.');
  });

  it('clears the stagger of a wound, but takes the imbalance', () => {
    const imp = aFoe('Imp');
    const struck = take(engaged([ann, orc, imp], [8, 12, 12]), orc, 'attack', { faces: [13, 11] }).scene;
    expect(footing(struck, ann)).toMatchObject({ stagger: 3, imbalance: 1 });
    expect(footing(take(struck, ann, 'scramble', { faces: [10] }).scene, ann)).toMatchObject({
      defence: 9,
      stagger: 0,
      imbalance: 0,
    });
  });
});

describe('equal fighters on a d20', () => {
  /** The mean of `measure` over the target's 20 defence rolls, as the attacker with this many others before them. */
  function chance(rank, measure, earlier = 0) {
    const [ann, orc] = [aSwordsman('Ann', rank), aFoe('Orc', rank)];
    const each = Array.from({ length: 20 }, (_unused, face) => {
      const scene = structuredClone(engaged([ann, orc], [20, face + 1], { plans: [{ target: orc }, {}] }));
      footing(scene, orc).attackers = Array.from({ length: earlier }, (_also, at) => -1 - at);
      return expected(scene, ann, 'attack', {}, (play) => measure(play, orc));
    });
    return each.reduce((sum, p) => sum + p) / 20;
  }
  const hit = (play, orc) => play.fighter(orc.id).sheet.wounds.length > 0;
  const riposted = (play, orc) => footing(play.scene, orc).ripostes > 0;

  it.each([0, 12])('hit 0.475 of the time and are riposted 0.1375, at skill %i', (rank) => {
    expect(chance(rank, hit)).toBeCloseTo(0.475, 10);
    expect(chance(rank, riposted)).toBeCloseTo(0.1375, 10);
  });

  it('never riposte a third attacker, as the die cannot win by 20', () => {
    expect(chance(3, riposted, 2)).toBe(0);
  });
});

describe('a riposte', () => {
  const [ann, a, b, c] = [aSwordsman('Ann', 5), aFoe('A'), aFoe('B'), aFoe('C')];
  const crowded = engaged([ann, a, b, c], [20, 20, 20, 20], { plans: [{}, ...[a, b, c].map(() => ({ target: ann }))] });

  it('needs a defence 10 above the attack, and is at −5, then −10', () => {
    expect(take(crowded, a, 'attack', { faces: [16] }).log).toHaveLength(1);
    const first = take(crowded, a, 'attack', { faces: [15, 1] });
    expect(first.log[1]).toBe(
      'Ann’s riposte misses A (Sword): d20 1 (real dice) + Swords 5 − riposte 5 = attack 1 − defence 20 = impact −19, needs 1: a miss',
    );
    expect(warped.fight.tags(first.scene, ann)).toContain('No move');
    expect(footing(first.scene, ann).spent).toBe(false);
    expect(take(first.scene, b, 'attack', { faces: [10, 1] }).log[1]).toContain('− riposte 10');
  });

  it('against a third attacker needs a defence roll 20 above the attack', () => {
    const third = [a, b].reduce((scene, foe) => take(scene, foe, 'attack', { faces: [19] }).scene, crowded);
    expect(take(third, c, 'attack', { faces: [6] }).log[0]).toContain('no riposte');
    expect(take(third, c, 'attack', { faces: [5], choices: ['decline'] }).log[0]).toContain(
      'open to a riposte; Let it go',
    );
  });

  it('cannot answer a missile', () => {
    const archer = aFighter('Archer', { role: 'extra', kit: ['Bow'] });
    const scene = engaged([ann, archer], [20, 20], { plans: [{}, { target: ann }] });
    expect(take(scene, archer, 'attack', { faces: [1] }).log[0]).toMatch(/a miss$/);
  });
});
