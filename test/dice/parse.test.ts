import { describe, expect, it } from 'vitest';
import { parseDice } from '../../main/dice/index.ts';
import { failureOf } from '../../shared/failure.ts';

function failure(text) {
  try {
    parseDice(text);
  } catch (error) {
    return failureOf(error);
  }
  return null;
}

describe('a refusal names the cause and points at it', () => {
  it.each([
    ['', 'nothing to roll', ''],
    ['/r', 'nothing to roll', '/r'],
    [' /r 2d6 3', 'left over', '3'],
    ['2d6 d8', 'left over', 'd8'],
    ['2d6 damage', 'left over', 'damage'],
    ['2d6+', 'Expected dice or a number', '+'],
    ['1+(2d6', 'no closing', '('],
    ['2d6)', 'not open', ')'],
    ['(2d6}', 'Expected an operator or ")"', '}'],
    ['2d6[fire', 'no closing', '[fire'],
    ['1d6!p', 'not a modifier', '!p'],
    ['1d6ra', 'not a modifier', 'ra'],
    ['1d6min', 'a number after "min"', 'n'],
    ['4d6kh1.5', 'whole number', 'kh1.5'],
    ['1d20+1!=5', 'no "!="', '!='],
    ['1<2<3', 'one comparison', '<'],
    ['max(1d6)', 'two values', 'max(1d6)'],
    ['(4d6)kh3', 'write 4d6kh3', 'kh3'],
    ['{1d6,1d8}!', 'only keep, drop and count', '!'],
    ['{1d6,1d8}cs', 'needs a condition', 'cs'],
    ['4d6f1', 'count of successes', 'f'],
    ['4d6cs6cf1', 'only once', 'cf1'],
    ['2d4rr<5', 'every face', 'rr<5'],
    ['1d3!1!>1', 'every face', '!1!>1'],
    ['1d(1d4)!!', 'every face', '!!'],
    ['1d(1d4-1)', 'sides must always be 1 or more', '(1d4-1)'],
    ['(1d4-2)d6', 'dice must always be 0 or more', '(1d4-2)'],
    ['(500-1d6!)d6', 'dice must always be 0 or more', '(500-1d6!)'],
    ['(1d4/2)d6', 'whole', '(1d4/2)'],
    ['1d2.5', 'whole', '2.5'],
    ['6/(1d6-1d6)', 'zero', '(1d6-1d6)'],
    ['6/(1d6!-601)', 'zero', '(1d6!-601)'],
    ['6/(900d6-901)', 'zero', '(900d6-901)'],
    ['6000d6+4001d4', '10,000 dice', '4001d4'],
    ['1d1000001', '1,000,000 sides', '1000001'],
    ['9000d1000!>1', '250,000 rolls', '9000d1000!>1'],
    ['1+1d6*99999999*99999999', 'too large', '1d6*99999999*99999999'],
    ['2d6>=7', 'write (2d6)>=7', '>=7'],
    ['1d20+1d4>=15', 'write (1d20+1d4)>=15', '>=15'],
    ['{2d6+1d8}>8', 'no die can meet', '>8'],
    ['3d6rr1<2', 'no die can meet', '<2'],
    ['d66=17', 'no die can meet', '=17'],
  ])('%j: %s', (text, cause, place) => {
    const { code, message, place: where } = failure(text);
    expect(code).toBe('invalid');
    expect(message).toContain(cause);
    expect(text.slice(where.offset, where.offset + where.length)).toBe(place);
  });

  it('bounds length, nesting and modifiers', () => {
    expect(failure('1+'.repeat(5000) + '1').message).toContain('2,000 characters');
    expect(failure('('.repeat(900) + '1' + ')'.repeat(900)).message).toContain('50 deep');
    expect(failure('-'.repeat(1900) + '1').message).toContain('50 deep');
    expect(failure('9d6' + 'k9'.repeat(17)).message).toContain('16 modifiers');
  });
});

describe('what only looks dangerous is accepted', () => {
  it.each([
    '1d1xo',
    '1d6r<7',
    '10000d1000000',
    '6/(2*1d4-5)',
    '6/(1d6!-6)',
    '(2*1d4/2)d6',
    '(1d6!)d6',
    '1d(floor(4/2))!',
    '3d6!!cs>=20',
    '3d6min8>=7',
    '1+'.repeat(999) + '1',
  ])('case %#', (text) => {
    expect(failure(text)).toBeNull();
  });
});

it('keeps the text without its chat prefix and outer spaces', () => {
  for (const prefix of ['', '/r ', '/roll ', '!r '])
    expect(parseDice(` ${prefix}2D6 + 1 [x] `).text).toBe('2D6 + 1 [x]');
});
