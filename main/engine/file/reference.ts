import type { EntryOf } from '../../../shared/rulefile/schema.ts';
import type { Field, Passage, Reference } from '../../../shared/ruleset.ts';
import type { Game } from './game.ts';
import { entriesOf } from './text/merge.ts';

type Sections = Reference['sections'];

function passageOf(written: EntryOf<'reference'>[number]): Passage {
  if (typeof written !== 'object') return { kind: 'rule', text: String(written) };
  if ('option' in written) return { kind: 'option', text: String(written.option) };
  if (!('head' in written)) return { kind: 'ruling', text: String(written.ruling) };
  const rows = written.rows.map((row) => row.map(String));
  return { kind: 'table', head: written.head.map(String), rows, ...(written.ruling && { ruling: true }) };
}

/** The extended game's text still quotes its own figures, so those that differ here are listed first. */
function replacedConstants({ declared }: Game, inherited: Field[]): Sections {
  const rows = inherited.flatMap((was) => {
    const now = was.constant && declared.all.options.find(({ id }) => id === was.id);
    return now && now.default !== was.default
      ? [[was.label, was.default, now.default].map((cell) => `${cell as string}`)]
      : [];
  });
  return rows.length > 0
    ? [
        {
          title: 'House rules',
          passages: [{ kind: 'table', head: ['Figure', 'In the text below', 'At this table'], rows }],
        },
      ]
    : [];
}

/** `inherited` are the options of the ruleset that the file extends. */
export function referenceOf(game: Game, inherited: Field[]): Reference {
  const { file, coded } = game;
  const byTitle = new Map(entriesOf(file.reference).map(([title, passages]) => [title, passages.map(passageOf)]));
  for (const { title, passages } of coded?.reference.sections ?? []) {
    if (!Object.hasOwn(file.reference ?? {}, title)) byTitle.set(title, passages);
  }
  const replaced = replacedConstants(game, inherited).map(({ title, passages }) => {
    const own = byTitle.get(title) ?? [];
    byTitle.delete(title);
    return { title, passages: [...own, ...passages] };
  });
  return {
    credit: [coded?.reference.credit, file.credit].filter(Boolean).join(' '),
    sections: [...replaced, ...[...byTitle].map(([title, passages]) => ({ title, passages }))],
  };
}
