import { describe, expect, it } from 'vitest';
import { rulesetNamed } from '../../main/rulesets/index.ts';
import { rulesOf } from '../support/rules.ts';
import { aTable } from '../support/table.ts';

const game = rulesetNamed('attribute-scores');
const { aFighter, aFight, atPeace, run, take, expected } = rulesOf(game);

const SPLIT = { magic: 'split' };
const aHero = (sheet = {}, kit = [], more = {}) => aFighter('Hero', { sheet, kit, ...more });
const aFoe = (sheet = {}, kit = []) => aFighter('Foe', { role: 'extra', sheet: { con: 12, ...sheet }, kit });
const heroFirst = (...fighters) => aFight(fighters, { faces: [6, 1] });
const plain = (line) => line.replaceAll(' (real dice)', '');
const spellsOf = ({ tracks }) => [tracks.spells_1, tracks.spells_2, tracks.spells_3].map((left) => left ?? 0);

function alone(hero, action, how = {}, options = {}) {
  const { now, log } = take(atPeace([hero], options), hero, action, how);
  return { hero: now(hero), line: plain(log[0]) };
}

function against(foe, hero, action, faces) {
  const { now, log } = take(heroFirst(hero, foe), hero, action, { target: foe, faces });
  return { damage: foe.tracks.hp - now(foe).tracks.hp, foe: now(foe), line: plain(log[0]) };
}

describe('a new character', () => {
  /** Each score is given as its total. */
  function rolled(scores, choices = [], options = {}) {
    const hero = aHero();
    const faces = scores.flatMap((score) => [Math.floor(score / 2), Math.ceil(score / 2)]);
    return run(atPeace([hero], options), (play) => game.creation[0].run(play, hero.id, {}), { faces, choices }).now(
      hero,
    );
  }

  it('has −1 in a score 28 times in 64', () => {
    let low = 0;
    for (let first = 1; first <= 8; first++)
      for (let second = 1; second <= 8; second++) {
        const { stats } = game.profile(rolled([first + second, 9, 9, 9, 9]), atPeace([]).options);
        if (stats.find(({ label }) => label === 'STR modifier').value === '−1') low++;
      }
    expect(low).toBe(28);
  });

  it('rolls 2d8 in order, and takes arms and the spells that MAG allows', () => {
    const { sheet, items } = rolled([3, 5, 7, 9, 13], ['human', 'mace']);
    expect(sheet).toMatchObject({ str: 3, dex: 5, cha: 7, con: 9, mag: 13, spells: ['cure', 'dart'] });
    expect(items).toMatchObject([{ name: 'Mace', values: { favoured: true } }, { name: 'Mail' }]);
  });

  it('rolls WIS and INT in place of MAG by the option, and fills in what is hidden', () => {
    expect(rolled([9, 9, 9, 9, 4, 16], [], SPLIT).sheet).toMatchObject({
      wis: 4,
      int: 16,
      mag: 16,
      spells: ['dart', 'hold'],
    });
    expect(rolled([9, 9, 9, 9, 14]).sheet).toMatchObject({ wis: 14, int: 14 });
  });

  it('may be a dwarf at CON 13 and an elf at MAG 13, or at what the GM sets', () => {
    expect(rolled([9, 9, 9, 13, 9], ['dwarf']).sheet.kin).toBe('dwarf');
    expect(rolled([9, 9, 9, 9, 13], ['elf']).sheet.kin).toBe('elf');
    expect(rolled([9, 9, 9, 12, 12], ['bow']).sheet.kin).toBe('human');
    expect(rolled([9, 9, 9, 10, 9], ['dwarf'], { dwarf_con: 10 }).sheet.kin).toBe('dwarf');
  });
});

it.each([
  [2, '−1'],
  [8, '−1'],
  [9, '+0'],
  [12, '+0'],
  [13, '+1'],
  [15, '+1'],
  [16, '+2'],
  [17, '+2'],
  [18, '+3'],
])('a score of %i has a modifier of %s', (cha, value) => {
  expect(game.profile(aHero({ cha }), atPeace([]).options).stats).toContainEqual({
    id: 'cha_mod',
    label: 'CHA modifier',
    value,
  });
});

