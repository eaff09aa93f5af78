import { folded } from '../words.ts';

/** `target` names the thing, with any `#part`. `from` and `to` include the brackets. */
export type Link = { from: number; to: number; target: string; shown: string | null };

const LINK = String.raw`\[\[((?:\\[^\n]|[^[\]\\\n]|\[[^[\]\n]{0,200}\]){1,500})\]\]`;
const FENCED = String.raw`^ {0,3}(\`{3,}|~{3,}(?!~))[^\`\n]*\n[^]*?(?:^ {0,3}\1|(?![^]))`;
const LINK_HERE = new RegExp(LINK, 'y');
const LINK_OR_PLAIN = new RegExp(String.raw`${FENCED}|\`[^\`\n]+\`|\\.|${LINK}`, 'gm');

/** The least that the players are never shown: from a marker to the next blank line. */
const SECRET_PASSAGE = /(\[!secret\].*(?:\r?\n(?![ \t]*$).*)*)/im;

/** Within a Markdown table the bar is written `\|`, and still parts the name from what is shown. */
const BAR = /\\?\|/;

const unescaped = (text: string): string => text.replace(/\\(.)/g, '$1').trim();

function linkOf(from: number, whole: string, inside: string): Link | null {
  const [name = '', ...shown] = inside.split(BAR);
  const target = unescaped(name);
  return target ? { from, to: from + whole.length, target, shown: unescaped(shown.join('|')) || null } : null;
}

export function linkAt(text: string, offset: number): Link | null {
  LINK_HERE.lastIndex = offset;
  const match = LINK_HERE.exec(text);
  return match && linkOf(offset, match[0], match[1] ?? '');
}

/** Leaves out those in code, and those behind a backslash. */
export function linksIn(text: string): Link[] {
  return [...text.matchAll(LINK_OR_PLAIN)].flatMap(
    ({ 0: whole, 2: inside, index }) => (inside && linkOf(index, whole, inside)) || [],
  );
}

/** A name as it is written between the brackets. */
export function escapedTarget(name: string): string {
  return name.replace(/[\\[\]{}]/g, '\\$&');
}

/** What a link shows, unless it has words of its own. */
export function wordsOfTarget(target: string): string {
  return target.replace(/(?<=\S)#(?=\S)/, ' › ');
}

/** Points links elsewhere, where `retarget` gives a new target, and keeps all else as it was written. */
export function relinked(text: string, retarget: (target: string) => string | null): string {
  let result = '';
  let read = 0;
  for (const { from, to, target } of linksIn(text)) {
    const next = retarget(target);
    if (next === null) continue;
    const bar = text.slice(from, to).search(BAR);
    result += text.slice(read, from + 2) + escapedTarget(next);
    read = bar < 0 ? to - 2 : from + bar;
  }
  return result + text.slice(read);
}

/** As `relinked`, but each link outside the GM's passages goes on showing the same words. */
export function relinkedUnseen(text: string, retarget: (target: string) => string | null): string {
  // In what may be a table, a bare bar would end the cell and lay the target open.
  const bar = text.replace(LINK_OR_PLAIN, '').includes('|') ? '\\|' : '|';
  return text
    .split(SECRET_PASSAGE)
    .map((piece, at) => (at % 2 === 1 ? relinked(piece, retarget) : keepingWords(piece, retarget, bar)))
    .join('');
}

/** A link has words of its own only while it needs them. */
function keepingWords(text: string, retarget: (target: string) => string | null, bar: string): string {
  let result = '';
  let read = 0;
  for (const { from, to, target, shown } of linksIn(text)) {
    const next = retarget(target);
    if (next === null) continue;
    const words = shown ?? wordsOfTarget(target);
    const bare = [words, words.replace(' › ', '#')].find(
      (way) => folded(way) === folded(next) && wordsOfTarget(way) === words,
    );
    const inside = bare ?? `${next}|${words}`;
    const link = `[[${escapedTarget(inside).replaceAll('|', bar)}]]`;
    // One that grew too long to be a link would be shown as typed.
    if (!linkAt(link, 0)) continue;
    result += text.slice(read, from) + link;
    read = to;
  }
  return result + text.slice(read);
}
