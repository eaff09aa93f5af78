import type { Point } from '../../shared/map.ts';
import { folded } from '../../shared/words.ts';

const wordsOf = (text: string): string[] => folded(text).match(/\p{L}+|\p{N}+/gu) ?? [];

/** Whether each of `starts` begins a word of its own. The longest chooses first, as it fits the fewest. */
function beginWords(starts: string[], words: string[]): boolean {
  const left = [...words];
  return starts
    .toSorted((one, other) => other.length - one.length)
    .every((start) => {
      const at = left.findIndex((word) => word.startsWith(start));
      return at >= 0 && left.splice(at, 1).length > 0;
    });
}

/** Those whose words begin with the typed ones, so that "g2" finds Goblin 2. A whole name comes first. */
export function named<Thing>(things: Thing[], typed: string, nameOf: (thing: Thing) => string): Thing[] {
  const wanted = wordsOf(typed);
  if (wanted.length === 0) return things.filter((thing) => nameOf(thing).includes(typed.trim()));
  const fitOf = (thing: Thing): number => {
    const words = wordsOf(nameOf(thing));
    if (!beginWords(wanted, words)) return 0;
    if (words.join() === wanted.join()) return 4;
    const hasNumbers = wanted.every((word) => !/^\d/.test(word) || words.includes(word));
    return 1 + Number(hasNumbers) + Number(words[0]?.startsWith(wanted[0] ?? '')) / 2;
  };
  return things
    .map((thing) => ({ thing, fit: fitOf(thing) }))
    .filter(({ fit }) => fit > 0)
    .sort((one, other) => other.fit - one.fit)
    .map(({ thing }) => thing);
}

/** "7 wren" and "5 goblins". The number comes first, since a name may end in one. */
function numberAndName(typed: string): { number: number | null; name: string } {
  const [, digits, name = ''] = /^(\d{1,9})(?:\s+[x×]\s+|\s+|(?=\p{L})|$)(.*)$/u.exec(typed.trim()) ?? [];
  return digits === undefined ? { number: null, name: typed.trim() } : { number: Number(digits), name };
}

export const BEARINGS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** An index into `BEARINGS`. */
export function bearingOf(from: Point, to: Point): number {
  return (Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4)) + 8) % 8;
}

/** The bearings that "ne", "north east" or "nor" may mean. "s" is south before it is the start of south-east. */
export function bearingsMeant(typed: string): string[] {
  const text = wordsOf(typed).join('');
  const meant = BEARINGS.filter((bearing) => {
    const parts = bearing.split('-');
    return parts.join('').startsWith(text) || parts.map((part) => part[0]).join('') === text;
  });
  return text ? meant.sort((one, other) => one.length - other.length) : meant;
}

/** "7", "5 + 2 wren" or "2d6 + 1 wren". Null until there is a whole amount. */
export function amountAndName(typed: string): { amount: number | string; name: string } | null {
  const text = typed
    .trim()
    .replace(/−/g, '-')
    .replace(/\s*([+*/-])\s*(?=d?\d)/gi, '$1');
  const [, sum, rest = ''] = /^((?:\d+[+*/-])*\d*d\d\S*|\d{1,9}(?:[+-]\d{1,9})+(?!\S))(.*)$/i.exec(text) ?? [];
  const { number, name } = sum ? { number: null, name: rest.trim() } : numberAndName(typed);
  // What follows a sign is more of the amount, and never the number of a fighter.
  if (/^[+*/−-]/.test(name) || /[+*/-]$/.test(sum ?? '')) return null;
  if (!sum) return number === null ? null : { amount: number, name };
  const added = (): number => (sum.match(/-?\d+/g) ?? []).reduce((all, term) => all + Number(term), 0);
  return { amount: /d/i.test(sum) ? sum : Math.max(0, added()), name };
}

/** As `amountAndName`, and also "7 damage to wren", or "wren 7" unless `isName` says that all of it is a name. */
export function amountAndWhom(typed: string, isName: (text: string) => boolean): ReturnType<typeof amountAndName> {
  const read = amountAndName(typed);
  if (read) return { ...read, name: read.name.replace(/^(?:(?:damage|dmg|hp|points?)(?:\s+|$))?(?:to\s+)?/i, '') };
  if (isName(typed)) return null;
  const words = typed.trim().split(/\s+/);
  for (let at = 1; at < words.length; at++) {
    const last = amountAndName(words.slice(at).join(' '));
    if (last?.name === '')
      return {
        ...last,
        name: words
          .slice(0, at)
          .join(' ')
          .replace(/ (?:for|by)$/i, ''),
      };
  }
  return null;
}

/** The likeliest for each name of "g1, g2 and wren". None unless it is a list, and each name in it finds another. */
export function eachNamed<Thing>(typed: string, find: (name: string) => Thing[]): Thing[] {
  const names = typed.split(/,|\sand\s|&/i).filter((name) => name.trim());
  const found = new Set(names.flatMap((name) => find(name).slice(0, 1)));
  return names.length > 1 && found.size === names.length ? [...found] : [];
}
