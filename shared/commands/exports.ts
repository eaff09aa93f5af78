import { z } from 'zod';
import type { SessionLine, SessionListing, SessionView } from '../views/sessions.ts';
import { change, query } from './define.ts';
import { Id, Nothing, Prose, Word } from './parts.ts';

export type ExportedFile = { name: string; type: string; base64: string };

export const exportCommands = {
  /** `vault` is the whole campaign, as a zip of Markdown. `tables` is a zip of CSV files, unless `id` picks one. */
  'export.file': query<ExportedFile>()(() =>
    z.strictObject({ what: z.enum(['vault', 'tables', 'creatures']), id: Id.optional() }),
  ),
  'session.list': query<SessionListing[]>()(() => Nothing),
  'session.view': query<SessionView>()(() => z.strictObject({ id: Id })),
  /** The first so many lines of its log. */
  'session.log': query<SessionLine[]>()(() => z.strictObject({ id: Id, lines: z.int().positive() })),
  /** A recap of null is drawn from the log again. */
  'session.edit': change()(() => z.strictObject({ id: Id, name: Word.optional(), recap: Prose.nullable().optional() })),
};
