import { diceIn, type WrittenDice } from './table-dice.ts';

/** The headings of the roll column and of the result. `part` marks one of several tables set side by side. */
export type Header = { roll: string; result: string; part?: true };

export type Heading = {
  name: string;
  /** The header's, or else the title's. */
  dice: WrittenDice | null;
  /** A header or title that has dice in it that cannot be rolled. */
  faulty: string | null;
  /** What stood above the table, and is not its title, header or description. */
  unused: string[];
  /** The prose between the title and the first row. */
  description: string[];
  /** The headings of the result columns, where the header is a line with tabs. */
  columns: string[];
};

const LONGEST_TITLE = 80;
const ROLL_WORD = /^(?:(?:die |dice )?rolls?|die|dice|range|no\.?|number|#|%)$/i;
const RESULT_WORD = /^(?:results?|effects?|outcomes?|entry|description|text|encounters?|events?|items?|names?|table)$/i;

export function readHeading(above: string[], given: Header | null): Heading {
  const headerAt = given ? above.length : above.findLastIndex((line) => headerOf(line) !== null);
  const header = given ?? headerOf(above[headerAt] ?? '');
  const titleAt = titleIndex(above, headerAt);
  const title = (above[titleAt] ?? '').replace(/^# /, '');
  const [titleName, result] = [nameOf(title), nameOf(header?.result ?? '')];

  // A line set off from `d8 Rumours` is as likely the title of the whole page.
  const ownsTable = isCaption(above[titleAt] ?? '') || titleAt === headerAt - 1 || given !== null;
  const byTitle = titleName !== '' && (ownsTable || result === '' || RESULT_WORD.test(result));
  const names = header?.part ? [titleName, result] : [byTitle ? titleName : result];
  const usesTitle = byTitle || titleName === '';
  const sources = [header?.roll ?? '', usesTitle ? title : ''];
  const isUnused = (line: string, at: number): boolean =>
    at !== headerAt && !(at === titleAt && usesTitle) && !(at > headerAt && RESULT_WORD.test(line.trim()));
  const top = usesTitle && titleAt >= 0 ? titleAt : given ? -1 : headerAt;
  const isTitled = top >= 0 || given !== null;
  return {
    name: names.filter(Boolean).join(': '),
    dice: sources.map(diceIn).find(Boolean) ?? null,
    faulty: sources.find((text) => /^dice:|\b\d*d\d+\b/i.test(text) && !diceIn(text)) ?? null,
    unused: above.filter((line, at) => isUnused(line, at) && !(isTitled && at > top)),
    description: above.filter((line, at) => isUnused(line, at) && isTitled && at > top),
    columns: above[headerAt]?.trim().split(/\t+/).slice(1) ?? [],
  };
}

/** Reads `d8 Rumours`, `Roll 2d6: Reaction` or `Roll  Result`. */
export function headerOf(line: string): Header | null {
  const text = line.trim();
  const dice = diceIn(text);
  if (dice && /^(?:(?:roll|dice|die):? *(?:an? |on )?)?[([]?$/i.test(text.slice(0, dice.start))) {
    const result = text.slice(dice.end).replace(/^[)\]]?(?: roll\b)?[\s:.,;|–—-]*/i, '');
    const isSentence = result.endsWith('.') || (result.length > LONGEST_TITLE && !result.includes('\t'));
    return isSentence ? null : { roll: text.slice(0, dice.end), result: result.includes('\t') ? '' : result };
  }
  const [roll = '', ...results] = text.split(/\t+| {2,}/);
  if (isRollHeading(roll) && !dice) return { roll, result: results.length === 1 ? results.join('') : '' };
  const [, first = '', last = ''] = /^(.{1,10})[ ,](\S+)$/.exec(text) ?? [];
  return ROLL_WORD.test(first) && RESULT_WORD.test(last) ? { roll: first, result: last } : null;
}

export function isRollHeading(cell: string): boolean {
  return ROLL_WORD.test(cell) || diceIn(cell) !== null;
}

export function isResultHeading(cell: string): boolean {
  return RESULT_WORD.test(cell);
}

export function isWeightHeading(cell: string): boolean {
  return /^weights?$/i.test(cell);
}

/** Markdown's headings and bold captions all reach here as `# Words`. */
export function isCaption(line: string): boolean {
  return line.startsWith('# ');
}

export function couldBeTitle(line: string): boolean {
  const text = line.trim();
  return text !== '' && text.length <= LONGEST_TITLE && !/(?<!\.\.)\.$|[,;]$|^- /.test(text);
}

/** A caption; else the first line of the nearest paragraph that does not open with a sentence. */
function titleIndex(above: string[], headerAt: number): number {
  const caption = above.findLastIndex(isCaption);
  if (caption >= 0) return caption;
  const fits = (line: string, at: number): boolean => {
    const next = at + 1 === headerAt ? '' : (above[at + 1] ?? '');
    const wraps = /^\p{Ll}/u.test(next) || (at > 0 && /^\p{Ll}/u.test(line));
    const isUnderNamedHeader = headerAt >= 0 && at > headerAt && headerOf(above[headerAt] ?? '')?.result !== '';
    return at !== headerAt && couldBeTitle(line) && !wraps && !isUnderNamedHeader;
  };
  const opening = above.findLastIndex((line, at) => fits(line, at) && (above[at - 1] ?? '').trim() === '');
  return opening >= 0 ? opening : above.findLastIndex(fits);
}

/** A title without its die. */
export function nameOf(title: string): string {
  const dice = diceIn(title);
  const before = title.slice(0, dice?.start).replace(/[([]?(?:\b(?:roll|dice):? *(?:an? )?)?$/i, '');
  const after = dice ? title.slice(dice.end).replace(/^[)\]]/, '') : '';
  // In the middle of a title, or of its brackets, the die is part of what it says.
  const name = /\p{L}/u.test(before) && /\p{L}/u.test(after) ? title : before + after;
  return name.replace(/\s+/g, ' ').replace(/^[ :,–—-]+|[ :,–—-]+$/g, '');
}
