import { withoutEntities } from '../markup.ts';
import { findLabels, isCore, type Label, makesCreature, withLabelsFirst } from './labels.ts';
import { LONGEST_VALUE } from './limits.ts';

export interface Line {
  /** Without markup. */
  text: string;
  /** 1 for the highest heading, and 0 for what is no heading. */
  level: number;
  isItem: boolean;
  labels: Label[];
}

const LONGEST_WRAP = 30;

export function linesOf(text: string): Line[] {
  const written = text.replace(/^\n*---\n(?=[\w-]+:)(?!(?:[^]{0,400}?\n)?(?:ac|hd|hp):)[^]*?\n---\n/i, '').split('\n');
  return written.map((line, at) => {
    if (line.length > LONGEST_VALUE) return { text: line, level: 0, isItem: false, labels: [] };
    const unquoted = line.replace(/^[\s>]+/, '');
    const underline = /^(?:(=)={2,}|-{3,})\s*$/.exec(written[at + 1] ?? '');
    const [marker = '', hashes] = /^(#{1,6}) (?!AT\b)|^(?:[-*+•.]|\d{1,3}[.)]) +/i.exec(unquoted) ?? [];
    const shown = withoutMarks(unquoted.slice(marker.length));
    const labels = findLabels(withLabelsFirst(shown));
    const level = hashes?.length ?? (underline && shown && labels.length === 0 ? (underline[1] ? 1 : 2) : 0);
    return { text: shown, level, isItem: marker !== '' && !hashes, labels };
  });
}

/** Stars that touch a number count special powers, and one inside a name is part of it. */
function withoutMarks(line: string): string {
  if (/^[\s|:=*_`~-]*$/.test(line) || /^(?:```|~~~)/.test(line)) return '';
  return withoutEntities(line.replace(/<\/?(?:b|i|u|p|br|em|strong|span|div|li|td|tr|h\d)\b[^<>]*>/gi, ' '))
    .replace(/`(?:dice: *)?([^`]*)`/g, '$1')
    .replace(/(?<![\p{L}\d*\\)])(\*{1,3}|_{1,3})(?=[^\s*_])(.{1,300}?)(?<![\s\\])\1/gu, '$2')
    .replace(/\[([^[\]]+)\]\((?:https?:|[./#])[^()]*\)/g, '$1')
    .replace(/\\([*_[\]#|.+-])/g, '$1')
    .replace(/\\$/, '')
    .replace(/\s+/g, ' ')
    .replace(/^ ?\| ?| ?\| ?$/g, '')
    .replace(/(?<=\p{L}:?) \| /gu, ' ')
    .replaceAll(' | ', '; ')
    .trim();
}

/** The text of the run of values that starts on a line, and the line after its last. */
export function joinWrapped(lines: Line[], first: number): { text: string; end: number } {
  let text = lines[first]?.text ?? '';
  let end = first + 1;
  for (let at = end; at < first + LONGEST_WRAP && text.length < LONGEST_VALUE; at++) {
    const line = lines[at];
    if (!line || line.level > 0) break;
    if (line.text === '') continue;
    const joint = jointBetween(text, line, at > end);
    if (joint === null) break;
    text += joint + line.text;
    end = at + 1;
  }
  return { text, end };
}

/** Null where the line does not carry the run on. */
function jointBetween(text: string, line: Line, isAfterGap: boolean): string | null {
  if (line.text.length > LONGEST_VALUE) return null;
  const labels = findLabels(withLabelsFirst(text));
  const isUsed = (label: Label): boolean => labels.some(({ field }) => field === label.field);
  const [first] = line.labels;
  const isInBrackets = text.split(/[([]/).length > text.split(/[)\]]/).length;
  if (line.labels.some((label) => isCore(label) && isUsed(label))) return null;
  if (first?.start === 0 && !isInBrackets)
    return line.isItem && first.field !== null && isUsed(first) ? null : /[,;]$/.test(text) ? ' ' : '; ';
  if (isAfterGap || line.isItem) return null;
  const endsInLabel = (findLabels(`${text} 1`).at(-1)?.valueStart ?? 0) > text.length && !/\d ?hp$|TT D$/i.test(text);
  if (isInBrackets || endsInLabel || /(?:[,;×+&/:-]| or| and)$/.test(text)) return ' ';
  if (/(?<!\bft)\.$/.test(text)) return null;
  if (/^[\p{Ll}([×+&]/u.test(line.text) || /^[WPBS]\d+\b/.test(line.text)) return ' ';
  if (!first) return /^(?:\d+['’"]|\d*d\d+[\d+ -]*\.?$)/.test(line.text) ? ' ' : null;
  const isSetOff = /[,;] ?$/.test(line.text.slice(0, first.start));
  return isCore(first) && makesCreature(labels, text) && !/^[\d\W]+$/.test(line.text.slice(0, first.start))
    ? null
    : isSetOff || line.labels.length > 1
      ? ' '
      : null;
}
