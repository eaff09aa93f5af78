import { Refusal } from '../../../shared/failure.ts';
import { counted } from '../../../shared/words.ts';

const LIMITS = { file: 5_000, byte: 32_000_000, creature: 10_000, line: 200_000, column: 500 };

/** Past this, a value or a line is kept as text and not searched for numbers. */
export const LONGEST_VALUE = 4_000;
export const LONGEST_NAME = 200;
export const LONGEST_STATBLOCK = 100_000;

export function checkLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  const most = what === 'byte' ? `${LIMITS.byte / 1_000_000} MB` : counted(LIMITS[what], what);
  throw new Refusal(
    'unreadable',
    `This is more than ${most}, the most that one import of creatures takes. Split it up.`,
  );
}
