import { expect, it } from 'vitest';
import { ofRun, one, sum, wordTally } from '../../build/verify/tally.ts';

it('a runner that fails counts as a failure, though none of its tests did', () => {
  expect(wordTally(ofRun(false, { passed: 12, failed: 0, skipped: 0 }))).toBe('12 passed, 1 failed');
  expect(wordTally(ofRun(false, { passed: 9, failed: 3, skipped: 0 }))).toBe('9 passed, 3 failed');
});

it('the last line adds up every run, with the skipped tests at its end', () => {
  const tallies = [ofRun(true, { passed: 5, failed: 0, skipped: 2 }), one(true), one(false)];
  expect(wordTally(sum(tallies))).toBe('6 passed, 1 failed, 2 skipped');
});
