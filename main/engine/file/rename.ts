import { Refusal } from '../../../shared/failure.ts';
import { RENAMABLE, type Renamable } from '../../../shared/rulefile/findings.ts';
import { same } from '../values.ts';
import { keyOf } from './formula/values.ts';
import { readWithFindings, type Bases, type FileRuleset } from './read.ts';
import { entriesOf } from './text/merge.ts';

export type Rename = { section: Renamable; from: string; to: string };

/** The text with an entry renamed wherever it is mentioned, and every other character as it was. */
export function renamedIn(text: string, bases: Bases, { section, from, to }: Rename): string {
  const refuse = (message: string): never => {
    throw new Refusal('invalid', message, { field: 'to' });
  };
  const { reading, findings } = readWithFindings(text, bases);
  const { source, mentions, choicesNamed } = findings;
  const { base } = reading;
  const own = mentions.filter((mention) => mention.section === section && keyOf(mention.name) === keyOf(from));
  const isInherited =
    base &&
    ('file' in base
      ? Object.hasOwn(base.file.merged[section] ?? {}, from)
      : base.actions.some(({ id }) => id === from));
  if (!source.locate({ path: [section, from] }).exact) refuse(`This file has no “${from}” among its ${section}.`);
  if (isInherited || own.every(({ spot }) => !same(spot.path, [section, from])))
    refuse(`“${from}” belongs to ${base?.info.name}. Change its label instead.`);
  if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(to)) refuse('A name is letters, digits and _, and begins with a letter.');

  const asChoices = choicesNamed.filter(
    ({ choices, id }) => keyOf(id) === keyOf(from) && own.some((mention) => mention.choices === choices),
  );
  const places = new Map(
    [...own, ...asChoices].flatMap(({ spot }) => {
      const { from: start, to: end, exact } = source.locate(spot);
      const written = text.slice(start, end);
      const quotes = Number(/^["']/.test(written));
      const isName = keyOf(written.slice(quotes, written.length - quotes)) === keyOf(from);
      return exact && isName ? [[start + quotes, end - quotes] as const] : [];
    }),
  );
  const renamed = [...places]
    .sort(([a], [b]) => b - a)
    .reduce((edited, [start, end]) => edited.slice(0, start) + to + edited.slice(end), text);

  const after = readWithFindings(renamed, bases);
  const [problem] = after.reading.problems;
  if (problem) refuse(`It cannot be named ${to}. Line ${problem.line}: ${problem.message}`);
  const mentionsOf = (name: string, all: typeof mentions): number =>
    all.filter((one) => one.section === section && keyOf(one.name) === keyOf(name)).length;
  if (mentionsOf(to, after.findings.mentions) !== own.length)
    refuse(`Some steps use the name ${to} for something of their own. Choose another.`);
  return renamed;
}

/**
 * What was evidently renamed in the text itself: an entry has gone, and a new one stands in its place that is written
 * alike, or has its label.
 */
export function renamesBetween(before: FileRuleset, after: FileRuleset): Rename[] {
  return RENAMABLE.flatMap((section) => {
    const [was = [], is = []] = [before, after].map(({ file }) => entriesOf<unknown>(file.merged[section]));
    const lacks = (entries: typeof was, name: string): boolean => !entries.some(([other]) => other === name);
    const labelOf = (entry: unknown): unknown => (entry as { label?: unknown }).label;
    return was.flatMap(([from, old], at): Rename[] => {
      const [to, now] = is[at] ?? [];
      if (to === undefined || !lacks(is, from) || !lacks(was, to)) return [];
      const alike = JSON.stringify(old).replaceAll(from, to) === JSON.stringify(now) || same(old, now);
      return alike || keyOf(from) === keyOf(to) || (labelOf(old) !== undefined && labelOf(old) === labelOf(now))
        ? [{ section, from, to }]
        : [];
    });
  });
}
