import { describe, expect, it } from 'vitest';
import { aTable } from '../../support/table.ts';
import { aFight, aFoe, aHero, atPeace, expected, held, logged, plain, take } from './support.ts';

function alone(hero, action, how = {}, options = {}) {
  const { now, log, scene } = take(atPeace([hero], options), hero, action, how);
  return { hero: now(hero), log, scene };
}

describe('a save', () => {
  const chance = (wisdom, options = {}) => {
    const hero = aHero({ wisdom });
    return expected(atPeace([hero], options), hero, 'save', { inputs: { score: 'wisdom' } }, logged('passes'));
  };

  it.each([
    [6, 10, 15],
    [7, 15, 21],
    [8, 21, 26],
  ])('on a %i succeeds %i times in 36, or %i if equal is enough', (score, under, equal) => {
    expect(chance(score)).toBeCloseTo(under / 36, 12);
    expect(chance(score, { saves: 'equal' })).toBeCloseTo(equal / 36, 12);
  });

  it('names its score in the log', () => {
    expect(alone(aHero(), 'save', { inputs: { score: 'wisdom' }, faces: [1, 3] }).log.map(plain)).toEqual([
      'Hero passes the Wisdom save: 2d6 [1 3] 4, needs under 5 (Wisdom): a success',
    ]);
  });
});

describe('a chase', () => {
  function flee(hero, target, faces) {
    return take(atPeace([hero, target]), hero, 'chase', { target, faces }).log[0];
  }

  it('is rolled by the lower Dexterity alone', () => {
    expect(flee(aHero({ dexterity: 4 }), aFoe({ dexterity: 8 }), [1, 2])).toMatch(/^Hero gets away from Foe/);
    expect(flee(aHero({ dexterity: 4 }), aFoe({ dexterity: 8 }), [2, 2])).toMatch(/^Hero is caught by Foe/);
    expect(flee(aHero({ dexterity: 8 }), aFoe({ dexterity: 4 }), [1, 2])).toMatch(/^Hero is caught by Foe/);
    expect(flee(aHero({ dexterity: 8 }), aFoe({ dexterity: 4 }), [2, 2])).toMatch(/^Hero gets away from Foe/);
  });

  it('is lost by one with more bulky things than Strength', () => {
    expect(flee(aHero({ strength: 2 }, ['Mail', 'Tent']), aFoe(), [1, 1])).toMatch(/^Hero gets away/);
    expect(flee(aHero({ strength: 2 }, ['Mail', 'Tent', 'Rope']), aFoe(), [])).toMatch(/caught.*Hero is overloaded/);
  });
});

describe('what a score opens', () => {
  it.each([
    ['acrobatics', 'dexterity', 8, []],
    ['sense_magic', 'wisdom', 6, [1, 1]],
    ['use_magic_tool', 'wisdom', 6, [1, 1]],
    ['cast', 'wisdom', 7, []],
    ['use_kit', 'intelligence', 6, [1, 1]],
    ['produce', 'intelligence', 7, [1, 1]],
  ])('%s needs %s %i', (action, score, least, faces) => {
    const at = (value) => aHero({ [score]: value, speciality: 'thief' }, ['Thief’s tools', 'Moth lamp']);
    expect(alone(at(least), action, { faces }).log).toHaveLength(1);
    expect(() => alone(at(least - 1), action, { faces })).toThrow(/has no action|need Wisdom 6/);
  });

  it('second-level spells need Wisdom 8', () => {
    const inputs = { spell: 'Fog', level: 2 };
    expect(() => alone(aHero({ wisdom: 7 }), 'cast', { inputs })).toThrow('A spell of level 2 needs Wisdom 8.');
    expect(alone(aHero({ wisdom: 8 }), 'cast', { inputs }).hero.tracks.castings).toBe(2);
  });

  it('Mend heals, Ward guards, and Sting ignores AC', () => {
    const witch = aHero({ wisdom: 8, spells: ['mend', 'ward', 'sting'] }, ['Staff'], { tracks: { hp: 1 } });
    const foe = aFoe({}, ['Mail']);
    expect(alone(witch, 'mend', { faces: [3] }).hero.tracks.hp).toBe(4);
    expect(held(alone(witch, 'ward').hero)).toEqual(['warded']);
    expect(take(aFight([witch, foe]), witch, 'sting', { faces: [2] }).now(foe).tracks.hp).toBe(3);
  });

  it('a specialist produces once a day at Intelligence 7, and once more for each point', () => {
    const maker = (intelligence, kit = ['Doctor’s bag']) => aHero({ intelligence, speciality: 'doctor' }, kit);
    const { hero } = alone(maker(7), 'produce', { inputs: { what: 'a tonic' }, faces: [1, 2] });
    expect(hero.sheet.made).toEqual([{ thing: 'a tonic' }]);
    expect(() => alone(hero, 'produce')).toThrow(/makings/i);
    expect(maker(9).tracks.makings).toBe(3);
    expect(() => alone(maker(7, ['Thief’s tools']), 'produce')).toThrow('Hero is not carrying the kit.');
  });
});

