import { parseMarkup, type Audience, type Part } from './tree.ts';

const INLINE = ['em', 'strong', 's'];

const block = (words: string): string => `\n\n${words}\n\n`;
const lines = (parts: Part[]): string[] => parts.map((part) => wordsOf([part]).trim().replace(/\n+/g, '\n'));

function wordsOfElement({ tag, start = 1, parts }: Extract<Part, { kind: 'element' }>): string {
  if (INLINE.includes(tag)) return wordsOf(parts);
  if (tag === 'tr') return `${lines(parts).join(' · ')}\n`;
  if (tag === 'table') return block(lines(parts).join('\n'));
  if (tag !== 'ul' && tag !== 'ol') return block(wordsOf(parts));
  const items = lines(parts).map((item, at) => `${tag === 'ol' ? `${start + at}.` : '•'} ${item}`);
  return block(items.join('\n'));
}

function wordsOfPart(part: Part): string {
  switch (part.kind) {
    case 'element':
      return wordsOfElement(part);
    case 'callout':
      return block(`${part.secret ? 'GM only: ' : ''}${wordsOf(part.parts).trim()}`);
    case 'address':
      return wordsOf(part.parts);
    case 'listing':
      return block(part.text);
    case 'task':
      return part.done ? '☑ ' : '☐ ';
    case 'break':
    case 'rule':
      return '\n';
    case 'picture':
      return '';
    default:
      return part.text;
  }
}

function wordsOf(parts: Part[]): string {
  return parts.map(wordsOfPart).join('');
}

/** What a reader sees of a text, for a place that cannot set markup. It never tells where a link leads. */
export function wordsFor(audience: Audience, text: string): string {
  return wordsOf(parseMarkup(text, audience))
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
