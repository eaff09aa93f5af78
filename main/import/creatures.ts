import type { CreatureChoices, CreatureReading } from '../../shared/creatures.ts';
import { Refusal } from '../../shared/failure.ts';
import { counted } from '../../shared/words.ts';
import type { Entry } from './creatures/describe.ts';
import type { Draft, Found } from './creatures/draft.ts';
import { readJsonCreatures } from './creatures/json.ts';
import { checkLimit } from './creatures/limits.ts';
import { type FoundSheet, readSheet, readUnknownSheet } from './creatures/sheet.ts';
import { readStatLines } from './creatures/stat-lines.ts';
import { findStatblocks, readStatblocks, type StatblockNote } from './creatures/statblocks.ts';
import { decodeText, tidyText } from './decode.ts';
import { listed, quoted } from './wording.ts';

type Source = { name: string; text: string | null };

const NO_CREATURE =
  'No creature was found. A stat block needs an armour class with hit dice, hit points or an attack, as in “Goblin: AC 13, HD 1, Att 1 × spear (1d6)”.';

/** Refuses where nothing can be read. Only a sheet whose columns await the GM gives a reading with no creatures. */
export function readCreatures(
  files: { name: string; bytes: Uint8Array }[],
  choices: CreatureChoices = {},
): CreatureReading {
  checkLimit('file', files.length);
  checkLimit(
    'byte',
    files.reduce((sum, { bytes }) => sum + bytes.length, 0),
  );
  return readSources(
    files.map(({ name, bytes }) => ({ name, text: decodeText(bytes) })),
    choices,
  );
}

export function readPastedCreatures(text: string, choices: CreatureChoices = {}): CreatureReading {
  checkLimit('byte', text.length);
  return readSources([{ name: '', text: tidyText(text).toWellFormed() }], choices);
}

function readSources(sources: Source[], choices: CreatureChoices): CreatureReading {
  const notes = sources.map(({ text }) =>
    text === null || /^\s*[[{]\s*["{]/.test(text) ? null : findStatblocks(text),
  );
  const known = notes.flatMap((note) => note?.blocks.map(({ entry }) => entry) ?? []);
  const reading: CreatureReading = { format: '', creatures: [], warnings: [], descending: null };
  const formats = new Set<string>();
  const empty: string[] = [];
  const isAlone = sources.length === 1;
  for (const [at, source] of sources.entries()) {
    const warn = (warning: string): number => reading.warnings.push(isAlone ? warning : `${source.name}: ${warning}`);
    try {
      const found = readSource(source, notes[at] ?? null, known, choices, isAlone);
      const drafts = found.drafts.filter(({ creature }) => creature.name !== '');
      const descending = settleArmourClasses(drafts, choices.descending);
      for (const warning of [...found.warnings, ...warningsOf(found.drafts, drafts)]) warn(warning);
      if (descending && choices.descending === undefined) {
        warn('Most armour classes are 9 or less, so they were read as descending: AC 7 became 12.');
      }
      if (descending !== null) reading.descending ||= descending;
      if ('columns' in found) reading.columns ??= found.columns;
      if (drafts.length > 0 || 'columns' in found) formats.add(found.format);
      else empty.push(source.name);
      reading.creatures.push(...drafts.map(({ creature }) => creature));
    } catch (error) {
      if (isAlone || !(error instanceof Refusal)) throw error;
      warn(error.message);
    }
    checkLimit('creature', reading.creatures.length);
  }
  if (formats.size === 0) throw new Refusal('unreadable', reading.warnings.slice(0, 3).join(' ') || NO_CREATURE);
  if (empty.length > 0) reading.warnings.push(`No creature was found in ${listed(empty)}.`);
  return { ...reading, format: listed([...formats]) };
}

function readSource(
  { name, text }: Source,
  note: StatblockNote | null,
  known: Entry[],
  choices: CreatureChoices,
  isAlone: boolean,
): Found | FoundSheet {
  if (text === null) {
    throw new Refusal(
      'unreadable',
      'This file is not text. From a PDF or a workbook, copy the creatures and paste them, or save them as CSV.',
    );
  }
  if (text.trim() === '') throw new Refusal('unreadable', 'There is nothing to read: it is empty.');
  const json = readJsonCreatures(text);
  if (json) return json;
  checkLimit('line', text.split('\n').length);
  if (note) return readStatblocks(note, known);
  const sheet = readSheet(text, choices.columns ?? {});
  if (sheet?.format === 'CSV' && sheet.drafts.length > 0) return sheet;
  // A note may hold both a table of creatures and blocks of its own.
  const drafts = readStatLines(sheet ? text.replace(/^ *\|.*/gm, '') : text);
  if (sheet && sheet.drafts.length > 0) return { ...sheet, drafts: [...sheet.drafts, ...drafts] };
  const [only] = drafts;
  // In a vault, a note's title is its file name.
  if (only?.creature.name === '' && drafts.length === 1 && /\.md$/i.test(name)) {
    only.set('name', 'Name', name.replace(/^.*[\\/]|\.md$/gi, ''));
  }
  const unknown = drafts.length === 0 && isAlone && !sheet ? readUnknownSheet(text, choices.columns ?? {}) : null;
  return unknown ?? { format: 'Stat lines', drafts, warnings: [] };
}

/** Makes every armour class ascending. Null where none was in doubt. */
function settleArmourClasses(drafts: Draft[], chosen: boolean | undefined): boolean | null {
  const lone = drafts.filter(({ hasLoneAc }) => hasLoneAc).map(({ creature }) => creature);
  if (lone.length === 0) return null;
  const low = lone.filter(({ ac }) => ac !== null && ac <= 9);
  const descending = chosen ?? (low.length > lone.length / 2 && !drafts.some((draft) => draft.has5eScores));
  if (descending) for (const creature of lone) creature.ac = 19 - (creature.ac ?? 0);
  return descending;
}

function warningsOf(all: Draft[], named: Draft[]): string[] {
  const nameless = all.length - named.length;
  const unread = named.flatMap(({ creature, unread }) => unread.map((label) => `${label} of ${quoted(creature.name)}`));
  return [
    ...(nameless > 0
      ? [`Left out for want of a name: ${counted(nameless, 'creature')}. Write the name before its values.`]
      : []),
    ...(unread.length > 0 ? [`Kept as text, since no number could be read: ${listed(unread)}.`] : []),
  ];
}
