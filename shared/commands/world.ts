import { z } from 'zod';
import type { Odds } from '../dice.ts';
import type { HereView, LogView } from '../views/run.ts';
import type {
  CellView,
  ClockView,
  MapListing,
  MapPreview,
  MapView,
  PartyPlace,
  RulesView,
  TablePreview,
  TableView,
} from '../views/world.ts';
import { change, query } from './define.ts';
import { CellAt, DiceText, Entry, Id, Name, Nothing, Prose, TypedFaces, Upload, Whole, Word } from './parts.ts';

const A_CENTURY = 100 * 365 * 86_400;
const Seconds = z.int().min(1).max(A_CENTURY);

type DayAndPart = { day: number; part: string };

export const clockCommands = {
  'clock.view': query<ClockView>()(Nothing),
  'clock.advance': change<DayAndPart>()(z.strictObject({ parts: z.int().min(1).max(100_000) }), {
    public: 'Moves the clock on to the start of a later part of the day. What falls due on the way happens.',
  }),
  'clock.spend': change()(z.strictObject({ seconds: Seconds })),
  /** Corrects the clock by hand, forwards or back. */
  'clock.set': change()(z.strictObject({ day: z.int().min(1).max(1_000_000), partIndex: z.int().min(0) })),
  'timer.add': change()(z.strictObject({ label: Name, seconds: Seconds })),
  'timer.cancel': change()(z.strictObject({ id: Id })),
  'scene.start': change()(Nothing),
  'session.start': change()(Nothing),
};

export const diceCommands = {
  'dice.roll': change<{ total: number }>()(z.strictObject({ dice: DiceText })),
  'dice.odds': query<Odds & { reading: string; hints: string[] }>()(z.strictObject({ dice: DiceText })),
  'log.view': query<LogView>()(z.strictObject({ lines: z.int().min(1).max(100_000) })),
};

/** `beside` holds the files that the map may include. */
const MapFiles = { file: Upload, beside: z.array(Upload).max(100).default([]) };

export const mapCommands = {
  'map.list': query<MapListing[]>()(Nothing),
  'map.view': query<MapView>()(z.strictObject({ mapId: Id })),
  'map.cell': query<CellView>()(z.strictObject(CellAt)),
  'map.preview': query<MapPreview>()(z.strictObject(MapFiles)),
  /** Also puts the party on the map, if it is on none. */
  'map.import': change<{ mapId: number; name: string; cells: number; warnings: string[] }>()(
    z.strictObject({ ...MapFiles, name: Name.optional() }),
  ),
  'map.rename': change()(z.strictObject({ mapId: Id, name: Name })),
  'map.delete': change()(z.strictObject({ mapId: Id })),
  'map.editCell': change()(
    z.strictObject({
      ...CellAt,
      terrain: Word.optional(),
      feature: Word.optional(),
      label: Word.optional(),
      notes: Prose.optional(),
      secret: Prose.optional(),
    }),
  ),
  'map.rules': query<RulesView>()(z.strictObject({ mapId: Id })),
  /** Changes only the values given. A rule left with none is removed. */
  'map.setRule': change()(
    z.strictObject({
      mapId: Id,
      scope: z.strictObject({ kind: z.enum(['cell', 'path', 'terrain', 'map']), target: Word }),
      chance: z
        .strictObject({ in: z.int().min(0), of: z.int().min(1).max(1000) })
        .nullable()
        .optional(),
      tableId: Id.nullable().optional(),
      forced: Entry.nullable().optional(),
    }),
  ),
};

export const travelCommands = {
  'travel.here': query<HereView>()(Nothing),
  'travel.move': change<DayAndPart & { at: string; encounter: string | null }>()(
    z.strictObject({ to: Name.describe('The name of a neighbouring cell, such as 4D or 0304.'), faces: TypedFaces }),
    { public: 'Moves the party one cell, spends the time, and rolls the encounter check there.' },
  ),
  'party.where': query<PartyPlace | null>()(Nothing),
  /** Puts the party anywhere, with no time spent and no check. */
  'party.place': change()(z.strictObject(CellAt)),
  'encounter.pass': change<Record<string, never>>()(Nothing, { public: 'Lets the waiting encounter pass.' }),
};

const Row = z.strictObject({
  /** Given for a row that the table already has, so that it keeps its memory. */
  id: Id.optional(),
  min: Whole.nullable(),
  max: Whole.nullable(),
  first: Entry.nullable(),
  entry: Entry,
});

const TableBody = { name: Name, dice: DiceText, rows: z.array(Row).min(1).max(10_000) };

export const tableCommands = {
  'table.list': query<TableView[]>()(Nothing),
  /** Reads pasted text into the tables that it holds, with their creatures linked. */
  'table.preview': query<TablePreview[]>()(z.strictObject({ text: z.string().max(2_000_000) })),
  'table.add': change<{ ids: number[] }>()(z.strictObject({ tables: z.array(z.strictObject(TableBody)).min(1) })),
  'table.edit': change()(z.strictObject({ id: Id, ...TableBody })),
  'table.delete': change()(z.strictObject({ id: Id })),
  /** Makes a first-time entry available again, or marks it used. Without `rowId`, all of the table's. */
  'table.setMemory': change()(z.strictObject({ id: Id, rowId: Id.optional(), used: z.boolean() })),
  'table.roll': change<{ text: string }>()(z.strictObject({ name: Name, faces: TypedFaces }), {
    public: 'Rolls on a table, which remembers. A result that is an encounter waits to be fought or let pass.',
  }),
};
