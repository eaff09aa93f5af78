import { describe, expect, it } from 'vitest';
import { threeLines } from '../../../main/rulesets/three-lines/index.ts';
import { aDuel, aFighter, expected, statOf, take, viewOf } from './support.ts';

const chanceToHurt = ({ scene, ann, bo }, inputs = {}) =>
  expected(scene, ann, 'attack', { target: bo, inputs }, (play) => play.fighter(bo.id).tracks.hp < bo.tracks.hp);

describe('Defence', () => {
  it.each([
    ['Guard, with a shield', { brawn: 14, agility: 16 }, ['Shield'], '14'],
    ['Dodge, where it is the better', { agility: 16 }, ['Leather'], '13'],
    ['half of Dodge in medium armour', { agility: 16 }, ['Mail'], '11'],
    ['no Dodge in heavy armour', { agility: 16 }, ['Plate'], '10'],
    ['an Agility penalty, even in heavy armour', { agility: 8, brawn: 6 }, ['Plate'], '9'],
    ['BCB, half the level', { level: 5 }, [], '12'],
  ])('counts %s', (_rule, sheet, kit, defence) => {
    expect(statOf(aFighter('Bo', { sheet, kit }), 'defence')).toBe(defence);
  });

  it('is reached by d20 + BCB + Brawn, which add to damage too', () => {
    const { log } = aDuel({ ann: { sheet: { level: 2, brawn: 14 } } }).strike([7, 1]);
    expect(log[0]).toBe(
      'Ann hits Bo for 4 HP (Sword): Defence 10; d20 7 (real dice) + BCB 1 + Brawn 2 = 10, needs 10: a hit; ' +
        'damage d8 1 (real dice) + BCB 1 + Brawn 2 = 4; HP 5 → 1',
    );
  });

  it('is attacked with Agility at range', () => {
    expect(chanceToHurt(aDuel({ ann: { kit: ['Bow'], sheet: { brawn: 3, agility: 16 } } }))).toBeCloseTo(0.7);
  });

  it('is easier by 2 for flanking, by 2 against the flat-footed, and by the GM’s modifier', () => {
    expect(chanceToHurt(aDuel())).toBeCloseTo(0.55);
    expect(chanceToHurt(aDuel(), { flanking: true })).toBeCloseTo(0.65);
    expect(chanceToHurt(aDuel(), { flanking: true, flatFooted: true, modifier: 1 })).toBeCloseTo(0.8);
  });

  it('always falls to a natural 20, or to 16 and more on 3d6', () => {
    expect(chanceToHurt(aDuel(), { modifier: -30 })).toBeCloseTo(1 / 20);
    expect(chanceToHurt(aDuel({ options: { dice: 'threeD6' } }), { modifier: -30 })).toBeCloseTo(10 / 216);
  });
});

