import { z } from 'zod';
import type { LogFacets, Ruling, RulingSubjects } from '../views/rulings.ts';
import { change, query } from './define.ts';
import { Id, Nothing, Word } from './parts.ts';

const Text = z.string().trim().min(1).max(2000);
const Action = z.string().min(1).max(200).nullable();

export const rulingCommands = {
  /** Newest first. */
  'ruling.list': query<Ruling[]>()(() => Nothing),
  'ruling.subjects': query<RulingSubjects>()(() => Nothing),
  'ruling.add': change<{ id: number }>()(() =>
    z.strictObject({ text: Text, action: Action.default(null), onlyWith: Word.default('') }),
  ),
  'ruling.edit': change()(() =>
    z.strictObject({ id: Id, text: Text.optional(), action: Action.optional(), onlyWith: Word.optional() }),
  ),
  'ruling.remove': change()(() => z.strictObject({ id: Id })),

  'log.facets': query<LogFacets>()(() => Nothing),
};
