import { afterAll, describe, expect, it } from 'vitest';
import { compare, playtest, simulate } from '../../../main/commands/jobs/playtests.ts';
import { Pool } from '../../../main/commands/jobs/pool.ts';
import { reportOf } from '../../../main/commands/jobs/report.ts';
import { dangerOf, differencesOf, facingOf } from '../../../main/commands/jobs/verdicts.ts';
import { emptyTally, playFights } from '../../../main/engine/playtest/index.ts';
import { rulesetNamed } from '../../../main/rulesets/index.ts';
import { fourASide, playableIds } from '../../playtest/four-a-side.ts';

const pool = new Pool(2);
afterAll(() => pool.close());

describe('fights on worker threads', () => {
  it.each(playableIds())('%s: two threads give what one gives in a single stretch', async (id) => {
    const scenario = fourASide(id);
    const alone = reportOf(scenario, 7, playFights(rulesetNamed(id), scenario, 7, 0, 30));
    expect(JSON.stringify(await simulate(scenario, 30, 7, { pool }))).toBe(JSON.stringify(alone));
  });

  it('keeps two runs at once apart, and gives another seed other fights', async () => {
    const runs = [
      ['minimal-d6', 1],
      ['classic-d20', 1],
      ['minimal-d6', 2],
    ].map(([id, seed]) => [fourASide(id), seed]);
    const together = await Promise.all(runs.map(([scenario, seed]) => simulate(scenario, 40, seed, { pool })));
    for (const [at, [scenario, seed]] of runs.entries()) {
      expect(await simulate(scenario, 40, seed, { pool })).toEqual(together[at]);
    }
    expect(together[0].sides).not.toEqual(together[2].sides);
  });

  it('plays a single fight, which is then both typical and worst', async () => {
    const { typical, worst, length, sides } = await playtest(fourASide('minimal-d6'), 1, 1, { pool });
    expect(typical).toEqual(worst);
    expect(typical).toMatchObject({ number: 1, rounds: length.median, cut: 0 });
    expect(typical.winner).toBe(sides.find(({ wins }) => wins.count === 1).name);
    expect(typical.entries.some(({ steps }) => steps.length > 0)).toBe(true);
  });

  it('finds no difference between a fight and itself, and tells progress over both', async () => {
    const told = [];
    const watch = { pool, onProgress: (progress) => told.push(progress) };
    const { verdict, length } = await compare([fourASide('warped'), fourASide('warped')], 20, 1, watch);
    expect([length.value, verdict]).toEqual([0, expect.stringMatching(/^No more than noise: over 20 fights each/)]);
    expect(told.at(-1)).toEqual({ done: 40, total: 40 });
    expect(told).toEqual(told.toSorted((a, b) => a.done - b.done));
  });
});

/** Of 1,000 fights. `falls` is for the first of the party. */
function aReport({ wins, draws = 0, falls = 0, lengths = [0, 500, 500], stopped = null }) {
  const scenario = fourASide('minimal-d6');
  const tally = { ...emptyTally(scenario), fights: 1000, draws, lengths, stopped };
  tally.sides[0].wins = wins;
  tally.sides[1].wins = 1000 - wins - draws;
  Object.assign(tally.sides[0].fighters[0], { falls, spent: { Arrows: 500, HP: 1000 } });
  tally.sides[0].fighters[1].spent = { HP: 1500 };
  return reportOf(scenario, 1, tally);
}

describe('what a report says', () => {
  it('sums a side’s costs, and warns of fights that a rule stopped', () => {
    const stopped = { fights: 2, index: 0, because: 'Round 1 never ends.' };
    const { sides, warning } = aReport({ wins: 500, draws: 2, stopped });
    expect(sides[0].spent).toEqual([
      { label: 'HP', mean: 2.5 },
      { label: 'Arrows', mean: 0.5 },
    ]);
    expect(warning).toBe('The rules could not go on in 2 fights, counted among the draws. Round 1 never ends.');
  });

  it('words only the differences that are more than noise', () => {
    const verdictOn = (other) => differencesOf(aReport({ wins: 500 }), aReport(other)).verdict;
    expect(verdictOn({ wins: 520 })).toMatch(/^No more than noise/);
    expect(verdictOn({ wins: 400, lengths: [0, 250, 750] })).toBe(
      'More than noise: under the second version, victory goes to The party less often (by 10.0 points) and fights are 0.25 rounds longer.',
    );
  });

  it.each([
    [{ wins: 1000 }, 'trifling'],
    [{ wins: 1000, falls: 100 }, 'easy'],
    [{ wins: 1000, falls: 280 }, 'risky'],
    [{ wins: 1000, falls: 600 }, 'dangerous'],
    [{ wins: 800 }, 'dangerous'],
    [{ wins: 400 }, 'deadly'],
  ])('rates %o as %s', (outcome, level) => {
    expect(dangerOf(aReport(outcome)).level).toBe(level);
  });

  it('never rounds a risk away, and tells of draws', () => {
    expect(dangerOf(aReport({ wins: 999, falls: 1 })).because).toMatch(
      /wins over 99% of 1,000 fights.* in under 1%\.$/,
    );
    expect(dangerOf(aReport({ wins: 0, draws: 1000 })).because).toContain('100% have no winner within 50 rounds');
  });

  it('reads a sweep up to the first count that is too many', () => {
    const points = [990, 900, 700, 400, 510].map((wins, at) => ({ count: at + 1, report: aReport({ wins }) }));
    expect(facingOf(points, 1)).toEqual({ side: 0, safely: 2, evenly: 3 });
    expect(facingOf(points, 0)).toEqual({ side: 1, safely: null, evenly: null });
  });
});
