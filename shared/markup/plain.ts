import { linksIn } from './links.ts';

/** The properties that Obsidian and others keep at the head of a note. */
export const FRONT_MATTER = /^---\n([\w -]+:[^]*?)\n---(?:\n|$)/;

export const CALLOUT = /^\[!([\w-]+)\][+-]?[ \t]*/;

/** The words of a text on one line, without most of its markup. For snippets, where a stray mark does no harm. */
export function plainWords(text: string): string {
  let words = '';
  let read = 0;
  for (const { from, to, target, shown } of linksIn(text)) {
    words += text.slice(read, from) + (shown ?? target);
    read = to;
  }
  return (words + text.slice(read))
    .replace(/^[ \t|:-]+$|^[ \t>]*(?:\[![\w-]+\][+-]?|#{1,6} |[-*+] (?:\[[ xX]\] )?)?/gm, '')
    .replace(/!?\[([^[\]\n]*)\]\([^()\s]*\)/g, '$1')
    .replace(/\\(\p{P})|(?<!\d)\*+|\*+(?!\d)|`+|~~/gu, '$1')
    .replace(/[\s|]+/g, ' ')
    .trim();
}

/** Whether a text may look or act differently once it is set. */
export function hasMarkup(text: string): boolean {
  return /\[\[|\]\(http|\*\S.*\*|\b_\S(?:(?!\b_).)*?_\b|^(?:#{1,6} |> ?|[-*] |\|)|\b\d*d\d/m.test(text);
}
