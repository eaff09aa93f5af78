/** `plain` is a character that had a backslash before it. A link's `from` and `to` bound its target in the source. */
export type Mark =
  | { kind: 'text' | 'plain'; text: string }
  | { kind: 'pick'; options: Mark[][] }
  | { kind: 'link'; target: Mark[]; shown: Mark[] | null; from: number; to: number };

export type LinkMark = Extract<Mark, { kind: 'link' }>;

type Open = { opener: string; from: number; firstBar: number | null; parts: Mark[][] };

const DEEPEST = 24;
const TOKENS = /\\[^]|\[\[|\]\]|[{}|]|[^\\[\]{}|]+|[^]/gu;

const text = (words: string): Mark => ({ kind: 'text', text: words });

/** Reads a table's entry. A bracket with no partner, and braces with no bar between them, are only text. */
export function parseMarks(source: string): Mark[] {
  const root: Open = { opener: '', from: 0, firstBar: null, parts: [[]] };
  const open: Open[] = [];
  const add = (mark: Mark): void => void (open.at(-1) ?? root).parts.at(-1)?.push(mark);
  const spill = ({ opener, parts }: Open): void =>
    parts.forEach((part, at) => [text(at === 0 ? opener : '|'), ...part].forEach(add));
  const close = (opener: string): Open | undefined => {
    if (!open.some((one) => one.opener === opener)) return undefined;
    for (let inner = open.pop(); inner; inner = open.pop()) {
      if (inner.opener === opener) return inner;
      spill(inner);
    }
    return undefined;
  };

  for (const { 0: token, index } of source.matchAll(TOKENS)) {
    const inner = open.at(-1);
    const closed = token === '}' ? close('{') : token === ']]' ? close('[[') : undefined;
    if (closed) {
      const [target = [], ...rest] = closed.parts;
      const shown = rest.length > 0 ? rest.flatMap((part, at) => (at === 0 ? part : [text('|'), ...part])) : null;
      if (token === '}' && shown) add({ kind: 'pick', options: closed.parts });
      else if (token === ']]' && target.length > 0) {
        add({ kind: 'link', target, shown, from: closed.from, to: closed.firstBar ?? index });
      } else {
        spill(closed);
        add(text(token));
      }
    } else if ((token === '{' || token === '[[') && open.length < DEEPEST) {
      open.push({ opener: token, from: index + token.length, firstBar: null, parts: [[]] });
    } else if (token === '|' && inner) {
      inner.firstBar ??= index;
      inner.parts.push([]);
    } else if (token.length > 1 && token.startsWith('\\')) add({ kind: 'plain', text: token.slice(1) });
    else add(text(token));
  }
  for (let inner = open.pop(); inner; inner = open.pop()) spill(inner);
  return root.parts[0] ?? [];
}

/** As a reader would see it: links by their words, and picks as "a / b". */
export function wordMarks(marks: Mark[]): string {
  return marks
    .map((mark) => {
      if (mark.kind === 'pick') return mark.options.map(wordMarks).join(' / ');
      return mark.kind === 'link' ? wordMarks(mark.shown ?? mark.target) : mark.text;
    })
    .join('');
}

export const wordEntry = (source: string): string => wordMarks(parseMarks(source));

/** What a link names, or null where a pick or another link inside it decides that. */
export function fixedTarget({ target }: LinkMark): string | null {
  return target.every(({ kind }) => kind === 'text' || kind === 'plain') ? wordMarks(target) : null;
}

/** In the order of the source, inner links before the link around them. */
export function linksIn(marks: Mark[]): LinkMark[] {
  return marks.flatMap((mark) => {
    if (mark.kind === 'pick') return mark.options.flatMap(linksIn);
    return mark.kind === 'link' ? [...linksIn(mark.target), mark] : [];
  });
}

/** Gives each link the target that `renamed` has for it, if it has one. */
export function retargeted(source: string, renamed: (target: string) => string | undefined): string {
  if (!source.includes('[[')) return source;
  return linksIn(parseMarks(source)).reduceRight((written, link) => {
    const target = fixedTarget(link);
    const name = target === null ? undefined : renamed(target);
    if (name === undefined) return written;
    return written.slice(0, link.from) + name.replace(/[\\[\]{}|]/g, '\\$&') + written.slice(link.to);
  }, source);
}
