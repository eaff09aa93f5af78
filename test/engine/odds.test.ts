import { describe, expect, it } from 'vitest';
import { GM, total } from '../../main/engine/ask.ts';
import { oddsOf, oddsOfChain } from '../../main/engine/drivers/odds.ts';

const roll = (ask, dice, read = total) => ask.roll('roll', { label: dice, owner: GM, dice, read });
const chanceOf = ({ outcomes }, wanted) => outcomes.find(({ value }) => value === wanted)?.p ?? 0;
const successes = ({ faces }) => faces.filter((face) => face >= 5).length;

describe('the odds driver', () => {
  it('runs a rule once for each distinct reading, not for each throw', () => {
    let runs = 0;
    const odds = oddsOf((ask) => {
      runs++;
      return roll(ask, '8d6', ({ faces }) => faces.includes(6));
    });
    expect(runs).toBe(2);
    expect(chanceOf(odds, false)).toBeCloseTo((5 / 6) ** 8, 12);
  });

  it('follows exploding pools into their tails', () => {
    const odds = oddsOf((ask) => roll(ask, '3d6!', successes) > roll(ask, '2d6!', successes));
    expect(odds.exact).toBe(true);
    expect(chanceOf(odds, true)).toBeCloseTo(0.453808, 6);
  });

  it('ends on a rule that may roll for ever', () => {
    const odds = oddsOf((ask) => {
      let tries = 1;
      while (roll(ask, 'd6') === 6) tries++;
      return tries;
    });
    expect(chanceOf(odds, 3)).toBeCloseTo(5 / 216, 12);
    expect(odds.outcomes.reduce((sum, { p }) => sum + p, 0)).toBeCloseTo(1, 10);
  });

  it('takes the default of a choice', () => {
    const options = [
      { id: 'a', label: 'A' },
      { id: 'b', label: 'B' },
    ];
    const odds = oddsOf((ask) => {
      ask.line('action', 'Choosing');
      return ask.choose('which', { label: 'Which?', options, default: 'b' });
    });
    expect(odds.outcomes).toEqual([{ value: 'b', p: 1 }]);
  });

  it('merges equal states along a chain, so that thirty links stay exact', () => {
    const odds = oddsOfChain(
      0,
      Array(30).fill((heads, ask) => heads + roll(ask, 'd2') - 1),
    );
    expect(odds.exact).toBe(true);
    expect(chanceOf(odds, 15)).toBeCloseTo(155_117_520 / 2 ** 30, 12);
  });

  it('says so when it is past its budget, and gives the same estimate each time', () => {
    const estimate = () => oddsOf((ask) => roll(ask, 'd20') > roll(ask, 'd20'), { runs: 50, trials: 4000 });
    expect(estimate().exact).toBe(false);
    expect(chanceOf(estimate(), true)).toBeCloseTo(0.475, 1);
    expect(estimate()).toEqual(estimate());
  });
});
