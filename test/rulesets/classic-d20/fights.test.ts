import { describe, expect, it } from 'vitest';
import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { classicRules, held } from './support.ts';

const { aHero, aMonster, aFight, atPeace, partyFirst, foesFirst, take, expected, stat } = classicRules('classic-d20');
const attack = (name, damage, more) => ({ name, damage, count: 1, instead: false, ...more });

describe('an attack', () => {
  function chanceToHit(bonus, ac, options) {
    const attacker = aMonster({ states_attack: true, stated_attack: bonus });
    const target = aMonster({ stated_ac: ac }, { side: 'party' });
    const scene = foesFirst([target, attacker], options);
    return expected(scene, attacker, 'monster_attack', { target }, (play) => play.fighter(target.id).tracks.hp < 20);
  }

  it('must reach the AC: +1 against AC 15 hits 7 times in 20', () => expect(chanceToHit(1, 15)).toBeCloseTo(7 / 20));
  it('hits on a natural 20: +0 against AC 25 hits 1 in 20', () => expect(chanceToHit(0, 25)).toBeCloseTo(1 / 20));
  it('misses on a natural 1', () => expect(chanceToHit(12, 10)).toBeCloseTo(19 / 20));
  it('has the same odds with descending AC', () =>
    expect(chanceToHit(1, 15, { ac_style: 'descending' })).toBeCloseTo(7 / 20));

  it('adds Strength in melee, and explains each number', () => {
    const [hero, ogre] = [aHero({ str: 16 }, { kit: ['Sword'] }), aMonster({ stated_ac: 14 })];
    const { now, log } = take(partyFirst([hero, ogre]), hero, 'attack', { faces: [11, 5] });
    expect(now(ogre).tracks.hp).toBe(13);
    expect(log[0]).toMatchInlineSnapshot(
      `"Maud attacks Ogre with Sword (a hit, 7 damage): To hit d20 11 (real dice) + Attack bonus 1 + Strength 2 = 14, needs 14 (AC): a hit; Damage d8 5 (real dice) + Strength 2 = 7; HP 20 → 13"`,
    );
  });

  it('explains a magical weapon, and a descending AC', () => {
    const [hero, ogre] = [aHero({ str: 7 }, { kit: ['Enchanted sword'] }), aMonster({ stated_ac: 14 })];
    const { log } = take(partyFirst([hero, ogre], { ac_style: 'descending' }), hero, 'attack', { faces: [13, 5] });
    expect(log[0]).toMatchInlineSnapshot(
      `"Maud attacks Ogre with Enchanted sword (a hit, 5 damage): descending AC 5; To hit d20 13 (real dice) + Attack bonus 1 − Strength 1 + weapon 1 = 14, needs 14 (19 − AC): a hit; Damage d8 5 (real dice) − Strength 1 + weapon 1 = 5; HP 20 → 15"`,
    );
  });

  it('adds Dexterity to hit with a missile, and nothing to its damage', () => {
    const [hero, ogre] = [aHero({ str: 18, dex: 13 }, { kit: ['Bow'] }), aMonster({ stated_ac: 14 })];
    const scene = partyFirst([hero, ogre]);
    expect(take(scene, hero, 'attack', { faces: [11] }).now(ogre).tracks.hp).toBe(20);
    expect(take(scene, hero, 'attack', { faces: [12, 5] }).now(ogre).tracks.hp).toBe(15);
  });

  it('deals at least 1, which downs a fighter who had 1 left', () => {
    const [hero, ogre] = [aHero({ str: 3 }), aMonster({}, { tracks: { hp: 1 } })];
    const { now, scene } = take(partyFirst([hero, ogre]), hero, 'attack', { faces: [20, 1] });
    expect(rulesetNamed('classic-d20').out(now(ogre), scene.options)).toBe('Down');
  });

  it('needs a magical weapon against what only magic harms', () => {
    const gargoyle = aMonster({ weaponproof: true });
    const left = (weapon, faces) => {
      const hero = aHero({}, { kit: [weapon] });
      return take(partyFirst([hero, gargoyle]), hero, 'attack', { faces }).now(gargoyle).tracks.hp;
    };
    expect([left('Sword', []), left('Enchanted sword', [8, 4])]).toEqual([20, 15]);
  });
});

