import { z } from 'zod';
import type {
  Found,
  LinkOffer,
  LogExcerpt,
  Marks,
  Note,
  NoteListing,
  NotesImported,
  SearchView,
} from '../views/notes.ts';
import { change, query } from './define.ts';
import { CellAt, Id, Name, Nothing, Upload } from './parts.ts';

const ById = z.strictObject({ id: Id });

const Linked = z.union([
  z.strictObject({ kind: z.enum(['note', 'table', 'character', 'map']), id: Id }),
  z.strictObject({ kind: z.literal('cell'), ...CellAt }),
]);

export const noteCommands = {
  'note.list': query<NoteListing[]>()(() => Nothing),
  'note.view': query<Note | null>()(() => ById),
  /** With no name, it is given a free one. */
  'note.add': change<{ id: number }>()(() => z.strictObject({ name: Name.optional(), text: z.string().default('') })),
  'note.write': change()(() => z.strictObject({ id: Id, text: z.string() })),
  'note.rename': change()(() => z.strictObject({ id: Id, name: Name })),
  'note.remove': change()(() => ById),
  /** A file's name may begin with its folders. */
  'note.import': change<NotesImported>()(() => z.strictObject({ files: z.array(Upload).min(1) })),

  'markup.marks': query<Marks>()(() => z.strictObject({ links: z.array(z.string()), runs: z.array(z.string()) })),
  'markup.offers': query<LinkOffer[]>()(() => z.strictObject({ typed: z.string() })),
  'markup.backlinks': query<Found[]>()(() => z.strictObject({ to: Linked })),

  'search.find': query<SearchView>()(() =>
    z.strictObject({ typed: z.string(), each: z.int().min(1).max(1000).default(8) }),
  ),
  /** The log on either side of one line. */
  'search.around': query<LogExcerpt>()(() => ById),
};
