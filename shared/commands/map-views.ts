import { z } from 'zod';
import type { BriefCell, KeyEntry, MapView } from '../views/map-views.ts';
import { query } from './define.ts';
import { Cell } from './map-parts.ts';
import { Id, Whole } from './parts.ts';

export const mapViewCommands = {
  'map.view': query<MapView>()(() => z.strictObject({ mapId: Id })),
  /** `col` and `row` count blocks, not cells. */
  'map.block': query<BriefCell[]>()(() =>
    z.strictObject({
      mapId: Id,
      col: Whole,
      row: Whole,
      step: z.int().min(1).max(65_536),
      audience: z.enum(['gm', 'players']),
    }),
  ),
  'map.key': query<KeyEntry[]>()(() => z.strictObject({ mapId: Id, from: Cell, to: Cell })),
};
