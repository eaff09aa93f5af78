import { createRequire } from 'node:module';
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { expect, test } from '@playwright/test';
import { parse, pmfCache, setCachingEnabled } from '@yipe/dice';
import { builderPMFCache, d, roll } from '@yipe/dice/builder';
import { diceOdds, parseDice, rollDice, seededGenerator } from '../../main/dice/index.ts';
import { medianTimes } from './timing.ts';

const { DiceRoller } = createRequire(import.meta.url)('dice-roller-parser');

const LEAST_RATIO = 3;
const micro = (ms: number) => `${(ms * 1000).toFixed(2)} µs`;

for (const text of ['1d20+5', '4d6kh3', '8d6>=5', '100d6']) {
  test(`parsing and rolling ${text}`, () => {
    const { face } = seededGenerator(1);
    const roller = new DiceRoller();
    // dice-roller-parser follows Roll20, where > means "at least".
    const asRoll20 = text.replace('>=', '>');
    const contenders = {
      ours: () => rollDice(parseDice(text), face).total,
      parser: () => roller.roll(asRoll20).value,
      rpg: () => new DiceRoll(text).total,
    };
    const { mean } = diceOdds(parseDice(text));
    for (const once of Object.values(contenders)) {
      const average = Array.from({ length: 2000 }, once).reduce((sum, total) => sum + total) / 2000;
      expect(average / mean).toBeCloseTo(1, 1);
    }

    const { ours, parser, rpg } = medianTimes(contenders);
    const ratio = Math.min(parser, rpg) / ours;
    console.log(
      `${text}: ${micro(ours)}, dice-roller-parser ${micro(parser)}, rpg-dice-roller ${micro(rpg)}: ${ratio.toFixed(1)} times as fast`,
    );
    expect(ratio).toBeGreaterThanOrEqual(LEAST_RATIO);
  });
}

/** The faster of @yipe/dice's two ways in. Its text parser lists every throw of kept dice, and so never finishes those. */
const THEIR_ODDS = {
  '100d6': { built: () => roll(100, d(6)).toPMF(), parsed: () => parse('100d6') },
  '20d10kh5': { built: () => d(10).keepHighest(20, 5).toPMF() },
  '50d10kh10': { built: () => d(10).keepHighest(50, 10).toPMF() },
};

for (const [text, ways] of Object.entries(THEIR_ODDS)) {
  test(`the exact odds of ${text}`, () => {
    setCachingEnabled(false);
    const uncached = (way) => () => {
      builderPMFCache.clear();
      pmfCache.clear();
      way().constructor.clearCache();
    };
    for (const way of Object.values(ways)) expect(way().mean()).toBeCloseTo(diceOdds(parseDice(text)).mean, 6);

    const { ours, ...theirs } = medianTimes({
      ours: () => diceOdds(parseDice(text)),
      ...Object.fromEntries(Object.entries(ways).map(([name, way]) => [name, uncached(way)])),
    });
    const fastest = Math.min(...Object.values(theirs));
    console.log(`${text}: ${micro(ours)}, @yipe/dice ${micro(fastest)}: ${(fastest / ours).toFixed(1)} times as fast`);
    expect(fastest / ours).toBeGreaterThanOrEqual(LEAST_RATIO);
  });
}
