import { z } from 'zod';
import type { PaletteView } from '../views/palette.ts';
import { query } from './define.ts';

export const paletteCommands = {
  /** All that the typed words may mean in the campaign. `each` is the most of one kind. */
  'palette.find': query<PaletteView>()(() =>
    z.strictObject({ typed: z.string(), each: z.int().min(1).max(1000).default(6) }),
  ),
};
