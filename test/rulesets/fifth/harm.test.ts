import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aFighter, aHero, anOrc, atPeace, expected, hurt, inOrder, outOf, SWORD, take } from './support.ts';

const atZero = (sheet = {}) => aHero(sheet, { tracks: { hp: 0 } });

describe('damage', () => {
  it('of 11 fire against resistance, with 3 temporary hit points, costs 2 hit points', () => {
    const { tracks, log } = hurt(aHero({ resistances: ['fire'] }, { tracks: { temp_hp: 3 } }), 11);
    expect(tracks).toMatchObject({ hp: 28, temp_hp: 0 });
    expect(log).toMatchInlineSnapshot(`
      [
        "Hero takes damage: Fire damage 11; resists fire, halved to 5; Temp 3 → 0; HP 30 → 28",
      ]
    `);
  });

  it.each([
    [{ immunities: ['fire'] }, 0],
    [{ vulnerabilities: ['fire'] }, 22],
    [{ resistances: ['fire'], vulnerabilities: ['fire'] }, 10],
    [{ immunities: ['cold'], resistances: ['acid'] }, 11],
  ])('of 11 fire against %j is %i', (sheet, lost) => {
    expect(hurt(aHero(sheet), 11).tracks.hp).toBe(30 - lost);
  });

  it('puts a monster down at 0, with no death saves', () => {
    expect(outOf(hurt(anOrc(), 40))).toBe('Down');
  });

  it.each([
    [3, 5],
    [8, 8],
  ])('temporary hit points never add up: %i granted to 5 leaves %i', (points, temp) => {
    const hero = aHero({}, { tracks: { temp_hp: 5 } });
    const { now } = take(atPeace([hero]), hero, 'grant_temp_hp', { target: hero, inputs: { points: `${points}` } });
    expect(now(hero).tracks.temp_hp).toBe(temp);
  });

  it('of an area effect is rolled once, and each target saves for half', () => {
    const mage = aHero({ effects: [{ name: 'Fireball', save: 'dex', dc: 13, damage: '3d6', type: 'fire' }] });
    const imp = aFighter('Imp', { role: 'extra', sheet: { max_hp: 40, resistances: ['fire'] } });
    const foes = [anOrc(), aFighter('Wolf', { role: 'extra', sheet: { max_hp: 40, dex: 12 } }), imp];
    const inputs = { targets: foes.map(({ id }) => String(id)) };
    const { now, log } = take(inOrder([mage, ...foes]), mage, 'use_effect', { inputs, faces: [6, 5, 4, 12, 12, 13] });
    expect(foes.map((foe) => 40 - now(foe).tracks.hp)).toEqual([15, 7, 3]);
    expect(log).toMatchInlineSnapshot(`
      [
        "Hero uses Fireball: fire damage 3d6 [6 5 4] 15 (real dice)",
        "Orc is caught in it (failed, 15 damage): Save d20 12 (real dice), needs 13 (DC): failed; damage 15; HP 40 → 25",
        "Wolf is caught in it (saved, 7 damage): Save d20 12 (real dice) + Dex save 1 = 13, needs 13 (DC): saved; half of 15 is 7; damage 7; HP 40 → 33",
        "Imp is caught in it (saved, 3 damage): Save d20 13 (real dice), needs 13 (DC): saved; half of 15 is 7; damage 7; resists fire, halved to 3; HP 40 → 37",
      ]
    `);
  });
});

describe('concentration', () => {
  const mage = (sheet = {}, more = {}) => aHero({ concentration: 'Bless', ...sheet }, more);

  it.each([
    [25, 12],
    [3, 10],
  ])('%i damage sets the DC at %i', (damage, dc) => {
    expect(hurt(mage(), damage, { faces: [dc] }).sheet.concentration).toBe('Bless');
    expect(hurt(mage(), damage, { faces: [dc - 1] }).sheet.concentration).toBe('');
  });

  it('is a Constitution save, even where temporary hit points took the blow', () => {
    const { log } = hurt(mage({ con: 14 }, { tracks: { temp_hp: 9 } }), 4, { faces: [7] });
    expect(log).toMatchInlineSnapshot(`
      [
        "Hero takes damage: Fire damage 4; Temp 9 → 5",
        "Hero tries to keep concentrating on Bless (failed): the DC is half of 4 damage, and at least 10; Save d20 7 (real dice) + Con save 2 = 9, needs 10 (DC): failed; Concentrating on Bless → none",
      ]
    `);
  });

  it('needs no save where no damage is taken, and gets none at 0', () => {
    expect(hurt(mage({ immunities: ['fire'] }), 25).sheet.concentration).toBe('Bless');
    expect(hurt(mage(), 30).sheet.concentration).toBe('');
  });
});

