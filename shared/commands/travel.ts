import { z } from 'zod';
import { KEYINGS, PACES, type StopKind } from '../travel.ts';
import type { PartyPlace } from '../views/maps.ts';
import type { ArrivalView, GoingView, MarchView, RoomView, RouteView, WayfaringView } from '../views/travel.ts';
import { change, query } from './define.ts';
import { Cell } from './map-parts.ts';
import { CellAt, Id, Name, Nothing, TypedFaces, Word } from './parts.ts';
import type { DayAndPart } from './clock.ts';

const Percent = z.int().min(1).max(10_000);

const HeadStart = z.strictObject({ meant: Cell, done: z.number().min(0).max(1) });
const Cost = z.strictObject({ name: Word, percent: Percent.nullable() });
const Rations = z.int().min(0).max(1_000_000);
const Weather = z.strictObject({
  name: Name,
  weight: z.int().min(1).max(100),
  percent: Percent,
  astray: z.int().min(-100).max(100),
});

type Whereabouts = DayAndPart & { at: string; encounter: string | null };

export const travelCommands = {
  'travel.move': change<Whereabouts>()(
    () =>
      z.strictObject({ to: Name.describe('The name of a neighbouring cell, such as 4D or 0304.'), faces: TypedFaces }),
    { public: 'Moves the party one cell, spends the time, and rolls the encounter check there.' },
  ),
  'travel.journey': change<Whereabouts & { stop: StopKind; arrived: boolean }>()(
    () =>
      z.strictObject({
        to: Name.optional().describe('The name of any cell of the party’s map. Without it, the party carries on.'),
        faces: TypedFaces,
      }),
    { public: 'Walks the quickest route to a cell, until the party arrives or something stops it.' },
  ),
  /** It is told the start, so that it need not be asked again when only the party or the clock has changed. */
  'travel.route': query<RouteView>()(() =>
    z.strictObject({ mapId: Id, from: Cell, to: Cell, head: HeadStart.optional() }),
  ),
  /** When the party would be through a route that begins with `next`. */
  'travel.arrival': query<ArrivalView>()(() =>
    z.strictObject({ next: Cell, footings: z.array(z.strictObject({ percent: Percent, diagonal: Percent })) }),
  ),
  'travel.march': query<MarchView | null>()(() => Nothing),
  'travel.rooms': query<RoomView[]>()(() => z.strictObject({ mapId: Id })),
  'travel.setPace': change()(() => z.strictObject({ pace: z.enum(PACES) })),
  'travel.giveUp': change()(() => Nothing),

  'party.where': query<PartyPlace | null>()(() => Nothing),
  /** Puts the party anywhere, with no time spent and no check. */
  'party.put': change()(() => z.strictObject(CellAt)),
  'party.enter': change()(() => z.strictObject({ mapId: Id })),
  'party.leave': change()(() => Nothing),

  'going.view': query<GoingView>()(() => z.strictObject({ mapId: Id })),
  'going.set': change()(() =>
    z.strictObject({
      mapId: Id,
      cellSeconds: z.int().min(1).max(31_536_000).nullable().optional(),
      terrain: Cost.optional(),
      path: Cost.optional(),
      pace: z.strictObject({ name: z.enum(PACES), percent: Percent }).optional(),
      diagonal: Percent.optional(),
      haltsAtNight: z.boolean().optional(),
      haltsAt: z.enum(KEYINGS).optional(),
    }),
  ),

  'wayfaring.view': query<WayfaringView>()(() => Nothing),
  'wayfaring.setLost': change()(() =>
    z.strictObject({
      on: z.boolean().optional(),
      die: z.int().min(2).max(100).optional(),
      terrain: z.strictObject({ name: Word, chance: z.int().min(0).max(100) }).optional(),
    }),
  ),
  'wayfaring.setWeather': change()(() =>
    z.strictObject({
      on: z.boolean().optional(),
      kinds: z.array(Weather).min(1).max(50).optional(),
      today: z.int().min(0).optional(),
    }),
  ),
  'wayfaring.setRations': change()(() =>
    z.strictObject({ on: z.boolean().optional(), daily: Rations.nullable().optional(), count: Rations.optional() }),
  ),
};
