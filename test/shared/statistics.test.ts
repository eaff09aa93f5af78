import { describe, expect, it } from 'vitest';
import { betweenMeans, betweenShares, meanOf, quantileOf, shareOf } from '../../shared/statistics.ts';

const ends = ({ low, high }) => [low, high].map((end) => Number(end.toFixed(4)));

// The intervals are the worked examples of Newcombe's two papers of 1998.
describe('a share', () => {
  it.each([
    [81, 263, [0.2553, 0.3662]],
    [15, 148, [0.0624, 0.1605]],
    [0, 20, [0, 0.1611]],
    [1, 29, [0.0061, 0.1718]],
    [20, 20, [0.8389, 1]],
    [0, 0, [0, 1]],
  ])('of %i in %i has Wilson’s interval', (count, of, interval) => {
    expect(ends(shareOf(count, of))).toEqual(interval);
  });

  it('differs from another by more than noise only if the interval leaves out 0', () => {
    const clear = betweenShares(shareOf(48, 80), shareOf(56, 70));
    expect([ends(clear), clear.real]).toEqual([[0.0524, 0.3339], true]);
    const none = betweenShares(shareOf(0, 20), shareOf(0, 10));
    expect([ends(none), none.real]).toEqual([[-0.1611, 0.2775], false]);
    expect(betweenShares(shareOf(56, 70), shareOf(48, 80)).real).toBe(true);
  });
});

describe('a count of each length', () => {
  it('has a mean, its standard error and quantiles', () => {
    const counts = [0, 2, 0, 2, 0, 0, 0, 1];
    expect(meanOf(counts)).toMatchObject({ value: 3, error: expect.closeTo(Math.sqrt(6 / 5), 12) });
    expect([0, 0.4, 0.5, 0.9].map((part) => quantileOf(counts, part))).toEqual([1, 1, 3, 7]);
  });

  it('shows a small difference only in a large sample', () => {
    const differs = (scale) => betweenMeans(meanOf([5 * scale, 5 * scale]), meanOf([4 * scale, 6 * scale])).real;
    expect([differs(1), differs(100)]).toEqual([false, true]);
    expect(betweenMeans(meanOf([0, 9]), meanOf([0, 9])).real).toBe(false);
  });
});