describe('dying', () => {
  const tally = ({ sheet }) => [sheet.successes, sheet.failures];
  const save = (hero, face) => take(atPeace([hero]), hero, 'death_save', { faces: [face] }).now(hero);

  it('left alone, a character survives 0.595125 of the time', () => {
    const known = new Map();
    function survival(hero) {
      if (outOf(hero) !== 'Dying') return Number(outOf(hero) !== 'Dead');
      const key = String(tally(hero));
      const onward = (play) => survival(play.fighter(hero.id));
      if (!known.has(key)) known.set(key, expected(atPeace([hero]), hero, 'death_save', {}, onward));
      return known.get(key);
    }
    expect(survival(atZero())).toBeCloseTo(0.595125, 12);
  });

  it.each([
    [10, [1, 0]],
    [9, [0, 1]],
    [1, [0, 2]],
  ])('a %i leaves successes and failures at %j', (face, after) => {
    expect(tally(save(atZero(), face))).toEqual(after);
  });

  it('a 20 restores 1 hit point, and wipes the tallies', () => {
    const hero = save(atZero({ successes: 1, failures: 2 }), 20);
    expect([hero.tracks.hp, tally(hero), outOf(hero)]).toEqual([1, [0, 0], null]);
  });

  it('three successes stabilise, and three failures kill', () => {
    expect(outOf(save(atZero({ successes: 2, failures: 2 }), 10))).toBe('Stable');
    expect(outOf(save(atZero({ successes: 2, failures: 2 }), 9))).toBe('Dead');
  });

  it('the save is rolled as the turn comes', () => {
    const [orc, hero, friend] = [anOrc(), atZero(), aFighter('Friend')];
    const { log, scene } = take(inOrder([orc, hero, friend]), orc, 'pass', { faces: [4] });
    expect(log.at(-1)).toMatchInlineSnapshot(
      `"Hero makes a death save (a failure): Death save d20 4 (real dice), needs 10 (DC): a failure; Death saves failed 0 → 1"`,
    );
    expect(scene.fight.turn).toBe(friend.id);
  });

  it('damage at 0 is a failure, and starts the stable dying again', () => {
    expect(tally(hurt(aHero(), 45))).toEqual([0, 0]);
    expect(tally(hurt(atZero({ successes: 1 }), 45))).toEqual([1, 1]);
    expect(tally(hurt(atZero({ successes: 3 }), 1))).toEqual([0, 1]);
  });

  it('with deadly blows, a whole maximum past 0 kills', () => {
    const options = { deadly_blows: true };
    expect([59, 60].map((damage) => outOf(hurt(aHero(), damage, { options })))).toEqual(['Dying', 'Dead']);
  });

  it.each([
    [false, 1],
    [true, 2],
  ])('a critical hit at 0, with deadly blows %s, fails %i', (deadly, failures) => {
    const [orc, friend, hero] = [anOrc({ attacks: [SWORD] }), aFighter('Friend'), atZero()];
    const scene = inOrder([orc, friend, hero], { deadly_blows: deadly });
    expect(tally(take(scene, orc, 'attack', { target: hero, faces: [20, 1, 1] }).now(hero))).toEqual([0, failures]);
  });

  it('first aid stabilises on 10, and a potion brings round', () => {
    const [friend, hero] = [aFighter('Friend', { kit: ['Potion of healing'] }), atZero({ failures: 2 })];
    const aid = (action, faces) => take(atPeace([friend, hero]), friend, action, { target: hero, faces }).now;
    expect([9, 10].map((face) => outOf(aid('stabilise', [face])(hero)))).toEqual(['Dying', 'Stable']);
    const now = aid('give_potion', [1, 2]);
    expect([now(hero).tracks.hp, tally(now(hero))]).toEqual([5, [0, 0]]);
    expect(now(friend).items.filter(({ count }) => count > 0)).toEqual([]);
  });

  it('hit points given by hand wipe the tallies, and a long rest heals all but the dead', async () => {
    const gm = await aTable('fifth');
    const [raised, dead, stable] = (await gm.run('character.list')).filter(({ role }) => role === 'pc');
    for (const { id } of [raised, dead, stable]) {
      await gm.run('character.edit', { id, tracks: { hp: 0 } });
      await gm.run('character.edit', { id, sheet: id === stable.id ? { successes: 3 } : { failures: 3 } });
    }
    await gm.run('character.edit', { id: raised.id, tracks: { hp: 1, temp_hp: 4 } });
    expect(tally(await gm.named(raised.name))).toEqual([0, 0]);

    await gm.run('character.act', { actor: raised.id, action: 'long_rest' });
    for (const { name, tracks } of [raised, stable]) expect((await gm.named(name)).tracks).toEqual(tracks);
    expect((await gm.named(dead.name)).out).toBe('Dead');
  });
});

it.each([
  ['same', 4],
  ['piercing', 4],
  ['fire', 3],
])('5 piercing and 3 more (%s) deal %i to someone who resists both', async (type, dealt) => {
  const gm = await aTable('fifth');
  await gm.byDefaults('roster.join', { text: '1 statue' });
  const [{ id: actor }, { id: target }] = [await gm.named('Brenna Holt'), await gm.named('Statue')];
  const attacks = [{ name: 'Spear', bonus: 5, damage: '1d6', type: 'piercing', extra: '1d6', extra_type: type }];
  await gm.run('character.edit', { id: actor, sheet: { attacks } });
  await gm.run('character.edit', { id: target, sheet: { max_hp: 50, resistances: ['piercing', 'fire'] } });
  await gm.answering('fight.act', { actor, action: 'extra_attack', target }, [15, 5, 3]);
  expect((await gm.named('Statue')).tracks[0].value).toBe(50 - dealt);
});
