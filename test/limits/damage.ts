import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { Refusal } from '../../shared/failure.ts';

/** Far more than any of these inputs needs, even on a busy machine. Only a parser that is stuck gets there. */
const STUCK_AFTER_MS = 20_000;

/** Gives the result, or a refusal's sentence. Any other error is thrown, and so is a hang, which vitest cannot stop. */
export function outcomeOf(work) {
  try {
    return { result: runInNewContext('work()', { work }, { timeout: STUCK_AFTER_MS }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message };
  }
}

const SCRAPS = [
  ...'- + * / = < > ( ) [ ] { } [[ ]] | \\ # & ! @ % : ; , . " \' ` _ d 0 -1 .5 99999999999999999999 1e999'.split(' '),
  ...['null', '[]', '{}', '__proto__', 'constructor', ' ', '\t', '\n', '\r', '\0', '\ud800', '\u202e', 'İ', '🎲'],
];

const place = fc.nat(99_999);
const length = fc.nat(12);
const scrap = fc.constantFrom(...SCRAPS);

const slip = fc.oneof(
  fc.record({ kind: fc.constant('typed'), at: place, length: fc.nat(3), scrap }),
  fc.record({ kind: fc.constant('copied'), at: place, length, from: place }),
  fc.record({ kind: fc.constant('word'), at: place, scrap }),
  fc.record({ kind: fc.constant('line'), at: place, from: place }),
);

function withSlip(text, { kind, at, length, scrap, from }) {
  const start = at % (text.length + 1);
  if (kind === 'typed') return text.slice(0, start) + scrap + text.slice(start + length);
  if (kind === 'word') return text.slice(0, start) + text.slice(start).replace(/\b\w+/, () => scrap);
  if (kind === 'copied')
    return text.slice(0, start) + text.slice(from % (text.length + 1)).slice(0, length) + text.slice(start);
  const lines = text.split('\n');
  return lines.with(at % lines.length, lines[from % lines.length]).join('\n');
}

/** One of the texts with a few slips in it, and one time in four cut short. */
export function scrambled(texts) {
  const end = fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, place);
  return fc.tuple(fc.constantFrom(...texts), fc.array(slip, { maxLength: 3 }), end).map(([text, slips, cut]) => {
    const damaged = slips.reduce(withSlip, text);
    return cut === null ? damaged : damaged.slice(0, cut % (damaged.length + 1));
  });
}

/** A scrap, or a stretch of the text itself, repeated to fill `size`: what overflows a stack or stalls a pattern. */
export function swollen(texts, size) {
  return fc
    .tuple(fc.constantFrom(...texts), place, fc.oneof(scrap, fc.integer({ min: 1, max: 12 })))
    .map(([text, at, what]) => {
      const start = at % text.length;
      const piece = typeof what === 'string' ? what : text.slice(start, start + what);
      return {
        before: text.slice(0, start),
        piece,
        times: Math.ceil(size / piece.length),
        after: text.slice(start),
      };
    });
}

export const unfolded = ({ before, piece, times, after }) => before + piece.repeat(times) + after;
