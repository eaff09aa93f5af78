import type { Path } from '../../../../shared/rulefile/findings.ts';
import type { Field as WrittenField } from '../../../../shared/rulefile/parts.ts';
import type { Choice, Field } from '../../../../shared/ruleset.ts';
import { keyOf } from '../formula/values.ts';
import type { Findings } from '../text/findings.ts';
import { fieldOf, patchOf } from './fields.ts';

export type Overlay<Entry> = (coded: Entry[]) => Entry[];

export function withId<Entry extends { id: string }>(entries: Entry[], name: string): Entry | undefined {
  return entries.find(({ id }) => keyOf(id) === keyOf(name));
}

/** An entry that the coded game has is changed in its place, and any other comes after them. */
export function overlayOf<Entry extends { id: string }, Written>(
  coded: Entry[],
  written: [string, Written][],
  make: (id: string, entry: Written) => Entry,
  patch: (coded: Entry, id: string, entry: Written) => (entry: Entry) => Entry,
): Overlay<Entry> {
  const patches = new Map<string, (entry: Entry) => Entry>();
  const own = written.flatMap(([id, entry]) => {
    const inherited = withId(coded, id);
    if (inherited) patches.set(inherited.id, patch(inherited, id, entry));
    return inherited ? [] : [make(id, entry)];
  });
  return (entries) => [...entries.map((entry) => patches.get(entry.id)?.(entry) ?? entry), ...own];
}

export function fieldsOver(
  coded: Field[],
  written: [string, WrittenField][],
  path: Path,
  findings: Findings,
  learned = new Map<string, Choice[]>(),
): Overlay<Field> {
  return overlayOf(
    coded,
    written,
    (id, entry) => fieldOf(id, entry, [...path, id], findings, learned.get(keyOf(id))),
    (field, id, entry) => patchOf(field, entry, [...path, id], findings, learned.get(keyOf(id))),
  );
}
