import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aFight, aFighter, aHero, anOrc, atPeace, expected, fifth, inOrder, SWORD, take } from './support.ts';

function attack(faces, { sheet = {}, foe = {}, inputs = {} } = {}) {
  const [hero, orc] = [aHero(sheet), anOrc(foe)];
  const { now, log, scene } = take(inOrder([hero, orc]), hero, 'attack', { target: orc, inputs, faces });
  return { lost: 40 - now(orc).tracks.hp, log, stillActing: scene.fight.turn === hero.id };
}

function chanceToHit(inputs, ac = 15) {
  const [hero, orc] = [aHero(), anOrc({ ac })];
  const wounded = (play) => play.fighter(orc.id).tracks.hp < 40;
  return expected(inOrder([hero, orc]), hero, 'attack', { target: orc, inputs }, wounded);
}

describe('a modifier', () => {
  it.each([
    [1, '−5'],
    [9, '−1'],
    [11, '+0'],
    [18, '+4'],
  ])('is (score − 10) ÷ 2, rounded down: %i gives %s', (str, value) => {
    const { stats } = fifth.profile(aHero({ str }), atPeace([]).options);
    expect(stats.find(({ id }) => id === 'str_mod').value).toBe(value);
  });
});

describe('initiative', () => {
  const names = (scene) => fifth.fight.order(scene).map(({ name }) => name);

  it('is d20 + Dexterity, and the higher score wins a tie', () => {
    expect(names(aFight([aHero(), anOrc({ dex: 14 })], { faces: [12, 9] }))).toEqual(['Hero', 'Orc']);
    expect(names(aFight([aHero(), anOrc({ dex: 14 })], { faces: [12, 10] }))).toEqual(['Orc', 'Hero']);
  });

  it('is shared by identical monsters, unless the option is off', () => {
    const fighters = [aHero(), ...['Orc 1', 'Orc 2'].map((name) => aFighter(name, { role: 'extra' }))];
    expect(names(aFight(fighters, { faces: [10, 15] }))).toEqual(['Orc 1', 'Orc 2', 'Hero']);
    const apart = aFight(fighters, { options: { shared_initiative: false }, faces: [10, 5, 15] });
    expect(names(apart)).toEqual(['Orc 2', 'Hero', 'Orc 1']);
  });

  it('is rolled once, and a round is 6 seconds', () => {
    const [hero, orc] = [aHero(), anOrc()];
    const { scene, effects } = take(take(inOrder([hero, orc]), hero, 'pass').scene, orc, 'pass');
    expect(scene.fight).toMatchObject({ round: 2, turn: hero.id });
    expect(effects).toEqual([{ kind: 'spend', seconds: 6 }]);
  });
});

describe('an attack', () => {
  it('at +5 against AC 15 hits 0.55', () => expect(chanceToHit({})).toBeCloseTo(0.55, 12));
  it('at +5 against AC 15 hits 0.7975 with advantage', () =>
    expect(chanceToHit({ advantage: true })).toBeCloseTo(0.7975, 12));
  it('keeps the lower die with disadvantage', () =>
    expect(chanceToHit({ disadvantage: true })).toBeCloseTo(0.3025, 12));
  it('rolls one die with both', () =>
    expect(chanceToHit({ advantage: true, disadvantage: true })).toBeCloseTo(0.55, 12));

  it('misses on a natural 1, and hits on a natural 20', () => {
    expect(chanceToHit({}, 2)).toBeCloseTo(0.95, 12);
    expect(chanceToHit({}, 30)).toBeCloseTo(0.05, 12);
  });

  it('explains every number', () => {
    expect(attack([10, 4]).log[0]).toMatchInlineSnapshot(
      `"Hero attacks Orc with Sword (a hit, 7 damage): To hit d20 10 (real dice) + attack bonus 5 = 15, needs 15 (AC): a hit; Slashing damage 1d8+3 [4] 7 (real dice); HP 40 → 33"`,
    );
  });

  it('rolls the damage dice twice on a natural 20, and adds the bonus once', () => {
    expect(attack([20, 4, 6]).lost).toBe(13);
  });

  it('is critical only by the die that is kept', () => {
    expect(attack([20, 12, 4], { inputs: { disadvantage: true } }).lost).toBe(7);
    expect(attack([1, 20, 4, 6], { inputs: { advantage: true } }).lost).toBe(13);
  });

  it('reckons with each of its two types by itself', () => {
    const sheet = { attacks: [{ ...SWORD, extra: '1d6', extra_type: 'fire' }] };
    expect(attack([10, 4, 5], { sheet, foe: { resistances: ['fire'] } }).lost).toBe(7 + 2);
    expect(attack([20, 4, 4, 5, 5], { sheet }).lost).toBe(11 + 10);
    expect(attack([20, 4, 4, 5, 5], { sheet }).log[0]).toMatchInlineSnapshot(
      `"Hero attacks Orc with Sword (a hit, 21 damage): To hit d20 20 (real dice) + attack bonus 5 = 25, needs 15 (AC): a hit; a critical hit, so the damage dice are rolled twice; Slashing damage 1d8+1d8+3 [4 4] 11 (real dice); extra fire damage 1d6+1d6 [5 5] 10 (real dice); 11 + 10 = 21 in all; HP 40 → 19"`,
    );
  });

  it('gives extra damage the attack’s own type, unless it has another', () => {
    const sheet = { attacks: [{ ...SWORD, extra: '1d6' }] };
    expect(attack([10, 4, 5], { sheet, foe: { immunities: ['slashing'] } }).lost).toBe(0);
  });

  it('is unarmed for someone with no attacks', () => {
    const sheet = { attacks: [], str: 14 };
    expect(attack([10], { sheet }).lost).toBe(0);
    expect(attack([11], { sheet }).lost).toBe(3);
    expect(attack([11], { sheet }).log[0]).toMatchInlineSnapshot(
      `"Hero attacks Orc with an unarmed strike (a hit, 3 damage): To hit d20 11 (real dice) + Str 2 + Proficiency bonus 2 = 15, needs 15 (AC): a hit; Bludgeoning damage 3; HP 40 → 37"`,
    );
    expect(attack([20], { sheet, foe: { vulnerabilities: ['bludgeoning'] } }).lost).toBe(6);
  });

  it('ends the turn, unless the sheet allows another', () => {
    expect(attack([2]).stillActing).toBe(false);
    expect(attack([2], { sheet: { attacks_per_turn: 2 } }).stillActing).toBe(true);
  });

  it('takes no turn as a reaction', () => {
    const [hero, orc] = [aHero(), anOrc()];
    const { scene, now } = take(inOrder([orc, hero]), hero, 'extra_attack', { target: orc, faces: [10, 1] });
    expect([now(orc).tracks.hp, scene.fight.turn]).toEqual([36, orc.id]);
  });
});

