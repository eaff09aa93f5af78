import { parseMarkup, type Audience, type Part } from './tree.ts';

const INLINE = ['em', 'strong', 's'];

const block = (words: string): string => `\n\n${words}\n\n`;
const lines = (parts: Part[]): string[] => parts.map((part) => wordsOf([part]).trim().replace(/\n+/g, '\n'));

function wordsOfElement({ tag, mark, parts }: Extract<Part, { kind: 'element' }>): string {
  if (INLINE.includes(tag)) return wordsOf(parts);
  if (tag === 'tr') return `${lines(parts).join(' · ')}\n`;
  if (tag === 'table' || tag === 'ul' || tag === 'ol') return block(lines(parts).join('\n'));
  // These marks stay as typed, since "+ 50 gold" or "> 10 men" may mean just that.
  if (tag === 'li') return `${mark} ${wordsOf(parts).trim()}`;
  if (tag === 'blockquote')
    return block(
      wordsOf(parts)
        .trim()
        .replace(/^(?=.)/gm, '> '),
    );
  return block(wordsOf(parts));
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
      return '\n';
    case 'rule':
      return block(part.mark);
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
