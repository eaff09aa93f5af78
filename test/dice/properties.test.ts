import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as notation from '../../main/dice/index.ts';
import { Refusal } from '../../shared/failure.ts';
import { everyRoll, parsedOrNull, scrambledText, smallExpression } from './support.ts';

const { canTotal, describeDice, diceOdds, findDice, parseDice, rollDice, seededGenerator, throwOdds } = notation;

function chancesBy(items, key) {
  const chances = new Map();
  for (const item of items) chances.set(key(item), (chances.get(key(item)) ?? 0) + item.p);
  return chances;
}

/** No chance is below what the rolls found, and all add up to 1, so they differ by at most what was not rolled. */
function expectToCover(claimed, found) {
  expect([...found].filter(([key, p]) => !((claimed.get(key) ?? 0) > p - 1e-12))).toEqual([]);
  expect([...claimed.values()].reduce((sum, p) => sum + p, 0)).toBeCloseTo(1, 11);
}

function forSmallDice(seed, numRuns, check) {
  const rollable = smallExpression.filter(parsedOrNull);
  return fc.assert(
    fc.property(rollable, (text) => check(parseDice(text))),
    { seed, numRuns },
  );
}

describe('against rolling the dice in every way', () => {
  it('the odds of each total agree', async () => {
    await forSmallDice(1, 250, (dice) => {
      const { rolls, unseen } = everyRoll(dice, 1500);
      const { exact, outcomes } = diceOdds(dice);
      const found = chancesBy(rolls, ({ total }) => total);
      expect(exact).toBe(true);
      expectToCover(
        chancesBy(outcomes, ({ total }) => total),
        found,
      );
      if (unseen === 0) expect(outcomes.map(({ total }) => total)).toEqual([...found.keys()].sort((a, b) => a - b));
    });
  });

  it('the odds of each set of faces agree', async () => {
    await forSmallDice(2, 50, (dice) => {
      const throws = throwOdds(dice);
      fc.pre(throws !== null);
      const key = ({ total, faces }) => `${total}: ${faces.join()}`;
      const claimed = chancesBy(throws, ({ thrown }) => key(thrown));
      expect(claimed.size).toBe(throws.length);
      expectToCover(claimed, chancesBy(everyRoll(dice, 1500).rolls, key));
    });
  });

  it('a total is possible just when some roll gives it', async () => {
    await forSmallDice(3, 80, (dice) => {
      const { rolls, unseen } = everyRoll(dice, 500);
      const totals = new Set(rolls.map(({ total }) => total));
      for (let total = -3; total <= 10; total++) {
        if (totals.has(total) || unseen === 0) expect(canTotal(dice, total)).toBe(totals.has(total));
      }
    });
  });
});

describe('scrambled text', () => {
  it('gives a whole total or a refusal that points into the text, and nothing else', async () => {
    const { face } = seededGenerator(4);
    const property = fc.property(fc.oneof(scrambledText, fc.string()), (text) => {
      for (const found of findDice(text)) parseDice(found.dice);
      let dice;
      try {
        dice = parseDice(text);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        const { offset, length } = error.failure.place;
        expect(offset >= 0 && length >= 0 && offset + length <= text.length).toBe(true);
        return;
      }
      const { total } = rollDice(dice, face);
      expect(Number.isSafeInteger(total) && !Object.is(total, -0)).toBe(true);
      expect(describeDice(parseDice(dice.text))).toEqual(describeDice(dice));
    });
    await fc.assert(property, { seed: 4, numRuns: 5000 });
  });
});