describe('saves and checks', () => {
  const hero = aHero({ dex: 14, wis: 8, saves: [{ ability: 'wis', bonus: 4 }] });
  const roll = (action, inputs, faces) => take(atPeace([hero]), hero, action, { inputs, faces }).log[0];

  it('a save adds the modifier, or else the bonus that the sheet lists', () => {
    expect(roll('save', { ability: 'dex', dc: 13 }, [11])).toMatchInlineSnapshot(
      `"Hero makes a Dexterity save (saved): Save d20 11 (real dice) + Dex save 2 = 13, needs 13 (DC): saved"`,
    );
    expect(roll('save', { ability: 'wis', dc: 13, disadvantage: true }, [8, 19])).toMatchInlineSnapshot(
      `"Hero makes a Wisdom save (failed): Save 2d20kl1 [8 (19)] 8 (real dice) + Wis save 4 = 12, needs 13 (DC): failed"`,
    );
  });

  it('a check adds proficiency where it is ticked, and a natural 20 is no sure thing', () => {
    expect(roll('check', { ability: 'wis', dc: 20 }, [20])).toMatchInlineSnapshot(
      `"Hero makes a Wisdom check (a failure): d20 20 (real dice) − Wis 1 = 19, needs 20 (DC): a failure"`,
    );
    expect(roll('check', { ability: 'wis', dc: 20, proficient: true }, [19])).toMatchInlineSnapshot(
      `"Hero makes a Wisdom check (a success): d20 19 (real dice) − Wis 1 + Proficiency bonus 2 = 20, needs 20 (DC): a success"`,
    );
  });
});

describe('in a campaign', () => {
  it('has the fifteen conditions, each with a reminder, and carries the credit', () => {
    expect(fifth.info.conditions.filter(({ text }) => text !== '')).toHaveLength(15);
    expect(fifth.reference.credit).toMatch(/System Reference Document 5\.1.*Wizards of the Coast.*Attribution 4\.0/);
  });

  it('rolls a monster’s hit dice as it joins, where the option is on', async () => {
    const gm = await aTable('fifth');
    await gm.run('campaign.setOption', { id: 'rolled_hp', value: true });
    const joining = [{ creatureId: null, name: 'Wolf', count: 1 }];
    await gm.answering('fight.bringIn', { joining }, [[8, 7], 1, 2, 3, 4, 5]);
    expect((await gm.named('Wolf')).tracks[0]).toMatchObject({ value: 17, max: 17 });
  });

  it('keeps the hit points of a monster that has no hit dice', () => {
    const { fighters } = inOrder([aHero(), anOrc()], { rolled_hp: true });
    expect(fighters[1].tracks.hp).toBe(40);
  });

  it('rolls a character who is ready to fight', async () => {
    const gm = await aTable('fifth');
    const from = { way: 'rolled', values: {} };
    await gm.answering('character.create', { role: 'pc', name: 'Wren', from }, Array(6).fill([1, 5, 5, 4]));
    const { sheet, tracks } = await gm.named('Wren');
    expect(sheet).toMatchObject({ str: 14, ac: 12, attacks: [{ name: 'Club', bonus: 4, damage: '1d4+2' }] });
    expect(tracks[0]).toMatchObject({ value: 10, max: 10 });
  });
});
