import { describe, expect, it } from 'vitest';
import { minimalD6 } from '../../../main/rulesets/minimal-d6/index.ts';
import { rulesOf } from '../../support/rules.ts';

const { aFighter, aFight, take, expected } = rulesOf(minimalD6);
const pikeman = (more = {}) => aFighter('Pike', { sheet: { hp: 6 }, kit: ['Spear'], ...more });
const foe = (more = {}) => aFighter('Orc', { role: 'extra', sheet: { hp: 5 }, ...more });

/** The attacker is a Warrior and the target is unarmed, so that there is never a tie. */
function strike(attacker, target, script) {
  return take(aFight([attacker, target]), attacker, 'attack', script);
}

describe('an attack', () => {
  it('is a d6 less armour, and the log shows the sum', () => {
    const target = foe({ sheet: { hp: 7 }, kit: ['Shield'] });
    expect(strike(pikeman(), target, { faces: [5] }).log[0]).toBe(
      'Pike hits Orc for 3 (Spear): d6 5 (real dice) − armour 2 (shield, Warrior) = 3; HP 7 → 4',
    );
  });

  it.each([
    [0, 3.5],
    [1, 2.5],
    [2, 5 / 3],
    [3, 1],
  ])('against armour %i deals %d on average', (hide, mean) => {
    const [attacker, target] = [pikeman(), foe({ sheet: { hp: 5, hide }, tracks: { hp: 50 } })];
    const lost = (play) => 50 - play.fighter(target.id).tracks.hp;
    expect(expected(aFight([attacker, target]), attacker, 'attack', {}, lost)).toBeCloseTo(mean, 12);
  });

  it('never heals', () => {
    const { log } = strike(pikeman(), foe({ sheet: { hp: 5, hide: 3 } }), { faces: [1] });
    expect(log[0]).toBe('Pike fails to hurt Orc (Spear): d6 1 (real dice) − armour 3 (natural 3) = 0 (at least 0)');
  });

  it.each([
    ['Shovel', 2],
    ['unarmed', 3],
  ])('with %s leaves 5 HP at %i on a 4', (weapon, hp) => {
    const target = foe();
    const { now } = strike(pikeman({ kit: ['Shovel'] }), target, { faces: [4], inputs: { weapon } });
    expect(now(target).tracks.hp).toBe(hp);
  });

  it('takes the GM’s modifier', () => {
    expect(strike(pikeman(), foe(), { faces: [2], inputs: { modifier: 2 } }).log[0]).toContain(
      '+ modifier 2 − armour 0 = 4',
    );
  });

  it('with a heavy weapon re-rolls a 1, and the new roll stands', () => {
    const target = foe();
    expect(strike(pikeman({ kit: ['Halberd'] }), target, { faces: [1, 1] }).now(target).tracks.hp).toBe(4);
    expect(strike(pikeman({ kit: ['Halberd'] }), target, { faces: [2] }).now(target).tracks.hp).toBe(3);
  });

  it('with a heavy weapon and Strong may re-roll a 2', () => {
    const [strong, target] = [pikeman({ sheet: { hp: 4, specials: ['strong'] }, kit: ['Halberd'] }), foe()];
    expect(strike(strong, target, { faces: [2, 4], choices: ['again'] }).now(target).tracks.hp).toBe(1);
    expect(strike(strong, target, { faces: [2], choices: ['keep'] }).now(target).tracks.hp).toBe(3);
  });

  it('by a sleeper is refused with the reason, unless the GM allows it', () => {
    const [sleeper, orc] = [pikeman({ conditions: ['asleep'] }), foe()];
    const scene = aFight([sleeper, aFighter('Ana', { kit: ['Sword'] }), orc]);
    expect(() => take(scene, sleeper, 'attack', { faces: [4] })).toThrow('Pike is asleep.');
    expect(take(scene, sleeper, 'attack', { faces: [4], choices: [true] }).now(orc).tracks.hp).toBe(1);
  });

  it('out of turn is refused, unless the GM allows it', () => {
    const [first, second] = [pikeman(), foe({ kit: ['Dagger'] })];
    const scene = aFight([first, second]);
    expect(() => take(scene, second, 'attack', { faces: [4] })).toThrow('It is not Orc’s turn.');
    expect(take(scene, second, 'attack', { faces: [4], choices: [true] }).now(first).tracks.hp).toBe(3);
  });
});

