const LONGEST_QUOTE = 80;
const LONGEST_LIST = 8;

export function quoted(text: string): string {
  const plain = text.trim().replace(/\s+/g, ' ');
  return plain.length > LONGEST_QUOTE ? `“${plain.slice(0, LONGEST_QUOTE).toWellFormed()}…”` : `“${plain}”`;
}

/** The first few, and how many more, so that a warning stays short enough to read. */
export function listed(items: string[]): string {
  const rest = items.length - LONGEST_LIST;
  const shown = rest > 0 ? [...items.slice(0, LONGEST_LIST), `${rest.toLocaleString('en')} more`] : items;
  return new Intl.ListFormat('en-GB').format(shown);
}
