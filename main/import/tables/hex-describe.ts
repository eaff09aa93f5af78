import { counted } from '../../../shared/words.ts';
import { withoutHtml } from '../maps/reading/html.ts';
import { listed, quoted } from '../wording.ts';
import { checkLimit, MOST } from './limits.ts';
import { DEEPEST_NESTING, inlineRoll, type FileReading, type Piece, type Reading } from './reading.ts';
import { dieOf } from './table-dice.ts';

type Line = { weight: number; text: string };

const ROW = /^(\d+),(.*)/;
const DICE = /^(\d*)d(\d+)(?:x(\d+))?([-+]\d+)?$/;
const UNSUPPORTED = [
  /^(?:same|save|store|quote|global|with|and|here|nearby|closest|other|later|append|names for) | as \S|^adjacent hex$/,
  /^(?:capitalize|titlecase|highlightcase|normalize-elvish) /,
  /^[\d\s()+*/.-]+$|^\d*d\d+\S*[<>]=/,
];

export function isHexDescribe(text: string): boolean {
  const lines = text.split('\n').filter((line) => line.trim() !== '' && !line.startsWith('#'));
  return lines.some((line, at) => /^; *[^;\s]/.test(line) && /^\d+,(?!\d+;)/.test(lines[at + 1] ?? ''));
}

export function readHexDescribe(lines: string[]): FileReading {
  const tables = new Map<string, Line[]>();
  const [repeated, strays]: [string[], string[]] = [[], []];
  let rows: Line[] | undefined;
  for (const [at, line] of lines.map((text) => text.trim()).entries()) {
    const [, weight, text = ''] = ROW.exec(line) ?? [];
    if (line.startsWith(';')) {
      const name = line.slice(1).trim();
      if (tables.has(name)) repeated.push(quoted(name));
      tables.set(name, (rows = []));
    } else if (weight && rows) rows.push({ weight: Number(weight), text });
    else if (line !== '' && !line.startsWith('#')) strays.push(`line ${at + 1} (${quoted(line)})`);
  }

  const empty = [...tables].flatMap(([name, { length }]) => (length === 0 ? quoted(name) : []));
  const names = new Set(tables.keys());
  return {
    readings: [...tables].flatMap(([name, found]) => (found.length > 0 ? tableOf(name, found, names) : [])),
    warnings: [
      repeated.length > 0 && `A later table of the same name replaced ${listed(repeated)}.`,
      empty.length > 0 && `Left out ${counted(empty.length, 'table')} with no rows: ${listed(empty)}.`,
      strays.length > 0 && `Left out what is neither “;name” nor “weight,text”: ${listed(strays)}.`,
    ].filter((warning) => warning !== false),
  };
}

function tableOf(name: string, lines: Line[], names: Set<string>): Reading {
  let total = 0;
  const rows = lines.map(({ weight, text }) => {
    const min = total + 1;
    total += weight || 1;
    return { min, max: total, cells: [piecesOf(shownText(text), names)], ...(weight === 0 && { once: true as const }) };
  });
  checkLimit(`The table ${quoted(name)}`, total, MOST.totalWeight, 'weight point');
  const about = { inferred: true, description: '', columns: [], replacement: true, doubtful: false, warnings: [] };
  return { name, dice: dieOf(total), ...about, keys: [keyOf(name)], rows };
}

function keyOf(name: string): string {
  return `hex ${name}`;
}

function shownText(text: string): string {
  const withRequests = text.replace(/<[a-z][^<>[]*(\[\[redirect [^<>]*\]\])[^<>\]]*>/g, ' $1');
  return withoutHtml(`<p>${withRequests}</p>`)
    .replace(/\n+/g, '\n')
    .replace(/(?<![\d*])(\*{1,2})(?=[^\s*])([^*]*)\1/g, '$2');
}

/** Brackets close innermost first. One that is never closed is text. */
function piecesOf(text: string, names: Set<string>): Piece[] {
  const outermost: Piece[] = [];
  const open: { start: number; pieces: Piece[] }[] = [];
  for (const { 0: token, index } of text.matchAll(/\[\[redirect |[[\]|]|[^[\]|]+/g)) {
    const closed = token === ']' ? open.pop() : undefined;
    const pieces = open.at(-1)?.pieces ?? outermost;
    if (closed) pieces.push(...bracketed(text.slice(closed.start, index + 1), closed.pieces, names));
    else if (token === '[' && open.length < DEEPEST_NESTING) open.push({ start: index, pieces: [] });
    else if (token.startsWith('[[')) open.push({ start: index, pieces: [] }, { start: index + 1, pieces: [] });
    else pieces.push(token === '|' ? token : { kind: 'plain', text: token });
  }
  return [...outermost, ...open.flatMap(({ pieces }) => ['[', ...pieces])];
}

function bracketed(written: string, inside: Piece[], names: Set<string>): Piece[] {
  const words = written.slice(1, -1);
  const unsupported = (warning = `${quoted(written)} is not supported, and stays as text`): Piece[] => [
    { kind: 'plain', text: written, warning },
  ];
  if (written.startsWith('[[redirect ')) return unsupported('“[[redirect]]” is a web request, which is never made');
  if (inside.some((piece, at) => piece === '|' && inside[at + 1] === '|')) return unsupported();
  if (inside.includes('|')) {
    const options: Piece[][] = [[]];
    for (const piece of inside) {
      if (piece === '|') options.push([]);
      else options.at(-1)?.push(piece);
    }
    return [{ kind: 'pick', options }];
  }

  const [dice, count, sides, times, plus = ''] = DICE.exec(words) ?? [];
  if (dice) {
    // In a row, d66 is tens and units; this sum gives each of 1 to 66 once.
    const thrown = sides === '66' ? sixtySixSided(count || '1', times) : `${count}d${sides}${times ? `×${times}` : ''}`;
    return [inlineRoll(words, thrown + plus)];
  }
  if (words === '' || /^\d+$/.test(words)) return [words];
  const asOne = words.replace(/\[.*\]/, '1');
  if (!names.has(words) && (UNSUPPORTED.some((form) => form.test(asOne)) || DICE.test(asOne))) return unsupported();
  const link: Piece = words.includes('[')
    ? { kind: 'made-link', name: inside }
    : { kind: 'link', keys: [keyOf(words)], name: words };
  const forgotten = '“[name for …]” is rolled anew each time, and not remembered';
  return words.startsWith('name for ') ? [link, { kind: 'plain', text: '', warning: forgotten }] : [link];
}

function sixtySixSided(count: string, times = '1'): string {
  const scale = Number(times);
  return `${count}d6×${11 * scale}-${count}d11${scale === 1 ? '' : `×${scale}`}+${Number(count) * scale}`;
}
