import { describe, expect, it } from 'vitest';
import { generationsOf } from '../../main/campaign/backups/generations.ts';

const at = (month, day, hour, minute = 0) => new Date(2026, month - 1, day, hour, minute).getTime();

/** Backs up every ten minutes of each evening, and prunes each time, as the app does. */
function afterEvenings(starts, { before = [] } = {}) {
  let kept = new Map(before.map((backup) => [backup, '']));
  for (const start of starts) {
    for (let minutes = 0; minutes <= 240; minutes += 10)
      kept = generationsOf([{ takenAt: start + minutes * 60_000, beforeMigration: false }, ...kept.keys()]);
  }
  return Object.groupBy(
    [...kept.keys()].map(({ takenAt }) => takenAt),
    (_, place) => [...kept.values()][place],
  );
}

const evenings = (count, apart, hour = 19) => Array.from({ length: count }, (_, one) => at(1, 1 + one * apart, hour));

describe('the generations of backups', () => {
  it('are the newest 10, then the last of 7 days, then the last of 12 weeks', () => {
    // The last evening is Thursday 30 July.
    const { recent, daily, weekly } = afterEvenings(evenings(211, 1));
    expect(recent).toEqual(Array.from({ length: 10 }, (_, back) => at(7, 30, 23, -10 * back)));
    expect(daily).toEqual([29, 28, 27, 26, 25, 24, 23].map((day) => at(7, day, 23)));
    expect(weekly).toEqual(Array.from({ length: 12 }, (_, back) => at(7, 19 - 7 * back, 23)));
  });

  it('count only the days that were played, so that a long break loses nothing', () => {
    const { daily, weekly } = afterEvenings([...evenings(10, 7), at(1, 900, 19)]);
    expect([...daily, ...weekly]).toEqual(evenings(10, 7, 23).reverse());
  });

  it('take an evening that runs past midnight as one', () => {
    expect(afterEvenings(evenings(3, 7, 22)).daily).toEqual([at(1, 9, 2), at(1, 2, 2)]);
  });

  it('keep for ever what was made before a migration', () => {
    const before = [{ takenAt: at(1, -400, 12), beforeMigration: true }];
    expect(afterEvenings(evenings(40, 7), { before }).migration).toEqual([before[0].takenAt]);
  });
});
