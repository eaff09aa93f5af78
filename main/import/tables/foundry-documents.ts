import { Refusal } from '../../../shared/failure.ts';
import { fieldsOf, listOf, textOf, type Fields } from '../maps/reading/json.ts';
import { listed } from '../wording.ts';

export function isJson(text: string): boolean {
  const opensAsJson = /^(?:\[\s*)?\{\s*(?:["'“}]|\/[/*]|$)|^\[\s*\]$/.test(text.trim());
  return opensAsJson || (/"results" ?: ?\[|"range" ?: ?\[/.test(text) && !text.includes('```'));
}

/** The documents of a JSON file, or of a `.db` pack, which holds one on each line. */
export function documentsOf(text: string): { documents: Fields[]; warnings: string[] } {
  const warnings = new Set<string>();
  const parse = (written: string): unknown => {
    const mended = withBreaksInStrings(written, (mark) => JSON.stringify(mark).slice(1, -1));
    const value: unknown = JSON.parse(mended);
    if (mended !== written)
      warnings.add('Raw tabs or line breaks inside strings are not valid JSON, and were repaired.');
    return value;
  };

  const lines = text.split('\n');
  const isPack = lines.filter((line) => line.startsWith('{"')).length > 1 && !text.trimStart().startsWith('[');
  if (!isPack) {
    try {
      const root = parse(text);
      const { tables } = fieldsOf(root);
      return { documents: [root, ...listOf(tables)].flat().map(fieldsOf), warnings: [...warnings] };
    } catch (error) {
      throw damage(text, error);
    }
  }

  const byId = new Map<string | number, Fields>();
  const damaged: string[] = [];
  lines.forEach((line, at) => {
    try {
      const document = line.trim() === '' ? {} : fieldsOf(parse(line));
      const id = textOf(document._id) || at;
      if (document.$$deleted === true) byId.delete(id);
      else byId.set(id, document);
    } catch {
      damaged.push(String(at + 1));
    }
  });
  if (damaged.length > 0) warnings.add(`The pack is damaged or cut short. Left out line ${listed(damaged)}.`);
  return { documents: [...byId.values()], warnings: [...warnings] };
}

function withBreaksInStrings(text: string, replace: (mark: string) => string): string {
  let inString = false;
  return text.replace(/\\[^]|["\t\n]/g, (mark) => {
    if (mark === '"') inString = !inString;
    return inString && (mark === '\t' || mark === '\n') ? replace(mark) : mark;
  });
}

/** The fault is looked for with the breaks in strings blanked, not escaped, so that its place is the file's own. */
function damage(text: string, first: unknown): Refusal {
  let error = first;
  try {
    JSON.parse(withBreaksInStrings(text, () => ' '));
  } catch (placed) {
    error = placed;
  }
  // For a stray word, the message has no position, but quotes the text from ten characters before it.
  const [, cut, around] = /, (\.{3})?"([^]*)"(?:\.{3})? is not/.exec(String(error)) ?? [];
  const quotedAt = around && text.includes(around) ? text.indexOf(around) + (cut ? 10 : 0) : NaN;
  const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? quotedAt);
  if (position >= text.trimEnd().length || /end of JSON/.test(String(error))) {
    return new Refusal('unreadable', 'This JSON is cut short. Export it from Foundry again.');
  }
  const advice = 'Look for a comment, a stray comma or a wrong quote mark, or export it from Foundry again.';
  if (Number.isNaN(position)) return new Refusal('unreadable', `This JSON is damaged. ${advice}`);
  const line = text.slice(0, position).split('\n').length;
  return new Refusal('unreadable', `This JSON is damaged at line ${line}. ${advice}`, { line });
}
