import { describe, expect, it } from 'vitest';
import { canTotal, diceOdds, parseDice, throwOdds } from '../../main/dice/index.ts';

const odds = (text) => diceOdds(parseDice(text));
const chance = (text, total) => odds(text).outcomes.find((outcome) => outcome.total === total)?.p ?? 0;
const sumOf = (items) => items.reduce((sum, { p }) => sum + p, 0);

describe('exact odds', () => {
  it('list each possible total once, rising', () => {
    expect(odds('2d2*3')).toEqual({
      exact: true,
      mean: 9,
      outcomes: [
        { total: 6, p: 0.25 },
        { total: 9, p: 0.5 },
        { total: 12, p: 0.25 },
      ],
    });
  });

  it.each([
    ['3d6', 10, 27 / 216],
    ['2d12kh1', 12, 23 / 144],
    ['1d4!', 4, 0],
    ['1d4!', 9, 1 / 64],
    ['1d4/2+1d4/2', 1, 3 / 16],
    ['2d500+1d40', 4, 3 / 1e7],
    ['1d5000-1d5000', 0, 1 / 5000],
    ['40d12kh1', 12, 1 - (11 / 12) ** 40],
    ['{1d4*1000000, 1d4, 1d4}kh2', 1000004, 7 / 64],
  ])('%s comes to %d with a chance of %d', (text, total, p) => {
    expect(chance(text, total)).toBeCloseTo(p, 14);
  });

  it.each([
    ['6dF', 0],
    ['10000d6', 35000],
    ['200d1000', 100100],
    ['1d20!>1', 210],
    ['300d10!cs>=8', 100],
    ['30d6!k1000', 126],
    ['(1d6!)d6', 14.7],
    ['200d6dl1', 699],
  ])('%s is affordable, with a mean of %d', (text, mean) => {
    const found = odds(text);
    expect(found.exact).toBe(true);
    expect(found.mean).toBeCloseTo(mean, 7);
    expect(Math.abs(sumOf(found.outcomes) - 1)).toBeLessThan(1e-12);
  });

  it('keep the least likely totals of ordinary dice', () => {
    expect(chance('60d6', 60) / 6 ** -60).toBeCloseTo(1, 10);
  });
});

it('odds that cost too much are an estimate, say so, and are the same each time', () => {
  const estimate = odds('3d1000000');
  expect(estimate.exact).toBe(false);
  expect(estimate.mean / 1_500_000).toBeCloseTo(1, 2);
  expect(sumOf(estimate.outcomes)).toBeCloseTo(1, 9);
  expect(odds('3d1000000').mean).toBe(estimate.mean);
});

describe('the odds of faces', () => {
  const throws = (text) => throwOdds(parseDice(text));
  const chanceOf = (all, faces) => all.find(({ thrown }) => thrown.faces.join() === faces.join()).p;

  it('treat a term as a set of dice, not a sequence', () => {
    const all = throws('2d6');
    expect(all).toHaveLength(21);
    expect(chanceOf(all, [2, 5])).toBeCloseTo(2 / 36, 14);
  });

  it('keep terms apart', () => {
    const all = throws('1d10-1d10');
    expect(all).toHaveLength(100);
    expect(all[0].thrown).toEqual({ total: -9, faces: [1, 10] });
  });

  it('hold only the kept dice, however many were rolled', () => {
    expect(throws('4d6kh3')).toHaveLength(56);
    expect(chanceOf(throws('30d10kh2'), [1, 1]) / 1e-30).toBeCloseTo(1, 10);
  });

  it('follow the explosions of a large pool', () => {
    const all = throws('10d6!');
    expect(Math.abs(sumOf(all) - 1)).toBeLessThan(1e-12);
    expect(sumOf(all.filter(({ thrown }) => !thrown.faces.includes(6)))).toBeCloseTo((5 / 6) ** 10, 12);
  });

  it('are null where there are too many', () => {
    expect(throws('30d20')).toBeNull();
  });
});

describe('a total typed in from real dice', () => {
  it.each([
    ['2d6', 12, true],
    ['2d6', 13, false],
    ['2d6', 6.5, false],
    ['2d6*10', 75, false],
    ['d66', 27, false],
    ['-1d4/2', -2, true],
    ['1d6!', 12, false],
    ['1d6!', 6001, true],
    ['1d6!', 0, false],
    ['4d6!kh3', 19, false],
    ['2000d6', 2000, true],
    ['50d1000000', 777, true],
  ])('%s can come to %d: %s', (text, total, possible) => {
    expect(canTotal(parseDice(text), total)).toBe(possible);
  });
});