describe('armour', () => {
  const inScale = { kit: ['Scale'], tracks: { hp: 4 } };

  it('with the flat reduction, makes 7 into 5, and always stops the 1 that passes 4 hit points', () => {
    const { strike } = aDuel({ options: { armour: 'flat' }, bo: inScale });
    const { hp, wounds, log } = strike([15, 7, 1, 1]);
    expect([hp, wounds]).toEqual([0, 20]);
    expect(log[0]).toContain('toward hit points 7 − flat armour 2 (Scale) = 5; HP 4 → 0');
    expect(log[0]).toContain('toward Wounds 1 − armour 2 (Scale) = 0');
  });

  it('by default meets the 3 that pass 4 hit points, and dice of 1 and 1 let 1 Wound through', () => {
    expect(aDuel({ bo: inScale }).strike([15, 7, 1, 1])).toMatchObject({ hp: 0, wounds: 19 });
  });

  it('is not rolled while hit points hold', () => {
    expect(aDuel({ bo: inScale }).strike([15, 4])).toMatchObject({ hp: 0, wounds: 20 });
  });

  it.each([
    ['Mail', 'Spear', 12],
    ['Scale', 'Mace', 12],
    ['Lamellar', 'Sword', 18],
  ])('is maximised with no roll: %s against a %s stops %i', (armour, weapon, stops) => {
    const duel = aDuel({ ann: { kit: [weapon], sheet: { brawn: 34 } }, bo: { kit: [armour], tracks: { hp: 0 } } });
    expect(duel.strike([15, 8]).wounds).toBe(stops);
  });

  it('may be trusted, before damage is rolled, and then hit points are spared', () => {
    expect(aDuel({ bo: inScale }).strike([15, 7, 2, 3], { choices: ['trust'] })).toMatchObject({ hp: 4, wounds: 18 });
  });

  it('is trusted by default only where it is sure to hold, unless the sheet says otherwise', () => {
    const speared = (sheet) => aDuel({ ann: { kit: ['Spear'] }, bo: { kit: ['Mail'], sheet } }).strike([15, 3]).hp;
    expect([speared({}), speared({ trust: 'never' })]).toEqual([5, 2]);
    expect(aDuel({ bo: { ...inScale, sheet: { trust: 'always' } } }).strike([15, 3, 6, 6]).hp).toBe(4);
  });

  it.each([
    ['Leather', 'd4'],
    ['Scale', 'd8'],
    ['Plate', 'd12'],
  ])('as one die meets every hit: %s rolls a %s', (armour, die) => {
    const { hp, log } = aDuel({ options: { armour: 'die' }, bo: { kit: [armour] } }).strike([15, 5, 2]);
    expect(hp).toBe(2);
    expect(log[0]).toContain(`armour ${die} 2`);
  });

  it('as one die is trusted where the sheet says always', () => {
    const { strike } = aDuel({ options: { armour: 'die' }, bo: { kit: ['Scale'], sheet: { trust: 'always' } } });
    const { hp, wounds, log } = strike([15, 5, 2]);
    expect([hp, wounds]).toEqual([5, 17]);
    expect(log[0]).toContain('(no loss of hit points: the armour is trusted)');
  });

  it('is ignored by a magic weapon under that option, unless it is magic too', () => {
    const ann = { kit: ['Runed sword'] };
    const options = { magicIgnores: true };
    const elven = { name: 'Elven coat', kind: 'armour', values: { weight: 'light', best: 'nothing', magic: true } };
    expect(aDuel({ ann, bo: inScale, options }).strike([15, 7]).wounds).toBe(17);
    expect(aDuel({ ann, bo: inScale }).strike([15, 7, 3, 3]).wounds).toBe(20);
    expect(aDuel({ ann, bo: { kit: [elven] }, options }).strike([15, 7, 2]).wounds).toBe(20);
  });

  it('takes a space off a speed of 7 for each category', () => {
    const speeds = [[], ['Leather'], ['Mail'], ['Plate']].map((kit) => statOf(aFighter('Bo', { kit }), 'speed'));
    expect(speeds).toEqual(['7', '6', '5', '4']);
  });

  it('of medium weight does not slow Brawn 15, under that option', () => {
    const speed = (brawn, armour, brawnWaives) =>
      statOf(aFighter('Bo', { kit: [armour], sheet: { brawn } }), 'speed', { brawnWaives });
    expect([speed(15, 'Mail', true), speed(14, 'Mail', true), speed(15, 'Mail', false)]).toEqual(['6', '5', '5']);
    expect(speed(18, 'Plate', true)).toBe('4');
  });
});

describe('what skips hit points', () => {
  const sturdy = { ann: { kit: ['Great axe'] }, bo: { sheet: { extraHp: 15 } } };

  it('a surprise critical for 9 takes 9 Wounds; without surprise it leaves 11 of 20 hit points', () => {
    expect(aDuel(sturdy).strike([20, 9], { inputs: { manner: 'surprise' } })).toMatchObject({ hp: 20, wounds: 11 });
    expect(aDuel(sturdy).strike([20, 9])).toMatchObject({ hp: 11, wounds: 20 });
    expect(aDuel(sturdy).strike([19, 9], { inputs: { manner: 'surprise' } })).toMatchObject({ hp: 11, wounds: 20 });
  });

  it('any critical does, under that option', () => {
    expect(aDuel({ ...sturdy, options: { criticals: 'always' } }).strike([20, 9])).toMatchObject({
      hp: 20,
      wounds: 11,
    });
  });

  it('a mortal wound does, but meets armour', () => {
    const { strike } = aDuel({ bo: { kit: ['Leather'] } });
    expect(strike([12, 8, 3], { inputs: { manner: 'mortal' } })).toMatchObject({ hp: 5, wounds: 15 });
  });

  it('poison does, and skips armour too', () => {
    const { scene, bo } = aDuel({ bo: { kit: ['Plate'] } });
    const { now } = take(scene, bo, 'take-damage', { inputs: { type: 'poison' }, faces: [4] });
    expect(now(bo).tracks).toMatchObject({ hp: 5, wounds: 16 });
  });

  it('a weapon’s poison works only on a failed Fortitude save', () => {
    const dagger = threeLines.info.gear.find(({ name }) => name === 'Dagger');
    const { strike } = aDuel({
      ann: { kit: [{ ...dagger, equipped: true, values: { ...dagger.values, poison: '6' } }] },
    });
    expect(strike([15, 1, 10])).toMatchObject({ hp: 4, wounds: 20 });
    expect(strike([15, 1, 9, 6])).toMatchObject({ hp: 4, wounds: 14 });
  });

  it('a coup de grâce does, with no roll to hit, and kills if it leaves no Wounds', () => {
    const coup = (tracks) => aDuel({ bo: { tracks, conditions: ['helpless'] } }).strike([6], { action: 'coup' });
    expect(coup({})).toMatchObject({ hp: 5, wounds: 14 });
    expect(coup({ wounds: 6 }).log).toContain('Bo dies');
  });

  it('a coup de grâce needs a helpless foe, unless the GM allows it', () => {
    expect(() => aDuel().strike([6], { action: 'coup' })).toThrow('No foe is helpless or down.');
    expect(aDuel().strike([6], { action: 'coup', choices: [true] }).wounds).toBe(14);
  });
});

