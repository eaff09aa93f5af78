import { whyNotDice } from './parse.ts';

// Prose is read more narrowly than the dice bar: in "2d6 rats", the "r" is no reroll.
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,15}(?:\.\d{1,6})?)`;
const COMPARISON = String.raw`(?:[<>]=?|[=≤≥])\d{1,7}`;
// A run of "!" must split in one way only, or a failed match would try them all.
const WORD = '!!?(?!!)|k[hl]?|[dp][hl]|r[or]|xo|min|max|c[sf]';
// A lone letter is a modifier only with a number, or "d6e" and "2d4r" would be dice.
const MODIFIER = String.raw`(?:(?:${WORD})\d{0,7}|[defr]\d{1,7}|[efrx](?=[<>=≤≥]|cs)|${COMPARISON})(?!\d)`;
const DICE = String.raw`\d{0,9}d(?:\d{1,9}(?!\d)|%|f)(?:${MODIFIER}){0,6}`;
const OPERAND = `(?:${DICE}|${NUMBER})`;
const SPACE = '[ \u00a0]';
const TIMES = `${SPACE}?[x×*]${SPACE}?`;
// "2d6 +1 arrows" are magic arrows, and "1d6/1d8" is a choice.
const ADDED = String.raw`(?:[-+−–]${SPACE}?|${SPACE}[-+−–]${SPACE}|${SPACE}[-+−](?!\d+${SPACE}\p{L}))`;
const TAIL = String.raw`(?:(?:${ADDED}|${TIMES})${OPERAND}|[/÷]\d{1,7}){0,20}`;
const LEAD = String.raw`(?:${NUMBER}(?:[-−]|${SPACE}?[+x×*]${SPACE}?))?`;
const SUM = `${LEAD}${DICE}${TAIL}`;
const UNIT = String.raw`(?<=\d)(?:[cegps]p|[hx]p|ft|lbs?|km|m)(?![\p{L}\p{N}])`;
const START = String.raw`(?<![\p{L}\p{N}_]|\d\.)`;
const END = String.raw`(?:(?![\p{L}\p{N}_]|\.\d)|(?=${UNIT}))`;
const PATTERN = String.raw`${START}(?:\(${SUM}\)${TIMES}${NUMBER}|${SUM})${END}`;

let candidates: RegExp | undefined;

/**
 * The dice in a piece of prose. `dice` is ready for `parseDice`: "1,000" has lost its comma, and the "x" of
 * "1d10x10 gold" has become the times sign that it is in books.
 */
export function findDice(text: string): { offset: number; length: number; dice: string }[] {
  candidates ??= new RegExp(PATTERN, 'giu');
  const found = [];
  for (const { 0: match, index: offset } of text.matchAll(candidates)) {
    const written = isExclamation(match, offset, text) ? match.replace(/!+$/, '') : match;
    const dice = written.replace(/x(?=\d)/gi, '×').replaceAll(',', '');
    // Without a count, only "dF" is a Fate die; "DF" is somebody's initials.
    if (/^df$/i.test(dice) && dice !== 'dF') continue;
    if (whyNotDice(dice) === null) found.push({ offset, length: written.length, dice });
  }
  return found;
}

/** A "!" that ends a sentence, as in "Take 2d6!", is not an explosion. */
function isExclamation(match: string, offset: number, text: string): boolean {
  if (!match.endsWith('!') || match === text.trim()) return false;
  const end = offset + match.length;
  return /^["'’”]?(?:\s*$|\s+\p{Lu})/u.test(text.slice(end, end + 8));
}
