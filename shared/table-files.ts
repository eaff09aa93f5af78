/** What the tables that Sixwatch writes have beyond a plain table, for the writer and the reader alike. */

/** The columns after the results. */
export const EXTRA_COLUMNS = {
  first: '(first time)',
  parts: '(when)',
  once: '(once)',
  /** Stands for `once` in a table that is drawn without replacement. */
  allOnce: '(once, as is every row)',
  /** For the reader's eye only: the creatures are found in the text again. */
  brings: '(brings)',
};

/** Heads a lone column that has no heading of its own. */
export const LONE_COLUMN = 'Result';

export function asPipeCell(text: string): string {
  return text
    .replace(/&(?=lt;|amp;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('|', '\\|')
    .replaceAll('\n', '<br>');
}

export function fromPipeCell(cell: string): string {
  return cell
    .replaceAll('<br>', '\n')
    .replaceAll('\\|', '|')
    .replaceAll('&lt;', '<')
    .replace(/&amp;(?=lt;|amp;)/g, '&');
}
