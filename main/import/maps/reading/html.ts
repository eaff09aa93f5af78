import { withoutEntities } from '../../markup.ts';

/** The words of a note that was kept as HTML, with its paragraphs and lists. Plain text stays as it is. */
export function withoutHtml(note: string): string {
  if (!/<\/(?:html|body|p|div|span|[biu]|li|h\d|strong|em)>|<br ?\/?>/i.test(note)) return note.trim();
  const text = note
    .replace(/<(head|script|style)\b[^]*?(?:<\/\1>|$)|<!--[^]*?(?:-->|$)/gi, '')
    .replace(/\s+/g, ' ')
    .replace(/<li\b[^<>]*>/gi, '\n• ')
    .replace(/<\/(?:p|h\d|ul|ol|table)>/gi, '\n\n')
    .replace(/<(?:br|div|tr|p)\b[^<>]*>/gi, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(/<\/?[a-z!][^<>]*>/gi, '');
  return withoutEntities(text)
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