describe('armour class', () => {
  it('is 10 unarmoured, and adds armour, a shield and Dexterity', () => {
    expect(stat(aHero(), 'AC')).toBe(10);
    expect(stat(aHero({ dex: 13 }, { kit: ['Mail', 'Shield'] }), 'AC')).toBe(16);
  });

  it('can be shown descending, as 19 less', () => {
    expect(stat(aHero({}, { kit: ['Plate'] }), 'AC', { ac_style: 'descending' })).toBe(3);
  });
});

describe('a monster', () => {
  const bear = aMonster({
    attacks: [attack('Claw', 'd4', { count: 2 }), attack('Bite', 'd8'), attack('Rock', 'd12', { instead: true })],
  });

  it.each([
    ['3+1', { hit_dice: 3, hit_dice_bonus: 1 }, [8, 2, 5], 16],
    ['1−1, at least 1', { hit_dice_bonus: -1 }, [1], 1],
    ['half a die', { hit_dice: 0 }, [4], 4],
    ['stated hit points', { hit_dice: 3, full_hp: 9 }, [], 9],
  ])('has its hit points as it joins: %s', (_dice, sheet, faces, hp) => {
    const { fighters } = aFight([aHero(), aMonster({ full_hp: 0, ...sheet })], { faces: [...faces, 6, 1] });
    expect([fighters[1].tracks.hp, fighters[1].sheet.full_hp]).toEqual([hp, hp]);
  });

  it('adds its hit dice to hit, unless a bonus is stated, even one of 0', () => {
    expect(stat(aMonster({ hit_dice: 4 }), 'Attack bonus')).toBe(4);
    expect(stat(aMonster({ hit_dice: 4, states_attack: true }), 'Attack bonus')).toBe(0);
  });

  it('makes each of its usual attacks', () => {
    const hero = aHero();
    const { now, log } = take(foesFirst([hero, bear]), bear, 'monster_attack', { faces: [15, 3, 2, 15, 8] });
    expect(now(hero).tracks.hp).toBe(9);
    expect(log).toMatchInlineSnapshot(`
      [
        "Ogre attacks Maud with Claw (a hit, 3 damage): To hit d20 15 (real dice) + Attack bonus 1 = 16, needs 10 (AC): a hit; Damage d4 3 (real dice); HP 20 → 17",
        "Ogre attacks Maud with Claw (a miss): To hit d20 2 (real dice) + Attack bonus 1 = 3, needs 10 (AC): a miss",
        "Ogre attacks Maud with Bite (a hit, 8 damage): To hit d20 15 (real dice) + Attack bonus 1 = 16, needs 10 (AC): a hit; Damage d8 8 (real dice); HP 17 → 9",
      ]
    `);
  });

  it('can make one attack in place of the rest', () => {
    const hero = aHero();
    const scene = foesFirst([hero, bear]);
    const [only] = rulesetNamed('classic-d20')
      .actions.find(({ id }) => id === 'monster_attack')
      .inputs(scene, bear);
    const inputs = { only: only.options.find(({ label }) => label === 'Rock').id };
    expect(take(scene, bear, 'monster_attack', { inputs, faces: [15, 12] }).now(hero).tracks.hp).toBe(8);
  });

  it('stops when its target is down', () => {
    const hero = aHero({ full_hp: 2 });
    expect(take(foesFirst([hero, bear]), bear, 'monster_attack', { faces: [15, 3] }).now(hero).tracks.hp).toBe(0);
  });

  it('fights with nothing but a name', () => {
    const [hero, thing] = [aHero(), aMonster({ full_hp: 0 })];
    const scene = aFight([hero, thing], { faces: [5, 1, 6] });
    expect(take(scene, thing, 'monster_attack', { faces: [9, 6] }).now(hero).tracks.hp).toBe(14);
  });
});

describe('initiative', () => {
  const mayAct = (scene) =>
    rulesetNamed('classic-d20')
      .fight.next(scene)
      .may.map(({ actor }) => actor);

  it('is a d6 for each side in each round of ten seconds', () => {
    const [hero, ogre] = [aHero(), aMonster()];
    const opened = foesFirst([hero, ogre]);
    expect(mayAct(opened)).toEqual([ogre.id]);
    const { scene } = take(opened, ogre, 'monster_attack', { faces: [1] });
    const second = take(scene, hero, 'attack', { faces: [1, 4, 3] });
    expect(mayAct(second.scene)).toEqual([hero.id]);
    expect(second.effects).toEqual([{ kind: 'spend', seconds: 10 }]);
  });

  it('can be a d6 for each fighter', () => {
    const fighters = [aHero(), aMonster(), aHero()];
    const scene = aFight(fighters, { options: { initiative: 'fighter' }, faces: [2, 4, 5] });
    expect(
      rulesetNamed('classic-d20')
        .fight.order(scene)
        .map(({ id }) => id),
    ).toEqual(fighters.map(({ id }) => id).reverse());
  });
});