describe('Charisma', () => {
  it('saves against fear and manipulation', () => {
    const after = (threat, faces) => held(alone(aHero(), 'resist', { inputs: { threat }, faces }).hero);
    expect([after('fear', [2, 2]), after('fear', [2, 3]), after('manipulation', [2, 3])]).toEqual([
      [],
      ['afraid'],
      ['swayed'],
    ]);
  });

  it('limits hirelings, and holds them and animals', () => {
    const { hero } = alone(aHero({ charisma: 1 }), 'hire', { inputs: { who: 'Tam' } });
    expect(() => alone(hero, 'hire')).toThrow('Hero can lead no more hirelings.');
    expect(alone(aHero(), 'morale', { faces: [2, 3] }).log[0]).toMatch(/^Hero’s hirelings lose their nerve/);
    expect(alone(aHero(), 'rapport', { faces: [2, 2] }).log[0]).toMatch(/^The animal understands Hero/);
  });

  it('is a monster’s allies, whom it can call into the fight', async () => {
    const gm = await aTable('two-d6-under');
    const { id, name } = await gm.named('Undine');
    await gm.run('fight.bringIn', { joining: [{ creatureId: id, name, count: 1 }] });
    await gm.answering('character.act', { actor: (await gm.named('Undine')).id, action: 'call_ally' }, [true, [3, 4]]);
    expect((await gm.run('fight.view')).fighters.map((fighter) => fighter.name)).toContain('Giant otter');
    expect((await gm.named('Undine')).tracks).toContainEqual(expect.objectContaining({ id: 'allies', value: 7 }));
  });
});

describe('advancing', () => {
  const advance = (sheet, how, options = {}) =>
    alone(aHero(sheet), 'advance', { inputs: { score: 'strength' }, ...how }, options).hero.sheet;

  it('a 4 with a roll of 4 raises two scores', () => {
    expect(advance({ strength: 4 }, { faces: [4], choices: ['wisdom'] })).toMatchObject({ strength: 5, wisdom: 6 });
  });

  it('a 4 with a roll of 3 raises one', () => {
    expect(advance({ strength: 4 }, { faces: [3] })).toEqual(aHero({ strength: 5 }).sheet);
  });

  it('never takes the same score, or one at the cap, as the other', () => {
    expect(advance({ strength: 4, dexterity: 9 }, { faces: [6] })).toMatchObject({
      strength: 5,
      dexterity: 9,
      wisdom: 6,
    });
  });

  it('raises only one when every other is at the cap', () => {
    const rest = { dexterity: 9, wisdom: 9, intelligence: 9, constitution: 9, charisma: 9 };
    expect(advance({ strength: 4, ...rest }, { faces: [6] })).toMatchObject({ strength: 5, ...rest });
  });

  it('stops at 9, or at 10 by the option', () => {
    expect(() => advance({ strength: 9 }, {})).toThrow('Strength cannot rise above 9.');
    expect(advance({ strength: 9 }, { faces: [6] }, { cap: 10 }).strength).toBe(10);
  });
});

describe('in a campaign', () => {
  it('an adventurer rolls 2d4 six times, and takes what the scores allow', async () => {
    const gm = await aTable('two-d6-under');
    const scores = [
      [1, 2],
      [2, 2],
      [3, 4],
      [3, 3],
      [4, 4],
      [1, 1],
    ];
    const wanted = { role: 'pc', name: 'Wren', from: { way: 'adventurer', values: {} } };
    const made = await gm.answering('character.create', wanted, [...scores, 'axe', 'doctor', 'ward']);
    const { character } = await gm.run('character.view', made);
    expect(character.sheet).toMatchObject({ strength: 3, wisdom: 7, speciality: 'doctor', spells: ['ward'] });
    expect(character.items).toMatchObject([
      { name: 'Great axe', equipped: true, values: { favoured: true } },
      { name: 'Mail', equipped: true },
      { name: 'Doctor’s bag' },
    ]);
    expect(character.tracks[0]).toMatchObject({ value: 8, max: 8 });
  });

  it('a night’s rest heals d6, and renews castings', async () => {
    const gm = await aTable('two-d6-under');
    const { id } = await gm.named('Mother Anwen');
    await gm.run('character.edit', { id, tracks: { hp: 1, castings: 0 } });
    await gm.answering('character.act', { actor: id, action: 'night' }, [2]);
    expect((await gm.named('Mother Anwen')).tracks.slice(0, 2)).toMatchObject([
      { id: 'hp', value: 3 },
      { id: 'castings', value: 3 },
    ]);
  });
});
