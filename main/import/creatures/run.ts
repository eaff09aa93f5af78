import { Draft } from './draft.ts';
import { findLabels, isCore, type Label, makesCreature, withLabelsFirst } from './labels.ts';
import { findDice, maskBrackets, splitOutsideBrackets } from './values.ts';

/** A creature, and what stood before its first label. */
export interface Run {
  lead: string;
  draft: Draft;
}

const MID_SENTENCE =
  /\b(?:has|have|had|having|as|is|are|was|with|of|to|at|an?|the|and|gains?|gets?|gives?|grants?|becomes?|its|their|his|her|uses?)$/;
const WORDY_FIELDS = new Set(['attacks', 'damage', 'speed', 'saves', null]);

/** The creatures in one line of text, after its wrapped parts have been joined. */
export function readRuns(written: string): Run[] {
  const text = withLabelsFirst(written);
  const runs: Run[] = [];
  let start = 0;
  const groups = grouped(findLabels(text), text);
  for (const [at, labels] of groups.entries()) {
    const next = groups[at + 1]?.[0]?.start;
    const from = labels.at(-1)?.valueStart ?? 0;
    const end = next === undefined ? text.length : from + endOfValue(text.slice(from, next));
    const lead = text.slice(start, labels[0]?.start).trim();
    if (makesCreature(labels, text.slice(start, end)) && !isSentence(lead, labels, text)) {
      runs.push({ lead, draft: draftOf(labels, text.slice(0, end)) });
    }
    start = end;
  }
  return runs.length > 0 ? runs : bracketedRuns(text);
}

/** A second armour class, or the like, begins a second creature. */
function grouped(labels: Label[], text: string): Label[][] {
  const groups: Label[][] = [];
  for (const label of labels) {
    const group = groups.at(-1);
    const repeats = group?.some((other) => other.field !== null && other.field === label.field);
    const isNext =
      repeats &&
      isCore(label) &&
      makesCreature(
        labels.filter(({ start }) => start >= label.start),
        text.slice(label.start),
      );
    if (!group || isNext) groups.push([label]);
    else if (!repeats) group.push(label);
  }
  return groups;
}

/** Between one creature's last label and the next one's first, where the value stops and the name starts. */
function endOfValue(between: string): number {
  const stops = [...maskBrackets(between).matchAll(/[.;] (?=.*\p{L})/gu)];
  return (stops.at(-1)?.index ?? between.length - 1) + 1;
}

function isSentence(lead: string, labels: Label[], text: string): boolean {
  if (labels.length > 3) return false;
  const isJoined = labels
    .slice(1)
    .some(({ start }) => / (?:and|or|but|with|has) $/.test(text.slice(Math.max(0, start - 6), start)));
  return isJoined || MID_SENTENCE.test(lead.slice(-20));
}

/** As modules print them: `…guarded by 3 orcs (AC 6, HD 1, #AT 1, D 1-6), who…`. */
function bracketedRuns(text: string): Run[] {
  let start = 0;
  return [...maskBrackets(text).matchAll(/\(_{8,}\)|\[_{8,}\]/g)].flatMap((found) => {
    const inner = withLabelsFirst(text.slice(found.index + 1, found.index + found[0].length - 1));
    const labels = findLabels(inner);
    if (!makesCreature(labels, inner) || isSentence('', labels, inner) || labels[0]?.start !== 0) return [];
    const before = text.slice(start, found.index).trim();
    start = found.index + found[0].length;
    const lead =
      /(?:^|.*\s)((?:\d[\dd+-]*|an?|the|two|three|four|five|six|some) [^.,;]+)$/i.exec(before.slice(-200))?.[1] ??
      before;
    const draft = draftOf(labels, inner);
    if (lead !== before || text.length > start + 1) draft.keep('', text);
    return [{ lead: lead.replace(/^(?:an?|the|some) /, ''), draft }];
  });
}

function draftOf(labels: Label[], text: string): Draft {
  const draft = new Draft();
  const loose: string[] = [];
  let prose = '';
  for (const [at, label] of labels.entries()) {
    let value = text.slice(label.valueStart, labels[at + 1]?.start);
    const stop = /(?<!\bft|\bvs)\. (?=\p{Lu})/u.exec(maskBrackets(value));
    if (stop && !/^special/i.test(label.text)) {
      prose += ` ${value.slice(stop.index + 2)}`;
      value = value.slice(0, stop.index);
    }
    value = trimmed(value);
    // Hit points may be listed for each of a group: `hp 5, 3, 2`.
    const separator = label.field === 'hp' ? /[,;](?! ?\d+ ?(?:[,;]|$))/g : /[,;]|(?<=\d) (?=\p{L}{3,} ?\()/gu;
    const [own = '', ...others] = WORDY_FIELDS.has(label.field)
      ? splitOffAttacks(label, value)
      : splitOutsideBrackets(value, separator);
    draft.set(label.field, label.text, own);
    loose.push(...others);
  }
  const attacks = labels.some(({ field }) => field === 'attacks') ? [] : loose.filter((part) => findDice(part));
  draft.set('attacks', 'Attacks', attacks.join(', '));
  draft.keep('', loose.filter((part) => !attacks.includes(part)).join(', '));
  draft.keep('', prose);
  return draft.finish();
}

/** Attacks without a label may follow a speed or a save. */
function splitOffAttacks({ field }: Label, value: string): string[] {
  if (field !== 'speed' && field !== 'saves') return [value];
  const parts = splitOutsideBrackets(value, /[,;]/g);
  const attacks = parts.slice(1).filter((part) => findDice(part));
  return [parts.filter((part) => !attacks.includes(part)).join(', '), ...attacks];
}

function trimmed(value: string): string {
  return value
    .trim()
    .replace(/ ?[,;|]{1,3}$/, '')
    .replace(/(?<!\bft)\.$/, '')
    .trim();
}
