import MarkdownIt, { type StateInline, type Token } from 'markdown-it';
import { linkAt, wordsOfTarget } from './links.ts';
import { CALLOUT, FRONT_MATTER } from './plain.ts';

export type Audience = 'gm' | 'players';

/** A text as data. It holds no HTML: a `tag` is always one of Markdown's own few. A `mark` is a bullet, number or rule as typed. */
export type Part =
  | { kind: 'text' | 'code' | 'listing' | 'picture'; text: string }
  | { kind: 'break' }
  | { kind: 'rule'; mark: string }
  | { kind: 'task'; done: boolean }
  | { kind: 'link'; target: string; text: string }
  | { kind: 'address'; href: string; parts: Part[] }
  | { kind: 'callout'; title: string; secret: boolean; parts: Part[] }
  | { kind: 'element'; tag: string; start?: number; align?: string; mark?: string; parts: Part[] };

const DEEPEST_EMPHASIS = 20;
const TIMES = /^(?:[\d)]\*\d|\d\*[a-z(]|[a-z]\*\d)/i;

function readLink(state: StateInline, silent: boolean): boolean {
  // What Obsidian would embed is linked to, or named if it is a picture.
  const embedded = state.src[state.pos] === '!' && /^\s?$/.test(state.src[state.pos - 1] ?? '');
  const link = linkAt(state.src, state.pos + Number(embedded));
  if (!link || link.to > state.posMax) return false;
  if (!silent) {
    const picture = embedded && /\.(png|jpe?g|gif|webp|avif|bmp|svg)$/i.test(link.target);
    const token = state.push(picture ? 'image' : 'wikilink', '', 0);
    token.info = link.target;
    token.content = (picture ? null : link.shown) ?? wordsOfTarget(link.target);
  }
  state.pos = link.to;
  return true;
}

/** In "2d6*10 gold and 1d4*level silver", the stars multiply. */
function readTimes(state: StateInline, silent: boolean): boolean {
  if (state.pos === 0 || !TIMES.test(state.src.slice(state.pos - 1, state.pos + 2))) return false;
  if (!silent) state.pending += '*';
  state.pos += 1;
  return true;
}

// Indented text is far more often a paragraph from a book than code. A line such as "[Trap]: pit" is no definition.
const markdown = new MarkdownIt({ html: false }).disable(['code', 'reference']);
markdown.inline.ruler.before('link', 'wikilink', readLink);
markdown.inline.ruler.before('emphasis', 'times', readTimes);

/** Looked for on every line of the source, since a marker that is out of place must not give the passage away. */
const SECRET = /^[ \t>]*\[!secret\]/im;

const PASSAGE = /^(.*?)\[!secret\].*(?:\n(?![ \t]*$).*)*/gim;

/** Obsidian's and HTML's. One that is never closed runs to the end, as it does there. */
const COMMENT = /%%[^]*?(?:%%|$)|<!--[^]*?(?:-->|$)/g;

/** Holds a comment's place until the passages are cut, or a line that it filled would end one. */
const GAP = '\0';

/** Every comment, and from any marker to the next blank line, whatever Markdown would make of it. One that opens its line is left for `SECRET`. */
function withPassagesCut(source: string): string {
  return source
    .replace(/\r\n?/g, '\n')
    .replace(COMMENT, (comment) => (/\[!secret\]/i.test(comment) ? '[!secret]' : GAP))
    .replace(PASSAGE, (_passage, before: string) =>
      /\p{L}/u.test(before) ? before : `${before.replace(/(?<![*_])[*_]+$/, '')}[!secret]`,
    )
    .replaceAll(GAP, '');
}

function quotation(parts: Part[], secret: boolean): Part {
  let title = secret ? '' : null;
  for (const paragraph of parts) {
    if (paragraph.kind !== 'element' || !/^(p|h\d)$/.test(paragraph.tag)) continue;
    paragraph.parts = paragraph.parts.filter((part, at, line) => {
      const before = line[at - 1];
      if (part.kind === 'break') return !(before?.kind === 'text' && before.text === '');
      const marker = part.kind === 'text' && (!before || before.kind === 'break') && CALLOUT.exec(part.text);
      if (!marker) return true;
      title ??= marker[1] ?? '';
      part.text = part.text.slice(marker[0].length);
      return part.text !== '';
    });
  }
  if (title === null) return { kind: 'element', tag: 'blockquote', parts };
  return { kind: 'callout', title, secret, parts: parts.filter((part) => !('parts' in part) || part.parts.length > 0) };
}

