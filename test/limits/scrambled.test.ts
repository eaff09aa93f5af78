import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { linksIn } from '../../shared/markup/links.ts';
import { hasMarkup, plainWords } from '../../shared/markup/plain.ts';
import { readRooms } from '../../main/import/rooms.ts';
import { readPastedTables } from '../../main/import/tables.ts';
import { outcomeOf, scrambled, swollen, unfolded } from './damage.ts';
import { PARSERS } from './parsers.ts';

const seed = Number(process.env.SIXWATCH_TEST_SEED ?? 1);

/** What shows that a sentence was put together from a missing value, or is the runtime's own. */
const UNCLEAR = /undefined|\[object|NaN|call stack|Cannot read prop/;

describe.each(PARSERS)('the reader of $name', ({ texts, read, runs = 300 }) => {
  function check(text) {
    const { result, refusal } = outcomeOf(() => read(text));
    if (refusal === undefined) return void expect(result).toBeDefined();
    expect(refusal).toMatch(/\p{L}+ \p{L}+/u);
    expect(refusal).not.toMatch(UNCLEAR);
    expect(refusal.length).toBeLessThan(2500);
  }

  it('takes the sound texts', () => {
    expect(texts.flatMap((text) => outcomeOf(() => read(text)).refusal ?? [])).toEqual([]);
  });

  it('gives a result or a clear refusal for a cut and scrambled text', async () => {
    await fc.assert(fc.property(scrambled(texts), check), { seed, numRuns: runs, unbiased: true });
  });

  it('gives a result or a clear refusal where a piece is repeated thousands of times', async () => {
    const property = fc.property(swollen(texts, 20_000), (parts) => check(unfolded(parts)));
    await fc.assert(property, { seed, numRuns: 20, unbiased: true, endOnFailure: true });
  });
});

it.each([
  ['tildes, for links', () => linksIn('~'.repeat(1_000_000)), []],
  ['tildes, for a snippet', () => plainWords('~'.repeat(1_000_000)), ''],
  ['underscores that never close', () => hasMarkup(' _a'.repeat(333_333)), false],
  ['spaces in a room’s name', () => readRooms(`A${' '.repeat(1_000_000)}hall`, 1).length, 1],
])('gets through a million %s', (_, work, result) => {
  expect(outcomeOf(work)).toEqual({ result });
});

it('gets through a Dice Roller link that never closes', () => {
  const text = `| d2 | Sky |\n|-|-|\n| 1 | \`dice:${' '.repeat(9000)}x |\n| 2 | Sun |`;
  expect(outcomeOf(() => readPastedTables(text)).result[0].rows).toHaveLength(2);
});
