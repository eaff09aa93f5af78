import { describe, expect, it } from 'vitest';
import { aFighter, armour, atPeace, blow, skill, stat, warped, wounds } from './support.ts';

describe('armour', () => {
  const penalty = (kit, sheet, options) =>
    stat(aFighter('Ann', { kit, sheet }), 'armour', options).because.match(/penalty (\d+)/)[1];

  it('of full plate has a penalty of 5, or 0 with Strength +5 or armour skill 20', () => {
    expect(penalty(['Full plate'])).toBe('5');
    expect(penalty(['Full plate'], { strength: 5 })).toBe('0');
    expect(penalty(['Full plate'], { skills: [skill('Plate armour', 20)] })).toBe('0');
    expect(penalty(['Full plate'], { skills: [skill('Plate armour', 7)], strength: 1 })).toBe('3');
    expect(penalty(['Full plate'], {}, { dice: 'd100' })).toBe('25');
  });

  it('in several pieces adds up their coverage, and takes the weight of the heaviest', () => {
    expect(penalty(['Breastplate', 'Helm', 'Greaves'])).toBe('4');
  });

  it('that is flexible counts half its coverage in the penalty, and half its weight against crushing', () => {
    expect([penalty([armour(4, 4)]), penalty([armour(4, 4, { flexible: true })])]).toEqual(['4', '3']);
    const orc = { kit: [armour(5, 0, { flexible: true })] };
    expect(blow({ orc, faces: [4] }).log[1]).toContain('armour 5');
    expect(blow({ orc, inputs: { weapon: 'Unarmed' }, faces: [14] }).log[1]).toContain(
      'armour 2 (Armour, halved against crushing)',
    );
  });

  it('is ignored by a called shot, at a penalty of its coverage', () => {
    const { log } = blow({ orc: { kit: ['Full plate'] }, inputs: { manner: 'gap' }, faces: [9, 20] });
    expect(log[0]).toContain('− called shot 5 (coverage) = attack 14');
    expect(log[1]).toContain('(no armour: a called shot) = damage 4');
  });

  it('caps Combat Maneuvering at the skill in it, while it is worn', () => {
    const sheet = { strength: 5, skills: [skill('Combat Maneuvering', 7), skill('Plate armour', 2)] };
    expect([[], ['Full plate']].map((kit) => stat(aFighter('Ann', { kit, sheet }), 'defence').value)).toEqual([
      '+7',
      '+2',
    ]);
  });
});

describe('hit locations', () => {
  const options = { locations: true };
  const struck = (form, face, more = {}) =>
    blow({ orc: { sheet: { form } }, options: { ...options, ...more }, faces: [face, 4, 20] }).orc.sheet.wounds[0]
      .location;
  const column = (form) => Array.from({ length: 20 }, (_unused, at) => struck(form, at + 1));
  const spread = (...runs) => runs.flatMap(([place, count]) => Array(count).fill(place));

  it('follow the table for each body form', () => {
    const human = spread(
      ['right calf', 1],
      ['left calf', 1],
      ['right thigh', 2],
      ['left thigh', 2],
      ['abdomen', 4],
      ['chest', 4],
      ['left arm', 2],
      ['right arm', 2],
      ['head', 1],
      ['face or neck', 1],
    );
    const beast = spread(
      ['right leg', 1],
      ['left leg', 1],
      ['right thigh', 4],
      ['left thigh', 2],
      ['torso', 8],
      ['neck', 1],
      ['head', 2],
      ['face', 1],
    );
    const bird = spread(
      ['right leg', 1],
      ['left leg', 1],
      ['torso', 5],
      ['tail', 1],
      ['right wing', 6],
      ['left wing', 5],
      ['head', 1],
    );
    expect(['human', 'angelic', 'quadruped', 'draconic', 'avian'].map(column)).toEqual([
      human,
      human,
      beast,
      beast,
      bird,
    ]);
  });

  it('can be edited, and survive a table that is emptied', () => {
    expect(
      struck('angelic', 12, {
        bodyForms: [
          { from: 11, angelic: ' Halo' },
          { from: 1, angelic: 'foot' },
        ],
      }),
    ).toBe('halo');
    expect(struck('angelic', 12, { bodyForms: [] })).toBe('');
  });

  it('meet only the armour that is worn there', () => {
    const orc = { kit: ['Helm'] };
    expect(blow({ orc, options, faces: [19, 4, 20] }).log[1]).toContain('armour 3 (Helm) = damage 1');
    expect(blow({ orc, options, faces: [12, 4, 20] }).log[1]).toContain('(no armour: none on the chest) = damage 4');
  });

  it('cost 2, or what the GM sets, to aim away from the best opening', () => {
    const aimed = (aim) => blow({ options, inputs: { elsewhere: true }, faces: [12, 10, 20], choices: [aim] }).log;
    expect(aimed({ location: 'head' })[0]).toContain('− aiming elsewhere 2 (head) = attack 18');
    expect(aimed({ location: 'head', penalty: 4 })[1]).toContain('a 5-point wound to the head');
    expect(aimed({ location: 'chest' })[0]).toContain('Swords 10 = attack 20');
  });

  it.each(['human', 'angelic', 'quadruped', 'draconic', 'avian'])(
    'are all drawn on the %s figure, with each wound marked',
    (form) => {
      const places = [...new Set(column(form)), 'horn'];
      const ann = aFighter('Ann', {
        sheet: { form, wounds: wounds(...places.map((place) => [3, place]), [7, 'head']) },
      });
      const { parts } = warped.profile(ann, atPeace([]).options).displays[0];
      expect(
        parts
          .filter(({ marks }) => marks.length > 0)
          .map(({ label }) => label)
          .sort(),
      ).toEqual(places.sort());
      expect(parts.find(({ label }) => label === 'head').marks).toEqual(['3', '7']);
    },
  );
});
