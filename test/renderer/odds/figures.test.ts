import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diceOdds, parseDice } from '../../../main/dice/index.ts';
import { ticksAround, wholeTicksWithin } from '../../../renderer/charts/scale.ts';
import { withinReach } from '../../../renderer/charts/series.ts';
import { chanceToBeat, measured, percentileOf, spreadOf, totalsOf } from '../../../renderer/odds/figures.ts';
import { finePercent } from '../../../renderer/odds/words.ts';

const odds = (text: string) => diceOdds(parseDice(text));

describe('the figures of a roll', () => {
  it('gives exactly, at least and at most, also for totals that it cannot reach', () => {
    const totals = { starts: [1, 2, 7, 12, 13], width: 1 };
    const in36 = (measure: Parameters<typeof measured>[1]) =>
      measured(odds('2d6'), measure, totals).map(({ y }) => Number((y * 36).toFixed(9)));
    expect(in36('exactly')).toEqual([0, 1, 6, 1, 0]);
    expect(in36('atLeast')).toEqual([36, 36, 21, 1, 0]);
    expect(in36('atMost')).toEqual([0, 1, 21, 36, 36]);
  });

  it('gives the spread, and percentiles that rounding does not shift', () => {
    expect(spreadOf(odds('3d6'))).toBeCloseTo(Math.sqrt(35 / 4), 10);
    expect([0.05, 0.25, 0.5, 0.75, 0.95].map((part) => percentileOf(odds('1d20'), part))).toEqual([1, 5, 10, 15, 19]);
    const outcomes = Array.from({ length: 1e6 }, (_, index) => ({ total: index + 1, p: 1e-6 }));
    const million = { exact: true, mean: 500_000.5, outcomes };
    expect(percentileOf(million, 0.5)).toBe(500_000);
    expect(measured(million, 'atMost', { starts: [1e6], width: 1 })).toEqual([{ x: 1e6, y: 1 }]);
    expect(percentileOf(odds('7'), 0.5)).toBe(7);
  });

  it('does not count a tie as beating', () => {
    expect(chanceToBeat(odds('1d6'), odds('1d6'))).toBeCloseTo(15 / 36, 12);
    expect(chanceToBeat(odds('1d4+6'), odds('1d6'))).toBeCloseTo(1, 12);
    expect(chanceToBeat(odds('4dF'), odds('1d4+3'))).toBe(0);
  });

  it('puts many totals in bands, which lose nothing', () => {
    for (const text of ['1d10000', '1d1000-500']) {
      const totals = totalsOf([odds(text)], 1e-9, 200);
      const points = measured(odds(text), 'exactly', totals);
      expect(points).toHaveLength(200);
      for (const { y } of points) expect(y).toBeCloseTo(1 / 200, 12);
    }
  });

  it('lists a few far-flung totals as they are', () => {
    expect(totalsOf([odds('1d3*1000')], 1e-9, 200)).toEqual({ starts: [1000, 2000, 3000], width: 1 });
  });

  it('draws the gaps of a roll, but nothing beyond its ends', () => {
    const points = measured(odds('1d2*2'), 'exactly', { starts: [1, 2, 3, 4, 5], width: 1 });
    expect(withinReach(points).map(({ y }) => y)).toEqual([0.5, 0, 0.5]);
  });

  it('never words a chance as a certainty that it is not', () => {
    expect([0, 6 ** -6, 1 / 8, 1 - 6 ** -6, 1].map(finePercent)).toEqual([
      '0%',
      '1 in 46,656',
      '12.50%',
      '>99.99%',
      '100%',
    ]);
  });
});

describe('a chart’s scale', () => {
  it('is round, and has a height even when every value is 0', () => {
    expect(ticksAround(0, 0.13, 3)).toEqual([0, 0.05, 0.1, 0.15]);
    expect(ticksAround(0, 0, 5)).toEqual([0, 1]);
    expect(wholeTicksWithin(-1, 2, 20)).toEqual([-1, 0, 1, 2]);
  });

  it('takes in every value', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: -1e6, max: 0 }),
        fc.nat(1e6),
        fc.integer({ min: 2, max: 6 }),
        (low, high, parts) => {
          const ticks = ticksAround(low / 1000, high / 1000, parts);
          expect(ticks[0]).toBeLessThanOrEqual(low / 1000);
          expect(ticks.at(-1)).toBeGreaterThanOrEqual(high / 1000);
          expect(ticks.length).toBeLessThanOrEqual(parts + 2);
        },
      ),
      { seed: 8 },
    );
  });
});
