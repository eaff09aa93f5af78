import type { Cell } from '../../../shared/map.ts';
import { withoutEntities } from '../markup.ts';

export type Spot = Cell & { level: number };

/** `extras` is text that Text Mapper draws besides the label. */
export type HexLine = { kind: 'hex'; at: Spot; types: string[]; label: string; extras: string[] };
type PathLine = { kind: 'path'; points: Spot[]; type: string; label: string };

export type Statement =
  HexLine | PathLine | { kind: 'include' | 'option'; name: string } | { kind: 'style' | 'ignored' | 'unknown' };

/** One coordinate, dotted or packed, and the dash or the end after it. */
const SPOT = /(?:(-?\d{2,4})\.(-?\d{2,4})(?:\.(\d{2,4}))?|(-?\d\d)(-?\d\d)(\d\d)?)(?:-(?!$)|$)/gy;
/** Quoted text, with a key before it, or a font size and transforms after it. A missing last quote is forgiven. */
const QUOTED = /(?:\b([a-z]+)=)?["“„”]([^"“”]*)(?:["“”]|$)\s*\d*((?:\s*[a-z]+\([^()]*\))*)/g;
const TRAVELLER = /(?:^|\s)(\d\d)(\d\d)\s+([A-EX][\dA-Z]{6})-(\d\d?|[A-Z])(?:\s+([PCTRNSG ]+)\b)?(.*)/;
const STYLE = /^\S+\s+(?:(?:path\s+)?attributes\s+\S+=|(?:lib|xml)\s+<|path\s+[Mm]\s*[-\d.])/;
const OTHER_DRAWING = /^(?:<|(?:text|glow|label|other|url|license)\s|\S+\s+(?:attributes|path|lib|xml)\s)/;
/** Only artwork and paths run longer. */
const LONGEST_HEX_LINE = 2_000;

const WORLD_FIGURES = ['starport', 'size', 'atmosphere', 'hydrosphere', 'population', 'government', 'law'];
const BASES = { C: 'consulate', T: 'tas', P: 'pirate', R: 'research', N: 'naval', G: 'gas', S: 'scout' };
const TRAVEL_ZONES = { A: 'amber', R: 'red' };

export function readStatement(written: string): Statement {
  const line = written.trim();
  if (line === '' || line.startsWith('#')) return { kind: 'ignored' };

  const [first = ''] = line.split(/\s/, 1);
  const rest = line.slice(first.length).trim();
  const points = spotsOf(first);
  if (points[0]) {
    if (rest.length > LONGEST_HEX_LINE) return { kind: 'unknown' };
    const { types, label, extras } = wordsOf(rest);
    if (points.length === 1) return { kind: 'hex', at: points[0], types, label, extras };
    return types[0] ? { kind: 'path', points, type: types[0].toLowerCase(), label } : { kind: 'unknown' };
  }

  const keyword = first.toLowerCase();
  if (STYLE.test(line)) return { kind: 'style' };
  if ((keyword === 'include' || keyword === 'option') && rest)
    return { kind: keyword, name: rest.replace(/\s#.*/, '').trim() };
  if (OTHER_DRAWING.test(line)) return { kind: 'ignored' };
  return travellerWorld(line) ?? { kind: 'unknown' };
}

/** None unless the whole word is coordinates. */
function spotsOf(word: string): Spot[] {
  const matches = [...word.replace(/[–−‑]/g, '-').matchAll(SPOT)];
  const last = matches.at(-1);
  if (!last || last.index + last[0].length < word.length) return [];
  // Adding 0 turns −0 into 0.
  return matches.map((parts) => ({
    col: Number(parts[1] ?? parts[4]) + 0,
    row: Number(parts[2] ?? parts[5]) + 0,
    level: Number(parts[3] ?? parts[6] ?? 0),
  }));
}

function wordsOf(rest: string): Pick<HexLine, 'types' | 'label' | 'extras'> {
  const comment = [...rest.matchAll(/["“„”][^"“”]*["“”]|(?:^|\s)#/g)].find(([found]) => found.endsWith('#'));
  const words = rest.slice(0, comment?.index);
  const texts = [...words.matchAll(QUOTED)]
    .map(([, key, text = '', transform]) => ({ key, transform, text: shownOf(text) }))
    .filter(({ text }) => text !== '');
  const label = texts.findLast(({ key }) => key === 'name') ?? texts.find(({ key, transform }) => !key && !transform);
  return {
    types: words.replace(QUOTED, ' ').split(/\s+/).filter(Boolean),
    label: label?.text ?? '',
    extras: texts.filter((each) => each !== label).map(({ text }) => text),
  };
}

/** Labels go into SVG as they are, so may hold entities. Obsidian's are `link|shown`. */
function shownOf(label: string): string {
  const [link = '', shown = ''] = withoutEntities(label).split('|');
  return shown.trim() || link.trim();
}

/** `Name 0101 A788899-C N G Ri A`, with the type words that Text Mapper makes of it. */
function travellerWorld(line: string): HexLine | null {
  const parts = line.length > LONGEST_HEX_LINE ? null : TRAVELLER.exec(line);
  if (!parts) return null;
  const [, col, row, profile = '', tech, bases = '', rest = ''] = parts;
  const codes = rest.split(/\s+/);
  const named = (names: Record<string, string>, letters: string[]): string[] =>
    Object.entries(names).flatMap(([letter, name]) => (letters.includes(letter) ? [name] : []));
  return {
    kind: 'hex',
    at: { col: Number(col), row: Number(row), level: 0 },
    types: [
      ...WORLD_FIGURES.map((figure, place) => `${figure}-${profile.charAt(place)}`),
      `tech-${tech}`,
      ...named(BASES, [...bases]),
      ...named(TRAVEL_ZONES, codes),
      ...codes.filter((code) => /^[A-Z][A-Za-z]$/.test(code)),
    ],
    label: line.slice(0, parts.index).trim(),
    extras: [],
  };
}
