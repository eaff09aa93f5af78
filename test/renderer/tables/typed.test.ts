import { describe, expect, it } from 'vitest';
import { chanceWords, readChance, readRange } from '../../../renderer/tables/typed.ts';
import { rangeWords } from '../../../shared/tables.ts';

describe('a typed range', () => {
  it.each([
    ['3', 3, 3],
    [' 3 - 4 ', 3, 4],
    ['3 to 4', 3, 4],
    ['11+', 11, null],
    ['2-', null, 2],
    ['−4–−2', -4, -2],
    ['96-00', 96, 100],
    ['00-09', 0, 9],
  ])('reads %s as %s to %s', (text, min, max) => {
    expect(readRange(text)).toEqual({ min, max });
  });

  it.each(['', 'three', '4-3', '1, 2', '1.5', '1-2-3', '12345678901'])('cannot be “%s”', (text) => {
    expect(readRange(text)).toBeNull();
  });

  it('reads back whatever the editor shows', () => {
    for (const min of [null, -3, 0, 2]) {
      for (const max of [null, 2, 100]) expect(readRange(rangeWords({ min, max }))).toEqual({ min, max });
    }
  });
});

describe('a typed chance', () => {
  it.each([
    ['1 in 6', '1 in 6'],
    ['2-in-6', '2 in 6'],
    ['1/20', '1 in 20'],
    ['15 %', '15 in 100'],
    ['0 in 6', 'never'],
    ['Never', 'never'],
    ['always', 'always'],
  ])('reads %s as %s', (text, words) => {
    expect(chanceWords(readChance(text)!)).toBe(words);
  });

  it.each(['', '6', '7 in 6', '0 in 0', '1 in 1001', '120%', 'often'])('cannot be “%s”', (text) => {
    expect(readChance(text)).toBeNull();
  });
});
