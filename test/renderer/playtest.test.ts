import { describe, expect, it } from 'vitest';
import { fallBars, lengthPoints } from '../../renderer/playtest/charting.ts';
import { anotherValue, versionNames } from '../../renderer/playtest/variants.ts';
import { average, change, wordLimits } from '../../renderer/playtest/words.ts';
import type { Field, Values } from '../../shared/ruleset.ts';
import { shareOf } from '../../shared/statistics.ts';
import type { Report } from '../../shared/views/lab.ts';
import type { SetupView } from '../../shared/views/scenarios.ts';

describe('the heading of a sweep', () => {
  const worded = (safely: number | null, evenly: number | null, hasCompany = false) => {
    const points = [2, 3, 4, 5].map((count) => ({ count, report: {} as Report }));
    return wordLimits({ points, facing: { side: 0, safely, evenly }, name: 'Zombie', hasCompany }, 'The party');
  };

  it('gives the limit where the range holds it', () => {
    expect(worded(3, 4).headline).toBe('The party can take 3 × Zombie');
    expect(worded(3, 4).detail).toContain('at least half against up to 4.');
  });

  it('claims nothing beyond the numbers tried', () => {
    expect(worded(5, 5).headline).toBe('The party can take at least 5 × Zombie');
    expect(worded(3, 5).detail).toContain('5, the most that were tried');
    expect(worded(null, null).headline).toBe('Even 2 × Zombie is a risk for the party');
  });

  it('claims no limit within a step', () => {
    const points = [1, 6, 11].map((count) => ({ count, report: {} as Report }));
    const swept = { points, facing: { side: 0, safely: 1, evenly: 6 }, name: 'Zombie', hasCompany: false };
    expect(wordLimits(swept, 'The party').headline).toBe('The party can take at least 1 × Zombie');
  });

  it('says when they did not fight alone', () => {
    expect(worded(3, 4, true).headline).toBe('The party can take 3 × Zombie (with the rest of that side)');
  });
});

describe('the charts', () => {
  it('give a crowd one bar, at its average', () => {
    const zombies = Array.from({ length: 7 }, (_, at) => ({ name: `Zombie ${at + 1}`, falls: shareOf(at, 10) }));
    const report = { sides: [{ fighters: [{ name: 'Ada', falls: shareOf(1, 10) }, ...zombies] }] } as Report;
    expect(fallBars(report)).toMatchObject([
      { label: 'Ada', value: 0.1 },
      { label: 'Zombie, each of 7', value: expect.closeTo(0.3) as number },
    ]);
  });

  it('show lengths from the shortest fight to the longest', () => {
    expect(lengthPoints({ fights: 4, length: { counts: [0, 0, 3, 0, 1, 0] } } as Report)).toEqual([
      { x: 2, y: 0.75 },
      { x: 3, y: 0 },
      { x: 4, y: 0.25 },
    ]);
  });

  it('round no rare cost to nothing, and put no sign on a zero', () => {
    expect([average(0.001), average(3.456), average(23.44)]).toEqual(['<0.01', '3.46', '23.4']);
    expect([change(-0.001, 2), change(-0.5, 2), change(1.26, 1)]).toEqual(['0.00', '−0.50', '+1.3']);
  });
});

describe('two versions', () => {
  const crits: Field = { kind: 'flag', id: 'crits', label: 'Criticals', default: false };
  const bonus: Field = { kind: 'number', id: 'bonus', label: 'Bonus', default: 0, max: 3 };
  const view = (options: Values) => ({ rules: { name: 'Fen' }, optionFields: [crits, bonus], options }) as SetupView;

  it('begin with different values, within bounds', () => {
    expect([anotherValue(crits, false), anotherValue(bonus, 1), anotherValue(bonus, 3)]).toEqual([true, 2, 2]);
  });

  it('are named by what differs', () => {
    const [plain, keen] = [view({ crits: false, bonus: 0 }), view({ crits: false, bonus: 2 })];
    expect(versionNames(plain, keen, false)).toEqual(['Bonus: 0', 'Bonus: 2']);
    expect(versionNames(plain, plain, true)).toEqual(['Fen', 'Fen, the other version']);
  });
});
