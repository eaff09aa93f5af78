import { z } from 'zod';
import { FOGS } from '../map.ts';
import { MOST_CELLS, MOST_FEATURES } from '../painting.ts';
import type { RulesView } from '../views/encounters.ts';
import type { CellView, FoundCell, MapListing, MapWords, Remarked, RoomListing } from '../views/maps.ts';
import { change, query } from './define.ts';
import { Cell, Grid, Naming } from './map-parts.ts';
import { CellAt, Id, Name, Nothing, Prose, Word } from './parts.ts';

const OfMap = { mapId: Id };
const Place = z.strictObject(CellAt);
const Stroke = { ...OfMap, cells: z.array(Cell).min(1).max(MOST_CELLS) };

const Coat = z.union([
  z.strictObject({ layer: z.enum(['terrain', 'region']), word: Word }),
  z.strictObject({ layer: z.literal('fog'), word: z.enum(FOGS) }),
]);
const Paint = z.union([Coat, z.strictObject({ layer: z.literal('feature'), word: Name, erase: z.boolean() })]);

export const mapCommands = {
  /** Each map is followed by those inside it. */
  'map.list': query<MapListing[]>()(() => Nothing),
  'map.cell': query<CellView>()(() => Place),
  /** As `map.rules`, without the tallies, which go through every cell. */
  'map.bareRules': query<RulesView>()(() => z.strictObject(OfMap)),
  /** By name or label, the best first. */
  'map.find': query<FoundCell[]>()(() => z.strictObject({ ...OfMap, text: Name })),
  /** Reads every cell, so ask it once and not after each change. */
  'map.words': query<MapWords>()(() => z.strictObject(OfMap)),
  /** Without `blank`, an empty list of rooms. */
  'map.create': change<{ mapId: number }>()(() =>
    z.strictObject({
      name: Name,
      blank: z.strictObject({ grid: Grid, columns: Id, rows: Id, terrain: Word }).optional(),
      inside: Place.optional(),
    }),
  ),
  'map.rename': change()(() => z.strictObject({ ...OfMap, name: Name })),
  'map.configure': change()(() =>
    z.strictObject({
      ...OfMap,
      grid: Grid.optional(),
      naming: Naming.optional(),
      lifting: z.enum(['cell', 'neighbours', 'hand']).optional(),
    }),
  ),
  'map.resetFog': change()(() => z.strictObject(OfMap)),
  'map.delete': change()(() => z.strictObject(OfMap)),
  'map.editCell': change()(() =>
    z.strictObject({
      ...CellAt,
      terrain: Word.optional(),
      region: Word.optional(),
      features: z.array(Name).max(MOST_FEATURES).optional(),
      label: Word.optional(),
      notes: Prose.optional(),
      secret: Prose.optional(),
      fog: z.enum(FOGS).optional(),
      concealed: z.boolean().optional(),
      links: z
        .array(z.strictObject({ kind: z.enum(['character', 'table']), id: Id }))
        .max(100)
        .optional(),
    }),
  ),
  /** A map that the cell opened into before stays in the campaign. */
  'map.openInto': change()(() => z.strictObject({ ...CellAt, innerId: Id.nullable() })),
  /** Removes one cell or room, whatever it holds. */
  'map.removeCell': change<Remarked>()(() => Place),

  'map.paint': change()(() => z.strictObject({ ...Stroke, paint: Paint })),
  'map.fill': change()(() => z.strictObject({ ...CellAt, paint: Coat })),
  'map.addCells': change()(() => z.strictObject({ ...Stroke, terrain: Word })),
  /** Spares the cells that hold anything but paint. */
  'map.removeCells': change<Remarked>()(() => z.strictObject(Stroke)),
  'map.drawPath': change()(() => z.strictObject({ ...Stroke, kind: Name, label: Word })),
  'map.erasePaths': change<Remarked>()(() => z.strictObject({ ...Stroke, kind: Name })),
  'map.namePath': change()(() => z.strictObject({ pathId: Id, label: Word })),
  'map.deletePath': change()(() => z.strictObject({ pathId: Id })),

  'map.rooms': query<RoomListing[]>()(() => z.strictObject(OfMap)),
  /** A room to a line. */
  'map.addRooms': change<{ firstRow: number }>()(() => z.strictObject({ ...OfMap, text: Prose })),
  'map.moveRoom': change()(() => z.strictObject({ ...OfMap, row: Id, to: Id })),
};
