import MarkdownIt from 'markdown-it';

let markdown: InstanceType<typeof MarkdownIt> | undefined;

export function withoutEntities(text: string): string {
  return text.replace(/&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,30});/gi, (entity) => {
    markdown ??= new MarkdownIt('zero');
    return markdown.utils.unescapeAll(entity).replace('\u00a0', ' ');
  });
}

/** The words that Markdown would show. A Dice Roller link stays as written. */
export function withoutMarkdown(text: string): string {
  const shown = text
    .replace(/`dice(?:[-+]|-mod)?: *(?! )([^`[|\\]+)(?:\\?\|[^`]*)?`/g, '$1')
    .replace(/(?<!dice: *)\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/<br ?\/?>|<\/?p>/gi, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|small|sup|sub|a)(?: [^<>]*=[^<>]*)?>/gi, '')
    .replace(/`([^`]*)`/g, '$1')
    .replace(/(?<!\\)(\*\*|__)(?=[^_])(.+?)\1/g, '$2')
    // A mark that touches a word on its outer side is a times sign, as in 1d6*10, or part of a name.
    .replace(/(?<![\p{L}\p{N}\\)_])([*_])(?=[^\s_])([^*_]*[^\s*_\\])\1(?![\p{L}\p{N}])/gu, '$2')
    .replace(/\\([\\`*_[\]()#+.!|>-])/g, '$1');
  return withoutEntities(shown);
}

/** A cell without the apostrophe that keeps a spreadsheet from taking it for a formula. */
export function cellText(cell: string): string {
  return cell.trim().replace(/^'(?='*[=+@-])/, '');
}
