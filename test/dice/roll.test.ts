import { describe, expect, it } from 'vitest';
import { parseDice, resumeGenerator, rollDice, seededGenerator } from '../../main/dice/index.ts';
import { Refusal } from '../../shared/failure.ts';
import { roll } from './support.ts';

function rules(cases) {
  it.each(cases)('%s: %s on %j is %d', (_rule, text, faces, total) => {
    expect(roll(text, ...faces).total).toBe(total);
  });
}

describe('dice and arithmetic', () => {
  rules([
    ['a number needs no dice', '3', [], 3],
    ['no dice are zero, never minus zero', '-0d6 * -1 * -1', [], 0],
    ['multiplying comes before adding', '2+1d4*3', [2], 8],
    ['signs can be stacked', '1d8+-2--1', [5], 4],
    ['case, spaces and book signs do not matter', '/ROLL 2 D 4 × 3 ÷ 2 – 1 − 1', [1, 3], 4],
    ['the count and the sides are rolled first', '(1d3)d(1d4+4)', [2, 1, 5, 4], 9],
    ['a d66 is tens and units', 'd66', [3, 5], 35],
    ['a bracketed 66 is a number of sides', 'd(66)', [17], 17],
    ['Fate dice can be negative', '3dF', [-1, -1, 0], -2],
    ['fractions are exact until the end', '1d4/3 + 1d4/3 + 0.1*10', [1, 2], 2],
    ['fractions stay exact beyond the safe integers', '1/99999989/99999971*99999971*99999989', [], 1],
    ['the total is rounded down', '-1d4/2', [3], -2],
    ['halves round up', 'round(-1.5)*10 + round(2.5)', [], -7],
    ['functions nest', 'max(abs(1d4-9), ceil(7/2), min(1, floor(2.5)))', [4], 5],
    ['a label is never rolled', '1d6 [and [1d8]] + 1', [2], 3],
  ]);
});

describe('modifiers', () => {
  rules([
    ['keeping more than there are keeps all', '2d6k5', [1, 2], 3],
    ['a bare d drops the lowest', '3d6d', [4, 1, 2], 6],
    ['keeps act in turn', '4d6kh2kl1', [1, 6, 4, 2], 4],
    ['added dice explode too', '2d6!', [6, 1, 6, 2], 15],
    ['with xo, added dice do not explode', '1d6xo', [6, 6], 12],
    ['an added die is kept or dropped by itself', '2d6!kh1', [6, 5, 3], 6],
    ['a compounded die is kept whole', '2d6!!kh1', [6, 5, 3], 9],
    ['a dropped die does not explode', '2d6kl1!', [6, 5], 5],
    ['a reroll stands', '1d6r', [1, 1], 1],
    ['rr rolls until it no longer matches', '1d6rr<3', [1, 2, 4], 4],
    ['adjacent rerolls merge', '1d6r1ro2', [1, 2], 2],
    ['an earlier modifier leaves a later die alone', '1d6r1!', [6, 1], 7],
    ['a later modifier sees the raised value', '1d6min2r1', [1], 2],
    ['min and max hold each die', '3d6mi2ma5', [1, 3, 6], 10],
    ['> is strict', '3d6>4', [4, 5, 6], 2],
    ['counting comes last', '2d6>=5!', [6, 2, 5], 2],
    ['a condition after ! belongs to it', '1d6!>=5', [5, 2], 7],
    ['failures are subtracted', '4d10>=8f', [1, 1, 9, 5], -1],
    ['cf counts the bottom face', '3d6cf', [1, 1, 6], 2],
    ['a condition can be negative', '2dF=-1', [-1, 1], 1],
    ['a minus after a modifier subtracts', '1d6!-1', [3], 2],
    ['x explodes on a face', '1d10x10', [10, 3], 13],
    ['x multiplies after a space', '1d10 x 10', [10], 100],
    ['x multiplies after a bracket', '(1d10)x10', [10], 100],
    ['x multiplies by what is not a face', '1d6x10', [6], 60],
    ['10 is not a face of a d66', 'd66x10', [1, 2], 120],
  ]);
});

