const ENTITIES = new Map([
  ['amp', '&'],
  ['lt', '<'],
  ['gt', '>'],
  ['quot', '"'],
  ['apos', "'"],
  ['nbsp', ' '],
  ['ndash', '–'],
  ['mdash', '—'],
]);

export function withoutEntities(text: string): string {
  return text.replace(
    /&(?:#(\d{1,6})|#x([\da-f]{1,5})|([a-z]+));/gi,
    (whole, decimal?: string, hex?: string, name?: string) => {
      if (name) return ENTITIES.get(name) ?? whole;
      return String.fromCodePoint(hex ? parseInt(hex, 16) : Number(decimal)).toWellFormed();
    },
  );
}

/** The words that Markdown would show. An Obsidian link to another table stays as written. */
export function withoutMarkdown(text: string): string {
  const shown = text
    .replace(/`dice: *([^`[|\\]+)(?:\\?\|[^`]*)?`/g, '$1')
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