describe('morale', () => {
  const goblins = (count) =>
    Array.from({ length: count }, (_, at) => aMonster({ full_hp: 1 }, { name: `Goblin ${at + 1}` }));

  it('7 breaks 15 times in 36', () => {
    const [hero, [first, ...rest]] = [aHero(), goblins(3)];
    const scene = partyFirst([hero, first, ...rest]);
    const chance = (measure) => expected(scene, hero, 'attack', { target: first }, measure);
    const breaks = chance((play) => held(play.fighter(rest[0].id)).includes('fled'));
    expect(breaks / chance((play) => play.isOut(first.id))).toBeCloseTo(15 / 36);
  });

  it('is tested at the first loss and at half, and at no other', () => {
    const [heroes, foes] = [Array.from({ length: 5 }, () => aHero()), goblins(6)];
    let scene = partyFirst([...heroes, ...foes]);
    const logs = [[3, 4], [], [1, 1], []].map((morale, at) => {
      const played = take(scene, heroes[at], 'attack', { target: foes[at], faces: [20, 1, ...morale] });
      scene = played.scene;
      return played.log.slice(1);
    });
    expect(logs).toMatchInlineSnapshot(`
      [
        [
          "Goblin 1 is down",
          "At its first loss, Goblin 1’s side tests its morale (it holds): Morale 2d6 [3 4] 7 (real dice), needs 7 or less (morale): it holds",
        ],
        [
          "Goblin 2 is down",
        ],
        [
          "Goblin 3 is down",
          "With half down, Goblin 3’s side tests its morale (it holds): Morale 2d6 [1 1] 2 (real dice), needs 7 or less (morale): it holds",
        ],
        [
          "Goblin 4 is down",
        ],
      ]
    `);
  });

  it('is the best of those still standing, and they run together', () => {
    const [hero, [first, second], chief] = [aHero(), goblins(2), aMonster({ morale: 9 })];
    const scene = partyFirst([hero, first, second, chief]);
    const after = (...morale) => take(scene, hero, 'attack', { target: first, faces: [20, 1, ...morale] });
    expect(held(after(4, 5).now(second))).toEqual([]);
    expect([second, chief].map(after(5, 5).now).map(held)).toEqual([['fled'], ['fled']]);
  });

  it('is never tested by player characters, though their hirelings may run', () => {
    const [weak, strong, ogre] = [aHero({ full_hp: 1 }), aHero(), aMonster()];
    const fell = (more, morale) =>
      take(foesFirst([weak, strong, ...more, ogre]), ogre, 'monster_attack', {
        target: weak,
        faces: [20, 1, ...morale],
      });
    expect(fell([], []).log.slice(1)).toEqual(['Maud is down']);
    const porter = aMonster({}, { side: 'party' });
    expect([strong, porter].map(fell([porter], [6, 6]).now).map(held)).toEqual([[], ['fled']]);
  });
});

describe('a reaction', () => {
  it.each([
    [1, 1, 'attacks'],
    [1, 2, 'hostile'],
    [1, 4, 'hostile'],
    [1, 5, 'unsure'],
    [4, 4, 'unsure'],
    [4, 5, 'open'],
    [5, 6, 'open'],
    [6, 6, 'friendly'],
  ])('on %i and %i is %s', (first, second, step) => {
    const ogre = aMonster();
    expect(take(atPeace([ogre]), ogre, 'reaction', { faces: [first, second] }).log[0]).toContain(step);
  });

  it('adds the speaker’s Charisma', () => {
    const hero = aHero({ cha: 18 });
    expect(take(atPeace([hero]), hero, 'reaction', { faces: [6, 6] }).log[0]).toMatchInlineSnapshot(
      `"Strangers size up Maud (friendly): Reaction 2d6 [6 6] 12 (real dice) + Charisma 3 = 15; 12+: friendly"`,
    );
  });
});
