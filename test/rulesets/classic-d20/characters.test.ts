import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { classicRules } from './support.ts';

const { aHero, aMonster, atPeace, take, expected, stat, view } = classicRules('classic-d20');

describe('a character', () => {
  it('has a modifier for each score from 3 to 18', () => {
    const modifiers = Array.from({ length: 16 }, (_, at) => stat(aHero({ str: at + 3 }), 'STR'));
    expect(modifiers).toEqual([-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]);
  });

  it('is rolled on 3d6 in order, with a class and its hit die', async () => {
    const gm = await aTable('classic-d20', { kit: false });
    const abilities = [1, 2, 6, 3, 4, 5].map((face) => [face, face, face]);
    const making = { role: 'pc', name: 'Wren', from: { way: 'rolled' } };
    await gm.answering('character.create', making, [[1, 2, 3], ...abilities, 'cleric', 4]);
    expect(await gm.named('Wren')).toMatchObject({
      title: 'Level 1 cleric',
      sheet: { gold: 0, str: 3, dex: 6, con: 18, int: 9, wis: 12, cha: 15, full_hp: 7 },
    });
    expect(await gm.log()).toContain('Wren’s purse gains 60 gp');
  });

  it('aims by class and level', () => {
    const bonuses = ['fighter', 'cleric', 'thief'].map((id) => stat(aHero({ class: id, level: 5 }), 'Attack bonus'));
    expect(bonuses).toEqual([5, 2, 2]);
  });

  it('passes a check at or under the ability', () => {
    const hero = aHero({ con: 13 });
    const logOf = (face) => take(atPeace([hero]), hero, 'check', { inputs: { ability: 'con' }, faces: [face] }).log[0];
    expect([logOf(13), logOf(14)]).toMatchInlineSnapshot(`
      [
        "Maud tests Constitution (a success): d20 13 (real dice), needs 13 or less (Constitution): a success",
        "Maud tests Constitution (a failure): d20 14 (real dice), needs 13 or less (Constitution): a failure",
      ]
    `);
  });

  it('adds level and Dexterity to thievery, which takes ten minutes', () => {
    const thief = aHero({ class: 'thief', level: 3, dex: 16 });
    const { log, effects } = take(atPeace([thief]), thief, 'thievery', { faces: [10] });
    expect(log[0]).toMatchInlineSnapshot(
      `"Maud tries some thievery (a success): d20 10 (real dice) + level 3 + Dexterity 2 = 15, needs 15: a success"`,
    );
    expect(effects).toEqual([{ kind: 'spend', seconds: 600 }]);
  });

  it('uses up a remedy', () => {
    const hero = aHero({}, { kit: ['Healing potion'], tracks: { hp: 2 } });
    const { now } = take(atPeace([hero]), hero, 'give_remedy', { faces: [3] });
    expect(now(hero)).toMatchObject({ tracks: { hp: 6 }, items: [] });
  });
});

it('titles a monster by its hit dice', () => {
  const titleOf = (hit_dice, hit_dice_bonus) => view(aMonster({ hit_dice, hit_dice_bonus })).title;
  expect([titleOf(3, 1), titleOf(1, -1), titleOf(0, 0)]).toEqual(['Hit dice 3+1', 'Hit dice 1−1', 'Hit dice ½']);
});

describe('a save', () => {
  it('is 15 less level or hit dice, at least 5, unless stated', () => {
    const savers = [
      aHero(),
      aHero({ level: 4 }),
      ...[{ hit_dice: 3 }, { hit_dice: 14 }, { stated_save: 17 }].map((sheet) => aMonster(sheet)),
    ];
    expect(savers.map((saver) => stat(saver, 'Save'))).toEqual([14, 11, 12, 5, 17]);
  });

  it('must be reached on a d20, with Wisdom against magic', () => {
    const hero = aHero({ wis: 16 });
    const saved = (play) => play.ask.lines[0].text.endsWith('(saved)');
    const chance = (magic) => expected(atPeace([hero]), hero, 'saving_throw', { inputs: { magic } }, saved);
    expect(chance(false)).toBeCloseTo(7 / 20);
    expect(chance(true)).toBeCloseTo(9 / 20);
  });
});

describe('experience', () => {
  it('needed for a level doubles from 2,000', () => {
    const needed = Array.from({ length: 9 }, (_, at) => stat(aHero({ level: at + 1 }), 'Next level at'));
    expect(needed).toEqual(Array.from({ length: 9 }, (_, at) => 2000 * 2 ** at));
  });

  it('gives a level, which adds a hit die', () => {
    const hero = aHero({ con: 13 }, { tracks: { xp: 2000, hp: 15 } });
    const { now, log } = take(atPeace([hero]), hero, 'advance', { faces: [8] });
    expect(now(hero)).toMatchObject({ sheet: { level: 2, full_hp: 29 }, tracks: { hp: 24, xp: 2000 } });
    expect(log).toMatchInlineSnapshot(`
      [
        "Maud reaches level 2: Hit die d8 8 (real dice) + Constitution 1 = 9; Full hit points 20 → 29; HP 15 → 24; Level 1 → 2",
      ]
    `);
  });

  it('gives no level a point short', () => {
    const hero = aHero({}, { tracks: { xp: 1999 } });
    expect(() => take(atPeace([hero]), hero, 'advance')).toThrow('Level 2 needs 2000 XP.');
  });
});

it('heals a d3 with a night’s rest, and gives the spells back', async () => {
  const gm = await aTable('classic-d20');
  const { id } = await gm.named('Sister Avice');
  await gm.run('character.edit', { id, tracks: { hp: 1, slots_1: 0 } });
  await gm.answering('character.act', { actor: id, action: 'night' }, [3]);
  expect((await gm.named('Sister Avice')).tracks.slice(0, 2).map(({ value }) => value)).toEqual([4, 1]);
  expect(await gm.run('clock.view')).toMatchObject({ day: 2, partIndex: 0 });
});
