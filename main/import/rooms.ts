export type ListedRoom = { label: string; notes: string };

const NUMBER = /^(?:room\s+|#)?(\d{1,4})(?:[.):]\s*(?!\d)|[.):]\s+|\s+[-–—]\s+|\s+|$)/i;
const BULLET = /^[-*•]\s+/;
const AFTER_NAME = /:\s+|\t+|(?<!\s)\s+[-–—]\s+|(?<=\p{L}{4})(?<!\b(?:Capt|Prof|Lieut))\.\s+/u;
/** “3 goblins sleep here” may be no room. */
const COUNTED = /^\d+ +\p{L}/u;
const LONGEST_NAME = 200;

/**
 * A room to a line, as “name: notes”. In a numbered list, the lines between two numbers are notes too. Numbers are
 * dropped where they count from 1 or from `nextNumber`; any others stay in the names, as the GM may go by them.
 */
export function readRooms(text: string, nextNumber: number): ListedRoom[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter(Boolean);
  const numberOf = (line: string): number => Number(NUMBER.exec(line)?.[1] ?? NaN);
  const hasHeading =
    Number.isNaN(numberOf(lines[0] ?? '')) && numberOf(lines[1] ?? '') === 1 && !COUNTED.test(lines[1] ?? '');
  const heading = hasHeading ? lines.splice(0, 1) : [];
  const first = numberOf(lines[0] ?? '');
  if (Number.isNaN(first)) return lines.map((line) => roomOf(line.replace(BULLET, '')));

  const entries: { head: string; more: string[] }[] = [];
  const isBare = /^\d+\s/.test(lines[0] ?? '');
  const lastWithStop = new Map(
    lines.flatMap((line, at) => (COUNTED.test(line) ? [] : [[numberOf(line), at] as const])),
  );
  for (const [at, line] of lines.entries()) {
    const comesLater = (number: number): boolean => (lastWithStop.get(number) ?? -1) > at;
    const last = entries.at(-1);
    const isDue = numberOf(line) === numberOf(last?.head ?? '') + 1;
    // A number with no stop starts a room that is due, where the first had none either, or it fills a gap.
    const fillsGap = !comesLater(numberOf(line)) && comesLater(numberOf(line) + 1);
    const starts = !last || (COUNTED.test(line) ? isDue && (isBare || fillsGap) : NUMBER.test(line));
    if (starts) entries.push({ head: line, more: last ? [] : heading });
    else last.more.push(line);
  }
  const counts =
    [1, nextNumber].includes(first) && entries.every(({ head }, index) => numberOf(head) === first + index);
  return entries.map(({ head, more }) => {
    const { label, notes } = roomOf(head.replace(NUMBER, ''));
    const printed = counts ? '' : (NUMBER.exec(head)?.[0] ?? '');
    return {
      label: `${printed.trim()} ${label}`.trim().slice(0, LONGEST_NAME),
      notes: [notes, ...more].filter(Boolean).join('\n'),
    };
  });
}

function roomOf(line: string): ListedRoom {
  const split = AFTER_NAME.exec(line);
  const name = split ? line.slice(0, split.index) : line;
  // So long a name is a description.
  if (name.length > LONGEST_NAME / 2) return { label: '', notes: line };
  return { label: name, notes: split ? line.slice(split.index + split[0].length) : '' };
}