describe('a task', () => {
  it('forcing a door is refused at STR 12, and has a 65% chance at 13', () => {
    expect(() => alone(aHero({ str: 12 }), 'force_door')).toThrow('Forcing a door needs a STR modifier of +1.');
    const hero = aHero({ str: 13 });
    const forced = (play) => play.ask.lines[0].text === 'Hero forces the door';
    expect(expected(atPeace([hero]), hero, 'force_door', {}, forced)).toBeCloseTo(0.65, 12);
  });

  it.each([
    ['bend_bars', 'str', 16],
    ['easy_thievery', 'dex', 13],
    ['hard_thievery', 'dex', 16],
  ])('%s needs %s %i', (action, score, least) => {
    expect(() => alone(aHero({ [score]: least - 1 }), action)).toThrow(/needs a \w+ modifier/);
    expect(alone(aHero({ [score]: least }), action, { faces: [least] }).line).toMatch(/^Hero (bends|brings off)/);
    expect(alone(aHero({ [score]: least }), action, { faces: [least + 1] }).line).toMatch(/^Hero (cannot|bungles)/);
  });

  it.each([
    ['reflex', 'dex'],
    ['fortitude', 'con'],
    ['will', 'cha'],
  ])('the %s save is against %s', (sort, score) => {
    const save = (face) => alone(aHero({ [score]: 15 }), 'save', { inputs: { sort }, faces: [face] }).line;
    expect([save(15), save(16)]).toEqual([expect.stringMatching(/^Hero passes/), expect.stringMatching(/^Hero fails/)]);
  });

  it('can be a plain check of any score', () => {
    expect(alone(aHero({ mag: 7 }), 'check', { inputs: { score: 'mag' }, faces: [8] }).line).toBe(
      'Hero fails the check: d20 8, needs 7 or less (MAG): a failure',
    );
    expect(alone(aHero({ int: 14 }), 'check', { inputs: { of_six: 'int' }, faces: [14] }, SPLIT).line).toBe(
      'Hero passes the check: d20 14, needs 14 or less (INT): a success',
    );
  });
});

describe('an attack', () => {
  it('must reach AC 10, or more in armour', () => {
    expect(against(aFoe(), aHero({}, ['Sword']), 'attack', [10, 5]).damage).toBe(5);
    expect(against(aFoe({}, ['Mail', 'Shield']), aHero({}, ['Sword']), 'attack', [14]).line).toMatch(
      /^Hero misses Foe: d20 14, needs 15 \(AC: .*Mail \+4, Shield \+1\): a miss$/,
    );
  });

  it('adds STR to damage in melee, and does at least 1', () => {
    expect(against(aFoe(), aHero({ str: 16, dex: 18 }, ['Sword']), 'attack', [10, 5]).line).toBe(
      'Hero hits Foe for 7: d20 10, needs 10 (AC): a hit; Damage d8 5 + STR modifier 2 = 7; HP 12 → 5',
    );
    expect(against(aFoe(), aHero({ str: 2 }), 'attack', [10, 1]).damage).toBe(1);
  });

  it('adds DEX to a missile', () => {
    expect(against(aFoe(), aHero({ str: 18, dex: 13 }, ['Bow']), 'attack', [9, 4]).line).toBe(
      'Hero hits Foe for 5: d20 9 + DEX modifier 1 = 10, needs 10 (AC): a hit; Damage d6 4 + DEX modifier 1 = 5; HP 12 → 7',
    );
  });

  it.each([
    [12, true, 1],
    [13, false, 1],
    [13, true, 2],
    [16, false, 2],
    [16, true, 2],
    [18, true, 3],
  ])('at CON %i (favoured weapon: %s) comes %i times', (con, favoured, times) => {
    const hero = aHero({ con }, [{ name: 'Club', kind: 'weapon', values: { favoured } }]);
    expect(hero.tracks.hp).toBe(con);
    let scene = heroFirst(hero, aFoe());
    let made = 0;
    for (; made < 9 && game.fight.next(scene).may[0].actor === hero.id; made++)
      ({ scene } = take(scene, hero, 'attack', { faces: [1] }));
    expect(made).toBe(times);
  });
});

