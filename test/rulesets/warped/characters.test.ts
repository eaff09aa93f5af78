import { describe, expect, it } from 'vitest';
import { costOfRank, highestRank } from '../../../main/rulesets/warped/skills.ts';
import { defaultsOf } from '../../../shared/ruleset.ts';
import { aTable } from '../../support/table.ts';
import { aFighter, atPeace, run, skill, take, warped } from './support.ts';

const [byPoints, quickly] = warped.creation;

function review(values, chosen) {
  const { options } = atPeace([], chosen);
  return byPoints.review({ ...defaultsOf(byPoints.fields(options)), ...values }, options);
}

describe('skills', () => {
  it('at level 4 stop at ranks 7, 5, 2 and 2', () => {
    expect(
      ['primary', 'secondary', 'incidental', 'discouraged'].map((emphasis) => highestRank({ emphasis }, 4)),
    ).toEqual([7, 5, 2, 2]);
  });

  it('cost emphasis × breadth a rank, so 12 if secondary and broad', () => {
    const breadths = ['quite narrow', 'somewhat narrow', 'normal', 'broad', 'very broad'];
    expect(breadths.map((breadth) => costOfRank({ emphasis: 'secondary', breadth }))).toEqual([3, 6, 9, 12, 18]);
    expect(
      ['primary', 'incidental', 'discouraged'].map((emphasis) => costOfRank({ emphasis, breadth: 'quite narrow' })),
    ).toEqual([2, 4, 6]);
  });

  it('give +1 to the roll that depends on them for each 2 points of success, once', () => {
    const ann = aFighter('Ann', { sheet: { skills: [skill('Stealth', 4)] } });
    const crept = take(atPeace([ann]), ann, 'check', { inputs: { setsUp: true }, faces: [13] });
    expect(crept.log[0]).toContain('Ann succeeds by 7 (Stealth)');
    const next = take(crept.scene, ann, 'check', { faces: [3] });
    expect(next.log[0]).toContain('+ earlier success 3 = 10');
    expect(next.now(ann).sheet.edge).toBe(0);
  });

  it('take the armour penalty where armour hinders them', () => {
    const ann = aFighter('Ann', { kit: ['Full plate'] });
    const { log } = take(atPeace([ann]), ann, 'check', { inputs: { skill: 'Strength', hindered: true }, faces: [14] });
    expect(log[0]).toContain('− armour penalty 5 (burden 5) = 9, needs 10: a failure');
  });
});

describe('creation', () => {
  it('counts what the skills cost, on either scale', () => {
    expect(review({})).toEqual({ summary: '37 skill points left', faults: [] });
    expect(review({}, { dice: 'd100' })).toEqual({ summary: '37 skill points left', faults: [] });
    expect(review({ level: 3 }, { firstPoints: 50, levelPoints: 5 }).summary).toBe('17 skill points left');
  });

  it.each([
    [{ skills: [skill('Swords', 5)] }, 'Swords is primary, so at level 1 it stops at 4.'],
    [{ skills: [skill('Swords', 1), skill('swords', 1)] }, 'swords is listed twice.'],
    [{ skills: [skill(' ', 1)] }, 'A skill has no name.'],
    [
      { skills: ['Law', 'War'].map((name) => skill(name, 4, 'primary', 'very broad')) },
      'The skills cost 16 points more than level 1 has.',
    ],
    [{ will: 3, strength: 2 }, 'Will and Strength may come to +4 together, not +5.'],
    [{ will: -3 }, 'Will runs from −2 to 5.'],
    [{ constitution: 19 }, 'Constitution runs from 3 to 18.'],
  ])('says why it refuses %j', (values, fault) => {
    expect(review(values).faults).toEqual([fault]);
  });

  it('gives 4 free ranks in one kind of armour to an archetype that may wear any', async () => {
    const table = await aTable('warped', { kit: false });
    const values = { freeArmour: 'Plate armour', gear: ['Sword', 'Full plate'] };
    await table.run('character.create', { role: 'pc', name: 'Ann', from: { way: 'points', values } });
    const { sheet, items } = await table.named('Ann');
    expect([sheet.skills.at(-1), sheet.points]).toEqual([skill('Plate armour', 4, 'primary', 'quite narrow'), 37]);
    expect(items.map(({ equipped }) => equipped)).toEqual([true, true]);
  });

  it.each(['d20', 'd100'])('from any archetype is legal at any level, with %s', (dice) => {
    for (const archetype of ['Warrior', 'Scout', 'Mage', 'Healer']) {
      for (const level of [1, 2, 9]) {
        const ann = aFighter('Ann', { options: { dice } });
        const make = (play) => quickly.run(play, ann.id, { archetype, level, temperament: 'balanced' });
        const { sheet } = run(atPeace([ann], { dice }), make).now(ann);
        const freeArmour = archetype === 'Warrior' ? 'Mail armour' : 'none';
        expect(review({ ...sheet, freeArmour }, { dice })).toEqual({
          summary: expect.stringMatching(`^${sheet.points} `),
          faults: [],
        });
        expect(sheet.skills[0].rank).toBe((3 + level) * (dice === 'd100' ? 5 : 1));
      }
    }
  });

  it.each(warped.kit.cast.filter(({ role }) => role === 'pc'))('would allow $name, of the kit', ({ sheet }) => {
    const freeArmour = sheet.archetype === 'Warrior' ? 'Mail armour' : 'none';
    expect(review({ ...sheet, freeArmour })).toEqual({
      summary: expect.stringMatching(`^${sheet.points} `),
      faults: [],
    });
  });
});

describe('advancement', () => {
  const ann = aFighter('Ann', {
    sheet: { points: 5, skills: [skill('Swords', 4), skill('Lore', 1, 'secondary', 'broad')] },
  });

  it('refuses a rank above the level’s highest, or one that cannot be paid for', () => {
    expect(() => take(atPeace([ann]), ann, 'train', { inputs: { name: 'Swords' } })).toThrow(
      'Swords is primary, so at level 1 it stops at 4.',
    );
    expect(() => take(atPeace([ann]), ann, 'train')).toThrow('A rank of Lore costs 12 skill points, and Ann has 5.');
    expect(take(atPeace([ann]), ann, 'train', { choices: [true] }).now(ann).sheet).toMatchObject({
      points: 0,
      skills: [{}, { rank: 2 }],
    });
  });

  it('brings points and room with each level', () => {
    const { scene } = take(atPeace([ann]), ann, 'gainLevel');
    expect(take(scene, ann, 'train').log).toEqual([
      'Ann trains in Swords: cost 4 (primary, somewhat narrow); Swords 4 → 5; Skill points 25 → 21; about 50 hours’ work',
    ]);
  });

  it('buys the first rank of a new skill, which needs a name', () => {
    const inputs = { name: 'Knots', emphasis: 'incidental', breadth: 'quite narrow' };
    expect(take(atPeace([ann]), ann, 'learn', { inputs }).now(ann).sheet).toMatchObject({
      points: 1,
      skills: [{}, {}, { ...inputs, rank: 1 }],
    });
    expect(() => take(atPeace([ann]), ann, 'learn', { inputs: { name: ' ' } })).toThrow('A new skill needs a name.');
  });

  it('rewrites a sheet for d100, where a rank is five points', () => {
    const rich = aFighter('Ann', { sheet: { points: 9, will: 2, skills: [skill('Swords', 3)] } });
    const { scene } = take(atPeace([rich], { dice: 'd100' }), rich, 'rewrite');
    expect(take(scene, rich, 'train').now(rich).sheet).toMatchObject({ will: 10, points: 5, skills: [{ rank: 20 }] });
  });
});
