import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aFight, aFoe, aHero, expected, favoured, game, held, plain, take } from './support.ts';

function attack(hero, faces, choices = [], foe = aFoe({ constitution: 7 })) {
  const { now, log, scene } = take(aFight([hero, foe]), hero, 'attack', { target: foe, faces, choices });
  return { hero: now(hero), foe: now(foe), damage: foe.tracks.hp - now(foe).tracks.hp, line: plain(log[0]), scene };
}

describe('an attack', () => {
  it('does 35/36 on average against AC 7', () => {
    const [hero, target] = [aHero({}, ['Sword']), aFoe()];
    const damage = (play) => 5 - play.fighter(target.id).tracks.hp;
    expect(expected(aFight([hero, target]), hero, 'attack', { target }, damage)).toBeCloseTo(35 / 36, 12);
  });

  it('does 2d6 less AC, and never less than nothing', () => {
    expect(attack(aHero({}, ['Sword']), [4, 6]).line).toBe('Hero hits Foe for 3: 2d6 [4 6] 10 − AC 7 = 3; HP 7 → 4');
    expect(attack(aHero({}, ['Sword']), [1, 2])).toMatchObject({
      damage: 0,
      line: 'Hero does Foe no harm: 2d6 [1 2] 3 − AC 7 = −4',
    });
  });

  it('meets armour, of which some adds hit points', () => {
    const { damage, foe } = attack(aHero(), [6, 6], [], aFoe({}, ['Plate', 'Shield']));
    expect([damage, foe.tracks.hp]).toEqual([3, 4]);
  });

  it('is refused to the afraid', () => {
    expect(() => attack(aHero({}, ['Sword'], { conditions: ['afraid'] }), [])).toThrow('Hero is too afraid to attack.');
  });
});

describe('the order of blows', () => {
  const first = (hero, foe) => (game.fight.next(aFight([hero, foe])).turn === hero.id ? 'hero' : 'foe');

  it('goes by reach', () => {
    expect(first(aHero({ constitution: 9 }, ['Sword']), aFoe({}, ['Spear']))).toBe('foe');
    expect(first(aHero(), aFoe({}, ['Dagger']))).toBe('foe');
    expect(first(aHero({}, ['Bow']), aFoe({}, ['Spear']))).toBe('hero');
  });

  it('favours Constitution 6 when reach is equal, and then the party', () => {
    expect(first(aHero({}, ['Sword']), aFoe({ constitution: 6 }, ['Sword']))).toBe('foe');
    expect(first(aHero({ constitution: 6 }, ['Sword']), aFoe({ constitution: 8 }, ['Sword']))).toBe('hero');
  });
});

describe('Strength', () => {
  it('5 with a heavy weapon re-rolls the 1 of a 1 and a 4', () => {
    const { damage, line } = attack(aHero({ strength: 5 }, ['Great axe']), [1, 4, 6]);
    expect(damage).toBe(3);
    expect(line).toContain('5 is within Strength 5, so the heavy weapon re-rolls the 1; d6 6 + other die 4 − AC 7 = 3');
  });

  it('keeps the GM’s modifier through a re-roll', () => {
    const [hero, foe] = [aHero({}, ['Great axe']), aFoe()];
    const { log } = take(aFight([hero, foe]), hero, 'attack', { inputs: { modifier: 1 }, faces: [1, 4, 6] });
    expect(plain(log[0])).toContain('d6 6 + other die 4 + modifier 1 − AC 7 = 4; HP 5 → 1');
  });

  it('gives no re-roll above the score, or with another weapon', () => {
    expect(attack(aHero({ strength: 5 }, ['Great axe']), [2, 4]).damage).toBe(0);
    expect(attack(aHero({ strength: 5 }, ['Sword']), [1, 4]).damage).toBe(0);
  });

  it('leaves the re-roll to the player when there is damage to lose', () => {
    const strong = aHero({ strength: 8 }, ['Great axe']);
    expect(attack(strong, [3, 5], ['keep']).damage).toBe(1);
    expect(attack(strong, [3, 5, 1], ['reroll']).damage).toBe(0);
  });

  it.each([
    [7, [3, 3], 'Down'],
    [7, [3, 4], 'Dead'],
    [6, [], 'Dead'],
  ])('%i at 0 HP, with a save against death of %j, is %s', (strength, save, word) => {
    const { foe, scene } = attack(aHero(), [6, 6, ...save], [], aFoe({ strength }));
    expect(game.out(foe, scene.options)).toBe(word);
  });
});

describe('Dexterity', () => {
  it.each([
    [[2, 3], 3],
    [[3, 3], 1],
  ])('6, aiming with %j, makes a shot of 8 do %i', (faces, damage) => {
    const [archer, foe] = [aHero({ dexterity: 6 }, ['Bow']), aFoe()];
    const aimed = take(aFight([archer, foe]), archer, 'aim', { faces }).scene;
    expect(game.fight.next(aimed).turn).toBe(foe.id);
    const waited = take(aimed, foe, 'attack', { faces: [1, 1] }).scene;
    const { now } = take(waited, archer, 'attack', { faces: [4, 4] });
    expect(5 - now(foe).tracks.hp).toBe(damage);
    expect(held(now(archer))).toEqual([]);
  });

  it('turns a light weapon’s roll under it into +1 AC, until the next turn', () => {
    const { hero, foe, scene } = attack(aHero({ dexterity: 6 }, ['Dagger']), [2, 3]);
    expect(held(hero)).toEqual(['guarding']);
    const struck = take(scene, foe, 'attack', { faces: [4, 5] }).now(hero);
    expect([struck.tracks.hp, held(struck)]).toEqual([4, []]);
  });

  it('gives no guard for a roll that equals it', () => {
    expect(held(attack(aHero({ dexterity: 6 }, ['Dagger']), [3, 3]).hero)).toEqual([]);
  });

  it('leaves the guard to the player when there is damage to lose', () => {
    const nimble = aHero({ dexterity: 9 }, ['Dagger']);
    expect(attack(nimble, [4, 4], ['strike'])).toMatchObject({ damage: 1, hero: { conditions: [] } });
    expect(attack(nimble, [4, 4], ['guard'])).toMatchObject({ damage: 0, hero: { conditions: [{ id: 'guarding' }] } });
  });
});

describe('Constitution', () => {
  it.each([
    [6, true, 1],
    [7, false, 1],
    [7, true, 2],
    [9, false, 2],
    [9, true, 3],
  ])('%i (favoured weapon: %s) attacks %i times', (constitution, isFavoured, times) => {
    const hero = aHero({ constitution }, [isFavoured ? favoured('Sword') : 'Sword']);
    let scene = aFight([hero, aFoe()]);
    let made = 0;
    for (; made < 9 && game.fight.next(scene).turn === hero.id; made++)
      ({ scene } = take(scene, hero, 'attack', { faces: [1, 1] }));
    expect(made).toBe(times);
  });

  it('8 gives +1 AC', () => {
    expect(attack(aHero({}, ['Sword']), [5, 5], [], aFoe({ constitution: 8 })).damage).toBe(2);
  });
});

it('typed healing reaches the living, and not the dead', async () => {
  const gm = await aTable('two-d6-under');
  const [dead, hurt] = [(await gm.named('Casimir Voss')).id, (await gm.named('Hedda Stroud')).id];
  await gm.run('roster.hurt', { ids: [dead, hurt], amount: 6 });
  await gm.run('roster.heal', { ids: [dead, hurt], amount: 2 });
  const hp = async (id) => (await gm.run('character.view', { id })).character.tracks[0].value;
  expect([await hp(dead), await hp(hurt)]).toEqual([0, 5]);
});
