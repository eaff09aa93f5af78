import type { YAMLError } from 'yaml';
import type { Problem } from '../../../../shared/rulefile/findings.ts';

export type Slip = Pick<Problem, 'message' | 'from' | 'to' | 'mend'>;

export function quoted(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Marks from `from` to the end of the value on that line, and offers to put that in quotes. */
function needsQuotes(text: string, from: number, why: string): Slip {
  const lineStart = text.lastIndexOf('\n', from - 1) + 1;
  const before = text.slice(lineStart, from);
  const inBraces = before.split(/[{[]/).length > before.split(/[}\]]/).length;
  const value = (inBraces ? /^(?:\([^)\n]*\)|[^,}\]\r\n])*/ : /^.*?(?=\s+#|$)/m).exec(text.slice(from))?.[0].trimEnd();
  const mend = { label: 'Put it in quotes', text: quoted(value ?? '') };
  return { message: `${why} Put it in quotes: ${mend.text}.`, from, to: from + (value?.length ?? 0), mend };
}

/** Says in a GM's words what the YAML parser met. */
export function slipOf(text: string, { code, message, pos: [from, end] }: YAMLError): Slip {
  const lineStart = from === 0 ? 0 : text.lastIndexOf('\n', from - 1) + 1;
  const line = /^.*/.exec(text.slice(lineStart))?.[0] ?? '';
  const at = (sentence: string): Slip => ({ message: sentence, from, to: Math.min(end, lineStart + line.length) });
  const valueAt = /^\s*(?:- +)?[^\s:'"#][^:#]*: +(?=\S)/.exec(line)?.[0].length;
  const value = valueAt === undefined ? '' : line.slice(valueAt);

  if (code === 'BAD_SCALAR_START') return needsQuotes(text, from, `In YAML a value cannot begin with ${text[from]}.`);
  if (code === 'TAB_AS_INDENT') {
    const tabs = /^\s*/.exec(line)?.[0] ?? '';
    const mend = { label: 'Use spaces', text: tabs.replaceAll('\t', '  ') };
    return {
      message: 'YAML indents with spaces, and this is a tab.',
      from: lineStart,
      to: lineStart + tabs.length,
      mend,
    };
  }
  if (code === 'MULTIPLE_DOCS') return at('A ruleset is one YAML document. Remove this line of dashes.');
  if (code === 'RESOURCE_EXHAUSTION') return at('This is nested too deep to be read.');
  if (code === 'MISSING_CHAR' && /quote/.test(message)) return at('A quote is opened above, and never closed.');
  const inQuotes = /^'(.*\p{L}'\p{L}.*)'$/u.exec(value.trimEnd());
  if (valueAt !== undefined && inQuotes) {
    const mend = { label: 'Double the apostrophe', text: quoted((inQuotes[1] ?? '').replaceAll("''", "'")) };
    const start = lineStart + valueAt;
    const message = `Inside single quotes, an apostrophe is written twice: ${mend.text}.`;
    return { message, from: start, to: start + inQuotes[0].length, mend };
  }
  if (valueAt !== undefined && code === 'BLOCK_AS_IMPLICIT_KEY' && /: |:$/.test(value)) {
    return needsQuotes(text, lineStart + valueAt, 'YAML takes the second colon on this line for the end of a key.');
  }
  if (valueAt !== undefined && code === 'UNEXPECTED_TOKEN' && /^[{[>|'"]/.test(value) && !/^[{[].*: /.test(value)) {
    return needsQuotes(
      text,
      lineStart + valueAt,
      `In YAML the ${value[0]} that begins this value has its own meaning.`,
    );
  }
  if (/end with a [}\]]/.test(message))
    return at(`A bracket is opened above, and never closed with ${message.at(-1)}.`);
  if (['BAD_INDENT', 'BLOCK_AS_IMPLICIT_KEY', 'MULTILINE_IMPLICIT_KEY', 'MISSING_CHAR'].includes(code)) {
    return at(
      'YAML cannot tell what belongs to what here. Keys of one level start in the same column, and each has a colon and a space after it.',
    );
  }
  return at(`This is not YAML: ${message.split(/[\n:]/)[0]}. Check the indentation and the quotes.`);
}