function withTask(parts: Part[]): Part[] {
  const [first, ...rest] = parts;
  if (first?.kind === 'element' && first.tag === 'p') return [{ ...first, parts: withTask(first.parts) }, ...rest];
  const box = first?.kind === 'text' && /^\[([ xX])\] /.exec(first.text);
  return box ? [{ kind: 'task', done: box[1] !== ' ' }, { kind: 'text', text: first.text.slice(4) }, ...rest] : parts;
}

function enclosing(token: Token, parts: Part[], secret: boolean): Part[] {
  if (token.tag === 'blockquote') return [quotation(parts, secret)];
  if (secret) return [quotation([{ kind: 'element', tag: 'p', parts }], true)];
  if (token.hidden) return parts;
  if (token.tag === 'a') {
    const href = String(token.attrGet('href'));
    return /^https?:\/\//i.test(href) ? [{ kind: 'address', href, parts }] : parts;
  }
  const start = token.attrGet('start');
  const align = /center|right/.exec(String(token.attrGet('style')))?.[0];
  return [
    {
      kind: 'element',
      tag: token.tag,
      parts: token.tag === 'li' ? withTask(parts) : parts,
      ...(start !== null && { start: Number(start) }),
      ...(align && { align }),
      ...(token.tag === 'li' && { mark: token.info + token.markup }),
    },
  ];
}

function leaf({ type, content, info, markup, children }: Token, audience: Audience): Part[] {
  switch (type) {
    case 'inline':
      return partsOf(withoutDeepEmphasis(children ?? []), audience);
    case 'wikilink':
      return [{ kind: 'link', target: info, text: content }];
    case 'softbreak':
    case 'hardbreak':
      return [{ kind: 'break' }];
    case 'hr':
      return [{ kind: 'rule', mark: markup }];
    case 'code_inline':
      return [{ kind: 'code', text: content }];
    case 'fence':
      // One word names a language. More are the GM's own, as in "~~~ Beware ~~~".
      return [{ kind: 'listing', text: /\S\s+\S/.test(info) ? `${markup}${info}\n${content}` : content }];
    case 'image':
      return [{ kind: 'picture', text: content }];
    default:
      return content ? [{ kind: 'text', text: content }] : [];
  }
}

/** The library bounds the nesting of all but emphasis, and whatever walks the tree recurses. */
function withoutDeepEmphasis(tokens: Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ tag, nesting }) => {
    if (!['em', 'strong', 's'].includes(tag)) return true;
    depth += nesting;
    return (nesting === 1 ? depth : depth + 1) <= DEEPEST_EMPHASIS;
  });
}

function partsOf(tokens: Token[], audience: Audience): Part[] {
  const open: { token: Token; outer: Part[]; secret: boolean }[] = [];
  let parts: Part[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, outer: parts, secret: false });
      parts = [];
      continue;
    }
    if (token.type === 'inline' && SECRET.test(token.content)) {
      const passage = open.findLast((around) => around.token.tag === 'blockquote') ?? open.at(-1);
      if (passage) passage.secret = true;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const made = closed ? enclosing(closed.token, parts, closed.secret) : leaf(token, audience);
    parts = closed?.outer ?? parts;
    for (const part of made) if (audience === 'gm' || part.kind !== 'callout' || !part.secret) parts.push(part);
  }
  return parts;
}

/** For players, the GM's passages are left out altogether. */
export function parseMarkup(text: string, audience: Audience = 'gm'): Part[] {
  const head = FRONT_MATTER.exec(text);
  // A bracket straight after a marker would make a web link of it.
  const source = text.slice(head?.[0].length ?? 0).replace(/\[!secret\](?=\()/gi, '$& ');
  const body = partsOf(markdown.parse(audience === 'gm' ? source : withPassagesCut(source), {}), audience);
  return head && audience === 'gm' ? [{ kind: 'listing', text: head[1] ?? '' }, ...body] : body;
}

export function leavesOf(parts: Part[]): Part[] {
  return parts.flatMap((part) => ('parts' in part ? leavesOf(part.parts) : [part]));
}
