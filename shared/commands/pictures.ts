import { z } from 'zod';
import type { Remarked } from '../views/maps.ts';
import type { PictureLay } from '../views/pictures.ts';
import { change, query } from './define.ts';
import { Cell, Grid, Naming } from './map-parts.ts';
import { Id, Name, Upload } from './parts.ts';

const Tint = z.number().min(0).max(1);

const Lay = {
  name: Name,
  grid: Grid,
  naming: Naming,
  extent: z.strictObject({ from: Cell, to: Cell }),
  toMap: z
    .tuple([z.number(), z.number(), z.number(), z.number(), z.number(), z.number()])
    .refine(([a, b, c, d]) => a * d !== b * c, 'The three marks lie in one line.'),
  ground: Name,
  tint: Tint,
};

/** A PNG, JPEG or WebP, with its size as it is shown, after any turn that EXIF asks for. */
const Image = Upload.extend({ width: Id, height: Id });

export const pictureCommands = {
  'picture.image': query<{ type: string; base64: string }>()(() => z.strictObject({ imageId: Id })),
  'picture.lay': query<PictureLay>()(() => z.strictObject({ mapId: Id })),
  'picture.import': change<{ mapId: number }>()(() => z.strictObject({ ...Lay, image: Image })),
  'picture.refit': change<Remarked>()(() => z.strictObject({ mapId: Id, ...Lay, image: Image.optional() })),
};
