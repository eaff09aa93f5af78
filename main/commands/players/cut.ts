import type { ParsedInputOf } from '../../../shared/commands/index.ts';
import { cellKey } from '../../../shared/grid.ts';
import type { CutWanted, PlayerMapPicture } from '../../../shared/views/player.ts';
import { rasterIn } from '../uploads.ts';
import { dataAddress } from './screen.ts';

/** The uncovered pixels of a map's picture, and the request that they answer. */
export type Cut = { of: CutWanted; picture: PlayerMapPicture };

export function cutFrom(of: CutWanted, { base64, box }: ParsedInputOf<'players.cut'>): Cut {
  const { type, bytes } = rasterIn({ name: 'The players’ map', base64 });
  const { ground, tint, toMap } = of.picture;
  const [a, b, c, d, e, f] = toMap;
  const { left, top, width, height } = box;
  return {
    of,
    picture: {
      ...{ imageId: parseInt(of.key.slice(0, 12), 16), width, height, ground, tint },
      toMap: [a, b, c, d, e + a * left + c * top, f + b * left + d * top],
      url: dataAddress(type, bytes),
    },
  };
}

/** An older cut may stay up while the next is made, unless it shows anything that is covered now. */
export function isStillOpen({ of }: Cut, wanted: CutWanted): boolean {
  if (of.key === wanted.key) return true;
  const open = new Set(wanted.cells.map(cellKey));
  const layOf = ({ grid, picture }: CutWanted): string => JSON.stringify([grid, picture]);
  return layOf(of) === layOf(wanted) && of.cells.every((cell) => open.has(cellKey(cell)));
}
