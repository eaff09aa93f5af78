import { z } from 'zod';
import { FEATURES } from '../terrain.ts';
import { TRUTHS, type HearsayBook, type Told } from '../views/hearsay.ts';
import { change, query } from './define.ts';
import { CellAt, Id, IdOrName, Name, Nothing, Prose, Upload } from './parts.ts';

const Truth = z.enum(TRUTHS);
const Saying = z.string().trim().min(1).max(2000);
const Audience = z
  .array(IdOrName)
  .min(1)
  .max(200)
  .optional()
  .describe('Who is told, by name or id. Left out, the player characters who are present in the party in hand.');

const Mark = z.strictObject({
  cell: z.strictObject(CellAt),
  label: Name,
  feature: z.enum(FEATURES),
  isTrue: z.boolean(),
  shown: z.boolean(),
  secret: Prose,
});

export const hearsayCommands = {
  'hearsay.view': query<HearsayBook>()(() => Nothing),
  'rumour.create': change<{ id: number }>()(() =>
    z.strictObject({ text: Saying, truth: Truth.optional(), secret: Prose.optional() }),
  ),
  'handout.create': change<{ id: number }>()(() =>
    z.strictObject({ title: Name, text: Prose.optional(), truth: Truth.optional() }),
  ),
  'hearsay.edit': change()(() =>
    z.strictObject({
      id: Id,
      title: Name.optional(),
      text: Prose.optional(),
      truth: Truth.optional(),
      secret: Prose.optional(),
    }),
  ),
  'hearsay.delete': change()(() => z.strictObject({ id: Id })),
  'handout.setPicture': change()(() => z.strictObject({ id: Id, image: Upload.nullable() })),
  'rumour.tell': change<Told>()(
    () =>
      z.strictObject({
        rumour: z
          .union([Id, Saying])
          .optional()
          .describe('Its id, or some words of it. Left out, one that they have not heard is rolled.'),
        to: Audience,
      }),
    { public: 'Tells a rumour, and records who has heard it.' },
  ),
  'handout.give': change()(() => z.strictObject({ id: Id, to: Audience })),
  /** Mends the record of who has had it. */
  'hearsay.untell': change()(() => z.strictObject({ id: Id, characterId: Id })),
  'mark.create': change<{ id: number }>()(() =>
    Mark.partial({ feature: true, isTrue: true, shown: true, secret: true }),
  ),
  'mark.edit': change()(() => Mark.partial().extend({ id: Id })),
  'mark.delete': change()(() => z.strictObject({ id: Id })),
};
