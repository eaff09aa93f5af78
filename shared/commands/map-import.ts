import { z } from 'zod';
import type { HeldFile, MapImported, MapPreview, MergePlan, RevisionPlan } from '../views/map-import.ts';
import { change, query } from './define.ts';
import { Grid, Naming, Offset } from './map-parts.ts';
import { Id, Name, Upload, Word } from './parts.ts';

const File = z.union([Upload, z.strictObject({ name: z.string(), key: z.string() })]);

/** `beside` holds the tilesets and includes that the map may name. */
const Source = {
  file: File,
  beside: z.array(File).max(100).default([]),
  rowFirst: z.boolean().optional(),
  level: z.int().optional(),
};

/** The GM's own terrain for a ground of the file's. */
const terrains = z.array(z.tuple([z.string(), Word])).default([]);
const Layout = { grid: Grid.optional(), naming: Naming.optional() };

/** `prefer` settles a cell for which both have a name. */
const Revision = z.strictObject({
  ...Source,
  ...Layout,
  mapId: Id,
  terrains,
  moved: Offset.optional(),
  prefer: z.enum(['file', 'map']).default('file'),
  keepPaths: z.boolean().default(false),
});

/** `turned`: the key has its two numbers the other way round from the map. */
const Merge = z.strictObject({
  ...Source,
  mapId: Id,
  terrains,
  turned: z.boolean().default(false),
  prefer: z.enum(['file', 'map']).default('map'),
  addCells: z.boolean().default(false),
});

export const mapImportCommands = {
  'map.hold': query<HeldFile>()(() => z.strictObject({ file: Upload })),
  'map.letGo': query()(() => z.strictObject({ keys: z.array(z.string()) })),
  'map.preview': query<MapPreview>()(() => z.strictObject(Source)),
  /** Also puts the party on the map, if it is on none. */
  'map.import': change<MapImported>()(() => z.strictObject({ ...Source, ...Layout, terrains, name: Name.optional() })),
  'map.revisionPlan': query<RevisionPlan>()(() => Revision),
  'map.revise': change<MapImported>()(() => Revision),
  'map.mergePlan': query<MergePlan>()(() => Merge),
  'map.mergeKey': change<MapImported>()(() => Merge),
  'map.asTextMapper': query<{ text: string; warnings: string[] }>()(() => z.strictObject({ mapId: Id })),
};
