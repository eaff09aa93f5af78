import { expect, test } from 'vitest';
import { grouped } from '../../shared/words.ts';

test.each([0, 7, 999, 1000, -100, -1000, 123_456, -1_234_567, Number.MAX_SAFE_INTEGER, 1e21, 1234.5678])(
  '%d is grouped as English groups it',
  (value) => expect(grouped(value)).toBe(value.toLocaleString('en')),
);
