import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Words } from '../../../../shared/rulefile/parts.ts';
import { counted, duration, folded } from '../../../../shared/words.ts';
import type { Span } from '../../scene.ts';
import { compileFormula } from '../formula/formula.ts';
import type { Env, Scope } from '../formula/scope.ts';
import { wholeOf } from '../formula/values.ts';

const SECONDS = { second: 1, minute: 60, turn: 600, hour: 3600, day: 86_400, week: 604_800 };
const UNITS = [...Object.keys(SECONDS), 'round', 'part'];
const LONGEST = { seconds: 100 * 365 * SECONDS.day, parts: 100_000, rounds: 100_000 };

export type Length = Span | { rounds: number };

export function checkPart(
  name: string,
  path: Path,
  { findings }: Pick<Scope, 'findings'>,
  partNames: string[],
  start = 0,
): void {
  if (partNames.some((part) => folded(part) === folded(name))) return;
  findings.unknown(
    { path, within: { start, end: start + name.length } },
    `The day has no part “${name}”.`,
    name,
    partNames,
  );
}

/** With `partNames`, it can also be `until` one of them. */
export function compileLength(written: Words, path: Path, scope: Scope, partNames?: string[]): (env: Env) => Length {
  const text = String(written).trimEnd();
  const until = partNames && /^(\s*until\s+)(.+)$/is.exec(text);
  if (until) {
    const [, lead = '', part = ''] = until;
    checkPart(part, path, scope, partNames, lead.length);
    return () => ({ until: part });
  }
  const word = /(?:^|[\s\d)\]])(\p{L}+)$/u.exec(text.slice(-40))?.[1] ?? '';
  const unit = word.toLowerCase().replace(/s$/, '');
  const start = text.length - word.length;
  if (!UNITS.includes(unit)) {
    const spot = { path, within: { start, end: text.length } };
    scope.findings.unknown(
      spot,
      'A length of time is a number and a unit, as in 10 minutes.',
      word,
      UNITS.map((one) => `${one}s`),
    );
    return () => ({ seconds: 0 });
  }
  const amount = /^\s*(an?|one|)\s*$/i.test(text.slice(0, start)) ? '1' : text.slice(0, start);
  const formula = compileFormula(amount, path, scope, 'figure');
  return (env) => {
    const count = Math.max(0, wholeOf(formula.value(env)));
    if (unit === 'round') return { rounds: Math.min(count, LONGEST.rounds) };
    if (unit === 'part') return { parts: Math.min(count, LONGEST.parts) };
    return { seconds: Math.min(count * SECONDS[unit as keyof typeof SECONDS], LONGEST.seconds) };
  };
}

export function spanOf(length: Length, roundSeconds: number): Span {
  return 'rounds' in length ? { seconds: length.rounds * roundSeconds } : length;
}

/** "for 3 rounds", "until morning". */
export function wordLength(length: Length): string {
  if ('until' in length) return `until ${length.until}`;
  if ('seconds' in length) return `for ${duration(length.seconds)}`;
  return 'rounds' in length
    ? `for ${counted(length.rounds, 'round')}`
    : `for ${counted(length.parts, 'part')} of the day`;
}
