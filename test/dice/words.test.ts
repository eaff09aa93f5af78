import { describe, expect, it } from 'vitest';
import { describeDice, findDice, parseDice } from '../../main/dice/index.ts';

const described = (text) => describeDice(parseDice(text));

describe('the reading in words', () => {
  it.each([
    ['4d6k3', '4d6, keep the highest 3'],
    ['2d6r1r2', '2d6, reroll 1s and 2s once'],
    ['2d20kl+3', '(2d20, keep the lowest) + 3'],
    ['6d10>=8f!', '6d10, explode on 10, count the dice showing 8 or more, subtract 1 for each showing 1'],
    ['2d6[fire]+1[ring]', '2d6 [fire] + 1 [ring]'],
    ['1d8/2', '1d8 ÷ 2, rounded down'],
    ['d20+2>=12', '1 if 1d20 + 2 is at least 12, otherwise 0'],
    ['{2d6+1d8}k2', '2d6 + 1d8 as one pool, keep the highest 2'],
    ['{2d6,1d8}k1', 'the totals of 2d6 and 1d8, keep the highest'],
  ])('%s reads "%s"', (text, reading) => {
    expect(described(text)).toEqual({ reading, plain: false, hints: [] });
  });

  it('is plain for dice and arithmetic alone', () => {
    expect(described('(d6-1)x10')).toEqual({ reading: '(1d6 − 1) × 10', plain: true, hints: [] });
  });

  it.each([
    ['2d6ro<2', 'write <=2'],
    ['5d10>7', 'write >=7'],
    ['1d20+1>10', 'write >='],
    ['6d6!>=5', 'write 6d6!cs>=5'],
    ['2d10x10', 'write 2d10*10'],
    ['3+1d20>=15', 'write (3+1d20)>=15'],
    ['2d6d8', 'drops every die'],
    ['1d6!=3', 'explodes on 3'],
  ])('%s comes with the pointer "%s"', (text, hint) => {
    expect(described(text).hints).toEqual([expect.stringContaining(hint)]);
  });
});

describe('dice in prose', () => {
  it('are given with their places', () => {
    expect(findDice('1d4 zombies and 2d6+1 wolves')).toEqual([
      { offset: 0, length: 3, dice: '1d4' },
      { offset: 16, length: 5, dice: '2d6+1' },
    ]);
  });

  it.each([
    ['d6', ['d6']],
    ['2d6 rats, 1d4 elves and D8 kobolds.', ['2d6', '1d4', 'D8']],
    ['3d6x10 gold, 1d10x10 silver, 1d6 x 1,000 copper', ['3d6×10', '1d10×10', '1d6 x 1000']],
    ['(1d4+1)×10 feet, 10+1d6 days, 2d6+10gp', ['(1d4+1)×10', '10+1d6', '2d6+10']],
    ['bite (1d6 + 2), 4d6kh3, 5d10>=8', ['1d6 + 2', '4d6kh3', '5d10>=8']],
    ['2d6 +1 arrows, 1d6/1d8, 1d4/day', ['2d6', '1d6', '1d8', '1d4']],
    ['Take 2d6! Then 1d6! more', ['2d6', '1d6!']],
    ['4dF or d%', ['4dF', 'd%']],
    ['and6, R2D2, 3d6th, 1.5d6, é1d6, DF, 12 wolves', []],
    ['1d0 ghosts and 99999d6 ants', []],
    ['(' + '1d6!!!!!!+'.repeat(20), Array(20).fill('1d6')],
  ])('%j holds %j', (text, dice) => {
    expect(findDice(text).map((found) => found.dice)).toEqual(dice);
  });
});