describe('magic', () => {
  it('MAG 16 brings a pair of spells of level 1, and one of level 2', () => {
    expect(spellsOf(aHero({ mag: 16 }))).toEqual([2, 1, 0]);
  });

  it('has no spells below MAG 13, and six at 18', () => {
    expect([12, 13, 18].map((mag) => spellsOf(aHero({ mag })))).toEqual([
      [0, 0, 0],
      [1, 0, 0],
      [3, 2, 1],
    ]);
  });

  it('draws on both WIS and INT when they are split, each for its own spells', () => {
    const wizard = aHero({ wis: 13, int: 16, spells: ['bless'] }, [], { options: SPLIT });
    expect(spellsOf(wizard)).toEqual([3, 1, 0]);
    expect(() => alone(wizard, 'bless', {}, SPLIT)).toThrow('Hero cannot cast a priest’s spells of the second level.');
    expect(alone(wizard, 'sense_magic', { faces: [16] }, SPLIT).line).toMatch(/^Hero senses what magic is near/);
  });

  it('spends a spell of the level cast', () => {
    const { hero } = alone(aHero({ mag: 16 }), 'cast', { inputs: { spell: 'Fog', level: 'spells_2' } });
    expect(spellsOf(hero)).toEqual([2, 0, 0]);
    expect(() => alone(hero, 'cast', { inputs: { level: 'spells_2' } })).toThrow('no spell of that level left');
  });

  it('heals, blesses, holds and burns', () => {
    const spells = ['cure', 'dart', 'bless', 'hold', 'restore', 'blaze'];
    const mage = aHero({ mag: 18, spells }, [], { tracks: { hp: 1 } });
    expect(alone(mage, 'cure', { faces: [4] }).hero.tracks.hp).toBe(5);
    expect(alone(mage, 'restore').hero.tracks.hp).toBe(9);
    expect(alone(mage, 'bless').hero.conditions).toMatchObject([{ id: 'blessed' }]);
    expect(against(aFoe(), mage, 'dart', [3]).damage).toBe(4);
    expect(against(aFoe(), mage, 'hold', [10, 6]).foe.conditions).toMatchObject([{ id: 'held' }]);
    expect(against(aFoe(), mage, 'blaze', [2, 3, 4, 9]).damage).toBe(4);
    expect(against(aFoe(), mage, 'blaze', [2, 3, 4, 10]).damage).toBe(9);
  });
});

describe('CHA', () => {
  it('sways reactions and morale, and limits hirelings', () => {
    expect(alone(aHero({ cha: 13 }), 'reaction', { faces: [4, 4] }).line).toMatch(
      /^Strangers react to Hero \(open to talk\): 2d6 \[4 4\] 8 \+ CHA modifier 1 = 9/,
    );
    expect(alone(aHero({ cha: 13 }), 'morale', { faces: [4, 4] }).line).toMatch(/stand firm/);
    const hirelings = Array.from({ length: 3 }, () => ({ who: 'Wat', work: 'Porter' }));
    expect(alone(aHero({ hirelings }), 'hire').hero.sheet.hirelings).toHaveLength(4);
    expect(() => alone(aHero({ cha: 8, hirelings }), 'hire')).toThrow('Hero can lead no more hirelings.');
  });
});

describe('advancing', () => {
  it('adds 2 points, to one score or two', () => {
    expect(alone(aHero(), 'advance', { choices: ['mag', 'mag'] }).hero.sheet.mag).toBe(11);
    expect(alone(aHero(), 'advance', { choices: ['dex', 'con'] }).hero.sheet).toMatchObject({ dex: 10, con: 10 });
  });

  it('stops at 18', () => {
    expect(alone(aHero({ str: 17 }), 'advance').hero.sheet).toMatchObject({ str: 18, dex: 10 });
  });
});

it('a night’s rest heals d4, and brings back the spells', async () => {
  const gm = await aTable('attribute-scores');
  const { id } = await gm.named('Ilvaren');
  await gm.run('character.edit', { id, tracks: { hp: 1, spells_1: 0 } });
  await gm.answering('character.act', { actor: id, action: 'night' }, [2]);
  expect((await gm.named('Ilvaren')).tracks.map(({ value }) => value)).toEqual([3, 2, 1, 0]);
});
