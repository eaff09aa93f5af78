import { describe, expect, it } from 'vitest';
import { classicRules, held } from './support.ts';

const { aHero, aMonster, atPeace, partyFirst, take, stat, spellsADay } = classicRules('classic-d20');

describe('a cleric’s spells a day', () => {
  it.each([
    [1, []],
    [2, [1]],
    [3, [2]],
    [4, [2, 1]],
    [5, [2, 2]],
    [6, [2, 2, 1, 1]],
  ])('at level %i are %j', (level, slots) => expect(spellsADay(aHero({ class: 'cleric', level }))).toEqual(slots));

  it('are not for other classes', () => expect(spellsADay(aHero({ level: 6 }))).toEqual([]));

  it('run out', () => {
    const cleric = aHero({ class: 'cleric', level: 2 });
    const { scene } = take(atPeace([cleric]), cleric, 'protection');
    expect(() => take(scene, cleric, 'cure_light_wounds')).toThrow(/spells/);
  });
});

describe('the spell', () => {
  const cleric = aHero({ class: 'cleric', level: 6 });
  const friend = aHero({}, { tracks: { hp: 1 } });
  const foe = aMonster({ weaponproof: true });
  const cast = (spell, target, faces) => take(partyFirst([cleric, friend, foe]), cleric, spell, { target, faces });

  it.each([
    ['cure_light_wounds', [4], 6, { slots_1: 1 }],
    ['cure_serious_wounds', [4, 5], 12, { slots_4: 0 }],
  ])('%s heals, and spends a slot of its level', (spell, faces, hp, slots) => {
    const { now } = cast(spell, friend, faces);
    expect(now(friend).tracks.hp).toBe(hp);
    expect(now(cleric).tracks).toMatchObject(slots);
  });

  it('Protection betters AC and saves by 1', () => {
    const warded = cast('protection', friend).now(friend);
    expect([stat(warded, 'AC'), stat(warded, 'Save')]).toEqual([11, 13]);
  });

  it('Smite harms what weapons cannot, by half after a save', () => {
    expect(cast('smite', foe, [13, 7]).now(foe).tracks.hp).toBe(13);
    expect(cast('smite', foe, [14, 7]).log).toMatchInlineSnapshot(`
      [
        "Maud casts Smite on Ogre (saved, 3 damage to Ogre): Maud: 1st-level spells 2 → 1; Save d20 14 (real dice), needs 14 (save number): saved; Smite d8/2 [7] 3 (real dice); Ogre: HP 20 → 17",
      ]
    `);
  });

  it('Light spoils the aim of a foe who fails to save', () => {
    expect([13, 14].map((face) => stat(cast('light', foe, [face]).now(foe), 'Attack bonus'))).toEqual([-3, 1]);
  });

  it('Bless helps the whole side, and no foe', () => {
    expect([cleric, friend, foe].map(cast('bless').now).map(held)).toEqual([['blessed'], ['blessed'], []]);
  });

  it('Hold person takes a foe who fails to save out of the fight', () => {
    expect([13, 14].map((face) => held(cast('hold_person', foe, [face]).now(foe)))).toEqual([['held'], []]);
  });

  it('Striking makes blows magical, with a d6 more', () => {
    const { scene } = cast('striking', friend);
    expect(take(scene, friend, 'attack', { faces: [15, 2, 6] }).now(foe).tracks.hp).toBe(12);
  });
});