describe('Wounds', () => {
  it('are Health + Hardiness, and all that a minion has', () => {
    const minion = aFighter('Bo', { sheet: { minion: true, health: 4, hardiness: 3 } });
    expect(minion.tracks).toMatchObject({ hp: 0, wounds: 7 });
  });

  it('at 0 leave a character on Death’s Doormat', () => {
    const { log } = aDuel({ bo: { tracks: { hp: 0, wounds: 3 } } }).strike([15, 5]);
    expect(log).toContain('Bo is down, on Death’s Doormat');
  });
});

describe('the sabre rule', () => {
  const options = { criticals: 'sabre' };
  const ann = { kit: ['Sun sabre'], sheet: { brawn: 18 } };

  it('makes Wounds Health + level, and a minion’s only Health', () => {
    const wounds = (minion) => aFighter('Bo', { options, sheet: { health: 13, level: 3, minion } }).tracks.wounds;
    expect([wounds(false), wounds(true)]).toEqual([16, 13]);
  });

  it('adds no Brawn, and sends half of a critical to Wounds', () => {
    const { strike } = aDuel({ options, ann, bo: { sheet: { extraHp: 15 } } });
    expect(strike([19, 4, 5])).toMatchObject({ hp: 11, wounds: 11 });
    expect(strike([20, 4, 5])).toMatchObject({ hp: 15, wounds: 7 });
  });

  it('rolls no damage against a minion, and takes the maximum', () => {
    expect(aDuel({ options, ann, bo: { sheet: { minion: true, health: 18 } } }).strike([15]).wounds).toBe(2);
  });

  it('leaves a sabre an ordinary weapon when it is off', () => {
    expect(aDuel({ ann, bo: { sheet: { extraHp: 15 } } }).strike([20, 4, 5])).toMatchObject({ hp: 7, wounds: 20 });
  });
});

describe('separate dice', () => {
  const options = { hitPoints: 'separate' };
  const duel = () => aDuel({ options, bo: { sheet: { level: 3 } }, hitDice: [4, 3, 5, 2] });
  const left = ({ scene }) =>
    viewOf(scene.fighters[1], options)
      .displays.find(({ kind }) => kind === 'pool')
      .dice.flatMap(({ face, spent }) => (spent ? [] : face))
      .sort();

  it('are lost only to greater damage: a blow of 4 removes a 3, and not a 5', () => {
    expect(left(duel().strike([15, 4], { choices: ['5'] }))).toEqual([2, 3, 5]);
    expect(left(duel().strike([15, 4], { choices: ['3'] }))).toEqual([2, 5]);
  });

  it('hold on a tie', () => {
    expect(left(duel().strike([15, 3], { choices: ['3'] }))).toEqual([2, 3, 5]);
  });

  it('give up the lowest by default when none can hold, and pass nothing on', () => {
    const struck = duel().strike([15, 8]);
    expect([left(struck), struck.wounds]).toEqual([[3, 5], 20]);
  });

  it('leave a character on Death’s Doormat when the last is lost', () => {
    expect(aDuel({ options, hitDice: [4, 2] }).strike([15, 3]).log).toContain('Bo is down, on Death’s Doormat');
  });
});