describe('armour', () => {
  const armourAgainst = (target, script = {}) =>
    -strike(pikeman({ role: 'npc', side: 'foes', sheet: { hp: 20 } }), target, {
      faces: [1],
      ...script,
    }).lines[0].steps.find((step) => step.label === 'armour').by;
  const knight = { sheet: { hp: 10, hide: 2 }, kit: ['Shield', 'Heavy armour'] };

  it('stops at 3 on player characters, and on nobody else', () => {
    expect(armourAgainst(aFighter('Knight', knight))).toBe(3);
    expect(armourAgainst(aFighter('Knight', { ...knight, role: 'npc', side: 'party' }))).toBe(5);
  });

  it('goes past 3 for a rider, a giant, or a ward that applies', () => {
    expect(armourAgainst(aFighter('Knight', { ...knight, conditions: ['mounted'] }))).toBe(4);
    expect(armourAgainst(aFighter('Knight', { ...knight, sheet: { ...knight.sheet, giant: true } }))).toBe(4);
    const warded = aFighter('Knight', {
      ...knight,
      kit: [{ name: 'Aegis', kind: 'shield', values: { ward: 'fire' } }],
    });
    expect(armourAgainst(warded, { choices: ['yes'] })).toBe(4);
    expect(armourAgainst(warded, { choices: ['no'] })).toBe(3);
  });
});

describe('the order of blows', () => {
  const names = (scene) => minimalD6.fight.order(scene).map(({ name }) => name);

  it('is spear, sword, dagger', () => {
    const fighters = [
      aFighter('dagger', { kit: ['Dagger'] }),
      foe({ kit: ['Sword'] }),
      aFighter('spear', { kit: ['Spear'] }),
    ];
    expect(names(aFight(fighters))).toEqual(['spear', 'Orc', 'dagger']);
  });

  it('counts a Warrior’s weapon one step longer, and gives a tie to a d6 for each side', () => {
    const fighters = [aFighter('Warrior', { sheet: { hp: 6 }, kit: ['Sword'] }), foe({ kit: ['Spear'] })];
    expect(names(aFight(fighters, { faces: [2, 5] }))).toEqual(['Orc', 'Warrior']);
    expect(names(aFight(fighters, { faces: [4, 4, 1] }))).toEqual(['Warrior', 'Orc']);
  });

  it('gives a Champion two attacks, then ends the round and spends its time', () => {
    const [champion, target] = [pikeman({ sheet: { hp: 10 } }), foe()];
    const once = take(aFight([champion, target]), champion, 'attack', { faces: [1] }).scene;
    expect(minimalD6.fight.next(once)).toMatchObject({ turn: champion.id, phase: 'Attack 2 of 2' });
    const twice = take(once, champion, 'attack', { faces: [1] }).scene;
    const { scene, effects } = take(twice, target, 'pass');
    expect(scene.fight).toMatchObject({ round: 2, turn: champion.id });
    expect(effects).toEqual([{ kind: 'spend', seconds: 10 }]);
  });
});

describe('a parry', () => {
  it('makes the roll a 1, shields until the next turn, and then strikes at +1', () => {
    const [fencer, orc] = [
      aFighter('Fencer', { sheet: { hp: 5, specials: ['parry'] }, kit: ['Rapier'] }),
      foe({ kit: ['Dagger'] }),
    ];
    const parried = take(aFight([fencer, orc]), fencer, 'attack', { faces: [3], choices: ['parry'] });
    expect(parried.now(orc).tracks.hp).toBe(4);
    const answered = take(parried.scene, orc, 'attack', { faces: [3] });
    expect(answered.log[0]).toContain('− armour 1 (parry) = 2');
    const again = take(answered.scene, fencer, 'attack', { faces: [2], choices: ['strike'] });
    expect(again.log[0]).toContain('+ after a parry 1 − armour 0 = 3');
    expect(again.now(fencer).conditions).toEqual([]);
  });
});

describe('the death roll', () => {
  const killer = pikeman({ role: 'extra' });
  const victim = (more) => aFighter('Ana', { sheet: { hp: 1 }, ...more });
  const survival = (ana, options) =>
    expected(aFight([killer, ana], { options }), killer, 'attack', {}, (play) => play.fighter(ana.id).tracks.hp);

  it('succeeds 1 time in 6, and 11 in 36 when blessed', () => {
    expect(survival(victim())).toBeCloseTo(1 / 6, 12);
    expect(survival(victim({ conditions: ['blessed'] }))).toBeCloseTo(11 / 36, 12);
  });

  it('can be allowed only with help, and then on one die', () => {
    expect(survival(victim(), { deathRoll: 'helped' })).toBe(0);
    expect(survival(victim({ conditions: ['blessed'] }), { deathRoll: 'helped' })).toBeCloseTo(1 / 6, 12);
  });

  it('gains a die from a comrade’s Heal, which costs an SP', () => {
    const [ana, healer] = [victim(), aFighter('Healer', { sheet: { sp: 2, spells: ['heal'] } })];
    const script = { target: ana, faces: [3, 2, 6], choices: [String(healer.id)] };
    const { now } = take(aFight([killer, ana, healer]), killer, 'attack', script);
    expect([now(ana).tracks.hp, now(healer).tracks.sp]).toEqual([1, 1]);
  });

  it('is not for a fight’s extras, who just fall', () => {
    expect(strike(pikeman(), foe(), { faces: [6] }).log[1]).toBe('Orc falls');
  });
});
