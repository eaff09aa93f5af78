import { plainDie } from '../../../shared/dice.ts';
import { counted } from '../../../shared/words.ts';
import { diceOdds, findDice, parseDice } from '../../dice/index.ts';
import type { Range } from './range.ts';

/** `start` and `end` place it in its line. */
export type WrittenDice = { notation: string; lowest: number; highest: number; start: number; end: number };

type Choice = { dice: string; warnings: string[] };

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];

/** The first dice in a title or a header. */
export function diceIn(line: string): WrittenDice | null {
  const [found] = findDice(line);
  if (!found) return null;
  const notation = found.dice
    .toLowerCase()
    .replace(/ ?([-+]) ?/g, '$1')
    .replaceAll('d%', 'd100')
    .replace(/(?<![\da-z])d(?=\d|f)/g, '1d')
    .replace(/(?<!\d)1d66(?!\d)/g, 'd66')
    .replace(/(?<=\d)df/g, 'dF');
  const { lowest, highest } = parseDice(notation);
  return { notation, lowest, highest, start: found.offset, end: found.offset + found.length };
}

/** A written die wins. `description` is only believed where it names a die that fits the rows exactly. */
export function diceForRanges(written: WrittenDice | null, ranges: Range[], description: string[]): Choice {
  const low = ranges.reduce((least, range) => Math.min(least, range.low), Infinity);
  const high = ranges.reduce((most, range) => Math.max(most, range.high), -Infinity);
  if (written) {
    const countsFromZero = low === 0 && high === written.highest - 1 && /^1d10+$/.test(written.notation);
    if (!countsFromZero) return { dice: written.notation, warnings: [] };
    const dice = `${written.notation}-1`;
    return { dice, warnings: [`The rows run from 0 to ${high}, so the table is rolled on ${dice}.`] };
  }

  const described = description.map(diceIn).find((dice) => dice?.lowest === low && dice.highest === high);
  const usual = described?.notation ?? usualDice(low, high, ranges);
  const opening = `No die is given, and the rows run from ${low} to ${high}`;
  if (usual) return { dice: usual, warnings: [`${opening}, so ${usual} was chosen.`] };
  const dice = `${dieOf(high - low + 1)}${low > 1 ? '+' : ''}${low - 1}`;
  return {
    dice,
    warnings: [`${opening}, which fits no usual dice. ${dice} was chosen, so every number is as likely as any other.`],
  };
}

/** For rows without numbers, which take the die's totals in order. */
export function diceForCount(written: WrittenDice | null, count: number): Choice & { rangeAt: (row: number) => Range } {
  const totals = written ? diceOdds(parseDice(written.notation)).outcomes.map(({ total }) => total) : [];
  const rangeAt = (row: number): Range => {
    const total = totals[row] ?? (totals.at(-1) ?? 0) + row - totals.length + 1;
    return { low: total, high: total };
  };
  const opening = `The ${counted(count, 'row')} had no numbers, and were numbered in order`;
  if (!written) return { dice: dieOf(count), rangeAt, warnings: [`${opening}, for ${dieOf(count)}.`] };
  const misfit = `${opening}, but ${written.notation} has ${counted(totals.length, 'result')}.`;
  return { dice: written.notation, rangeAt, warnings: totals.length === count ? [] : [misfit] };
}

function usualDice(low: number, high: number, ranges: Range[]): string | null {
  const isTwoD6 = (number: number): boolean => /^[1-6]{2}$/.test(String(number));
  if (low === 11 && high === 66 && ranges.every((range) => isTwoD6(range.low) && isTwoD6(range.high))) return 'd66';
  if (low === 1) return dieOf(high);
  return low > 1 && low <= 10 && USUAL_SIDES.includes(high / low) ? `${low}d${high / low}` : null;
}

export function dieOf(sides: number): string {
  return `1${plainDie(sides)}`;
}
