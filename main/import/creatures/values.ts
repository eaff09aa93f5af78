import type { ImportedCreature } from '../../../shared/creatures.ts';

/** With one kind of minus and of quote, for reading numbers. */
export function plain(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[’‘′]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

export function isAbsent(text: string): boolean {
  return /^(?:|n\/a|null|nan|undefined|~|-+|#n\/a)$/i.test(plain(text));
}

/** `isAll` where the text says nothing more than the number. A spreadsheet may write 17 as `17.0` or `17,00`. */
export function leadingNumber(text: string): { value: number; isAll: boolean } | null {
  const found = /^([+-]? ?(?:\d{1,3},\d{3}|\d{1,6}))(?:[.,]0+)?(?![\d½]|[./]\d|d\d)/i.exec(text);
  if (!found?.[1] || /^[+-]?\d+,\d$/.test(text.replace(/,0$/, ''))) return null;
  return { value: Number(found[1].replace(/[ ,]/g, '')) + 0 || 0, isAll: found[0].length === text.length };
}

/** Parts of a text, where nothing in brackets counts as a separator. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const found of maskBrackets(text).matchAll(separator)) {
    parts.push(text.slice(start, found.index));
    start = found.index + found[0].length;
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** The same length of text, with what brackets enclose blotted out. */
export function maskBrackets(text: string): string {
  let depth = 0;
  return text.replace(/[^]/g, (char) => {
    if ('([{'.includes(char)) return depth++ === 0 ? char : '_';
    if (')]}'.includes(char) && depth > 0) return --depth === 0 ? char : '_';
    return depth > 0 ? '_' : char;
  });
}

const DIE = String.raw`(?:[1-9]\d{0,2})?d[1-9]\d{0,2}(?!\d)`;
const DICE = String.raw`(?<![\p{L}\d])${DIE}(?: ?\+ ?${DIE}| ?[+-] ?\d{1,4}(?![\d]|d\d)){0,6}`;
const DICE_OR_RANGE = new RegExp(
  String.raw`${DICE}|(?<![\p{L}\d-])(\d{1,3}) ?- ?(\d{1,3})(?![\d'"]|d\d| ?f(?:ee)?t)`,
  'iu',
);
const ONLY_DICE = new RegExp(DICE, 'iu');

export function findDice(text: string): { dice: string; written: string } | null {
  const written = ONLY_DICE.exec(text)?.[0];
  return written === undefined ? null : { dice: tidyDice(written), written };
}

function tidyDice(written: string): string {
  return written
    .toLowerCase()
    .replaceAll(' ', '')
    .replace(/(?<!\d)d/g, '1d');
}

/** The first damage in a text. In Cairn, `d8+d8` is the higher of the two. */
export function findDamage(text: string, isCairn = false): { dice: string; written: string } | null {
  const flat = /^\d{1,3}(?=$| ?(?:hp|pts?|points?|damage|dmg)\b| ?\+ ?[a-z]{2}| (?:plus|or|and) [a-z]{2})/i.exec(
    text,
  )?.[0];
  if (flat !== undefined) return { dice: String(Number(flat)), written: flat };
  const [written, low, high] = DICE_OR_RANGE.exec(text) ?? [];
  if (written === undefined) return null;
  if (low === undefined) {
    const isHigher = isCairn && /^d\d+(?: ?\+ ?d\d+)+$/i.test(written);
    return { dice: isHigher ? `{${tidyDice(written).replaceAll('+', ',')}}kh1` : tidyDice(written), written };
  }
  const dice = diceSpanning(Number(low), Number(high));
  return dice === null ? null : { dice, written };
}

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 3, 2, 100];

/** 2-8 is 2d4, and 2-7 is 1d6+1. */
function diceSpanning(low: number, high: number): string | null {
  if (high <= low) return null;
  if (low > 0 && USUAL_SIDES.slice(0, 6).includes(high / low)) return `${low}d${high / low}`;
  const sidesOf = (count: number): number => (high - low) / count + 1;
  const count = [1, 2, 3, 4, 5, 6].find((tried) => USUAL_SIDES.includes(sidesOf(tried))) ?? 1;
  return `${count}d${sidesOf(count)}${signed(low - count)}`;
}

function signed(bonus: number): string {
  return bonus === 0 ? '' : `${bonus > 0 ? '+' : ''}${bonus}`;
}

export function readHitDice(text: string): ImportedCreature['hitDice'] {
  const points = /^(\d{1,3}) ?(?:hp|hit points?)\b/i.exec(text)?.[1];
  if (points) return { text, dice: String(Number(points)), count: 0.5 };
  if (/^(?:1\/2|½|0?[.,]5)(?!\d)/.test(text)) return { text, dice: '1d4', count: 0.5 };
  if (/^(?:1\/4|¼|0?[.,]25)(?!\d)/.test(text)) return { text, dice: '1d2', count: 0.25 };
  const stated = findDice(text);
  if (stated && text.indexOf(stated.written) <= 1) return { text, dice: stated.dice, count: parseInt(stated.dice) };
  const [, first, sign, second] =
    /^(\d{1,3})(?:[.,]0+)?(?![\d/]|[.,]\d)\**(?: ?(\+|-|to) ?(\d{1,3})(?!\d))?/.exec(text) ?? [];
  const count = Number(first ?? 0);
  if (count === 0) return null;
  // Of a range such as 6-8, the least is taken.
  const isRange = sign === 'to' || (sign === '-' && Number(second) > count);
  return { text, dice: `${count}d8${sign && !isRange ? signed(Number(`${sign}${second}`)) : ''}`, count };
}