describe('groups and checks', () => {
  rules([
    ['a group adds up its members', '(1d4, 1d6, 2)', [1, 5], 8],
    ['a group keeps whole totals', '{2d4, 1d6}kh1', [3, 3, 5], 6],
    ['one sum of dice in braces keeps single dice', '{2d4+1d6}k2', [3, 1, 5], 8],
    ['a bare comparison counts those dice', '{2d6!}>=5f', [6, 1, 5], 1],
    ['cs tests their one total', '{2d6}cs>=7', [3, 4], 1],
    ['a sum with a number in it is one total', '{2d20+5}>21', [10, 7], 1],
    ['a check binds loosest', '1d20+5>=10+5', [10], 1],
    ['a check on bracketed dice tests the total', '(2d6)≥7', [3, 3], 0],
    ['a check compares exact fractions', '1d4/2>1', [3], 1],
  ]);
});

describe('what a roll shows', () => {
  it('lists every physical die in the order rolled, with its fate', () => {
    expect(roll('3d6r1!kh3min3', 1, 6, 2, 1, 4).shown).toEqual([
      { die: 6, face: 1, left: 'rerolled' },
      { die: 6, face: 6, exploded: true },
      { die: 6, face: 2, value: 3 },
      { die: 6, face: 1, left: 'dropped' },
      { die: 6, face: 4 },
    ]);
  });

  it('marks successes and failures', () => {
    expect(roll('3d10>=8f1', 9, 1, 5).shown.map(({ counts }) => counts)).toEqual([1, -1, undefined]);
  });

  it('shows a d66 as two d6', () => {
    expect(roll('d66', 2, 5).shown).toEqual([
      { die: 6, face: 2, value: 20 },
      { die: 6, face: 5 },
    ]);
  });

  it('gives the kept faces term by term, rising within each', () => {
    expect(roll('3d10dl1 - 2d6!', 10, 2, 9, 6, 3, 1).faces).toEqual([9, 10, 1, 3, 6]);
  });

  it('drops all the dice of a dropped member', () => {
    const { faces, shown } = roll('{2d4, 1d8}kh1', 1, 2, 7);
    expect(faces).toEqual([7]);
    expect(shown.map(({ left }) => left)).toEqual(['dropped', 'dropped', undefined]);
  });

  it('lets through what the source throws', () => {
    expect(() => roll('2d6', 1)).toThrow('2d6 wants more than 1 dice');
  });
});

describe('the generator', () => {
  it('resumes where it stopped', () => {
    const dice = parseDice('10d20');
    const first = seededGenerator(7);
    rollDice(dice, first.face);
    const second = resumeGenerator(JSON.parse(JSON.stringify(first.state())));
    expect(rollDice(dice, second.face)).toEqual(rollDice(dice, first.face));
  });

  it('gives neighbouring seeds unrelated first rolls', () => {
    const firsts = Array.from({ length: 3601 }, (_, seed) => seededGenerator(seed).face(6));
    const pairs = Map.groupBy(firsts.slice(1), (face, index) => `${firsts[index]} ${face}`);
    expect(pairs.size).toBe(36);
    for (const { length } of pairs.values()) expect(Math.abs(length - 100)).toBeLessThan(40);
  });

  it('tells apart seeds that differ only above 32 bits', () => {
    expect(seededGenerator(2 ** 32 + 1).state()).not.toEqual(seededGenerator(1).state());
  });

  it('rolls all three faces of a Fate die', () => {
    expect(new Set(rollDice(parseDice('60dF'), seededGenerator(1).face).faces)).toEqual(new Set([-1, 0, 1]));
  });

  it('refuses a damaged state', () => {
    for (const state of [[], [0, 0, 0, 0], [1, 2, 3, NaN]]) expect(() => resumeGenerator(state)).toThrow(Refusal);
  });
});
