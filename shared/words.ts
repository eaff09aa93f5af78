export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a true minus sign. */
export function numeral(value: number): string {
  return value >= 0 ? String(value) : String(value).replace('-', '−');
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

/** "12,500". A whole number needs no locale, whose tables take as long to load as a frame does to draw. */
export function grouped(value: number): string {
  return Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : value.toLocaleString('en');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b and c". */
export function listed(words: string[], joint: 'and' | 'or' = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joint} ${words.at(-1)}`;
}

/** For comparing names as a person would: "paramo" is Páramo. */
export function folded(text: string): string {
  const bare = /[^ -~]/.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text;
  return bare.toLowerCase().trim();
}

let collator: Intl.Collator | undefined;

/** Puts "Goblin 9" before "Goblin 10". `localeCompare` with options would make a collator for every pair. */
export function compareNames(one: string, other: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other);
}

export function byName(one: { name: string }, other: { name: string }): number {
  return compareNames(one.name, other.name);
}

const UNITS = [
  { seconds: 86_400, word: (count: number): string => counted(count, 'day') },
  { seconds: 3600, word: (count: number): string => `${count} h` },
  { seconds: 60, word: (count: number): string => `${count} min` },
  { seconds: 1, word: (count: number): string => `${count} s` },
];

/** A stretch of game time in its two largest units: "3 h 50 min". */
export function duration(seconds: number): string {
  const largest = UNITS.findIndex((unit) => seconds >= unit.seconds);
  if (largest < 0) return '0 s';
  let left = seconds;
  return UNITS.slice(largest, largest + 2)
    .flatMap((unit) => {
      const count = Math.floor(left / unit.seconds);
      left -= count * unit.seconds;
      return count > 0 ? [unit.word(count)] : [];
    })
    .join(' ');
}

/** Seconds since midnight, as "06:00". */
export function hourAndMinute(timeOfDay: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value)).padStart(2, '0');
  return `${twoDigits(timeOfDay / 3600)}:${twoDigits((timeOfDay % 3600) / 60)}`;
}

/** Words on one line of Markdown, where nothing in them is taken for markup. */
export function plainMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<#$~]|&(?=#?\w+;)|=(?==)|%(?=%)/g, '\\$&');
}

/** Leaves room for a number within the 200 characters of a name. */
export const LONGEST_STEM = 190;

/** `name`, or else that with the first number that makes it nobody else's: "Weather 2". */
export function freeName(name: string, taken: string[]): string {
  const used = new Set(taken.map(folded));
  let free = name;
  for (let number = 2; used.has(folded(free)); number += 1) free = `${name.slice(0, LONGEST_STEM)} ${number}`;
  return free;
}
