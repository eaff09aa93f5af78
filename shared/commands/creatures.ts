import { z } from 'zod';
import type { BestiaryView, CharacterName, CreaturePreview, CreaturesImported } from '../views/creatures.ts';
import { change, query } from './define.ts';
import { Nothing, Upload, Word } from './parts.ts';

/** Either `files` or `text`. `mapping` overrides where parts go, as a preview lists them. */
const Source = {
  files: z.array(Upload).max(10_000).default([]),
  text: z.string().optional(),
  descending: z.boolean().optional(),
  columns: z.record(z.string(), z.string()).optional(),
  mapping: z.record(z.string(), z.string()).default({}),
  /** What the bestiary files them under. The file's name, if left out. */
  source: Word.optional(),
};

const Bound = z.number().nullable().default(null);

export const creatureCommands = {
  'creature.preview': query<CreaturePreview>()(() => z.strictObject(Source)),
  /** `fates` overrides what becomes of a creature, by its place in the preview. */
  'creature.import': change<CreaturesImported>()(() =>
    z.strictObject({ ...Source, fates: z.record(z.string(), z.enum(['add', 'update', 'skip'])).default({}) }),
  ),
  /** In order of name, or of the first of `figures`. An empty `source` finds those that were not imported. */
  'creature.search': query<BestiaryView>()(() =>
    z.strictObject({
      roles: z.array(z.enum(['pc', 'npc', 'template'])),
      text: z.string().default(''),
      source: z.string().nullable().default(null),
      figures: z.array(z.strictObject({ id: z.string(), min: Bound, max: Bound })).default([]),
    }),
  ),
  /** Everyone but a fight's copies, for choosing among. */
  'creature.names': query<CharacterName[]>()(() => Nothing),
};
