import type { Point } from '../../../../shared/map.ts';
import { counted } from '../../../../shared/words.ts';
import { quoted } from '../../wording.ts';
import { checkCellCount, MAP_LIMITS, refuse } from '../format.ts';
import { fieldsOf, listOf, numberOf, sizeOf, textOf, type Fields } from '../reading/json.ts';
import { isPacking, unpack } from '../reading/unpack.ts';

/** `names` are the layer's own, then those of the groups around it. */
export type Layer = { fields: Fields; names: string[]; hidden: boolean; offset: Point };

/** A rectangle of tiles: a whole layer, or a chunk of an infinite one. */
export type Block = { layer: Layer; col: number; row: number; width: number; height: number; data: unknown };

/** From the bottom up, out of their groups. */
export function layersIn(parent: Fields, group?: Layer): Layer[] {
  return listOf(parent.layers)
    .map(fieldsOf)
    .flatMap((fields) => {
      const layer = {
        fields,
        names: [textOf(fields.name), ...(group?.names ?? [])],
        hidden: fields.visible === false || (group?.hidden ?? false),
        offset: {
          x: numberOf(fields.offsetx) + (group?.offset.x ?? 0),
          y: numberOf(fields.offsety) + (group?.offset.y ?? 0),
        },
      };
      return 'layers' in fields ? layersIn(fields, layer) : layer;
    });
}

/** Refuses by the sizes that the file states, before any tile is unpacked. */
export function blocksOf(map: Fields, layers: Layer[]): Block[] {
  const isInfinite = map.infinite === true || map.infinite === '1';
  // JSON gives a width after the tiles, so a file that is cut short may have it only in an earlier layer.
  const usual = (side: 'width' | 'height'): number => sizeOf(map[side]) || sizeOf(layers[0]?.fields[side]);
  const blocks = layers.flatMap((layer) => {
    const { fields } = layer;
    const whole = {
      data: fields.data,
      width: fields.width ?? usual('width'),
      height: fields.height ?? usual('height'),
    };
    const parts: Fields[] =
      isInfinite || 'chunks' in fields ? listOf(fields.chunks).map(fieldsOf) : 'data' in fields ? [whole] : [];
    return parts.map(({ x, y, width, height, data }) => ({
      layer,
      col: Math.trunc(numberOf(x)),
      row: Math.trunc(numberOf(y)),
      width: sizeOf(width),
      height: sizeOf(height),
      data,
    }));
  });
  for (const { width, height } of blocks) checkCellCount(width * height);
  if (blocks.reduce((sum, { width, height }) => sum + width * height, 0) > MAP_LIMITS.tilesInAllLayers) {
    refuse(
      `This map’s layers are too large: together they may hold ${counted(MAP_LIMITS.tilesInAllLayers, 'tile')} at most.`,
    );
  }
  return blocks;
}

/** Row by row, with a warning where they are not all there. */
export function gidsOf({ layer, width, height, data }: Block): { gids: ArrayLike<number>; warning?: string } {
  const size = width * height;
  const faulty = (fault: string): string => `The layer ${quoted(layer.names[0] ?? '')} ${fault}.`;
  const leftOut = (fault: string): ReturnType<typeof gidsOf> => ({
    gids: [],
    warning: faulty(`${fault}, and was left out`),
  });
  if (size === 0) return leftOut('has tiles with no width or height');

  let gids: number[];
  const [encoding, compression] = [textOf(layer.fields.encoding), textOf(layer.fields.compression)];
  if (typeof data !== 'string') {
    gids = listOf(data)
      .slice(0, size + 1)
      .map((gid) => numberOf(gid, NaN));
  } else if (encoding === 'csv') {
    gids = data
      .trim()
      .replace(/,$/, '')
      .split(',', size + 1)
      .map((gid) => numberOf(gid, NaN));
  } else {
    if (encoding !== '' && encoding !== 'base64') return leftOut(`has the unknown encoding ${quoted(encoding)}`);
    if (compression !== '' && !isPacking(compression))
      return leftOut(`has the unknown compression ${quoted(compression)}`);
    const packed = Buffer.from(data, 'base64');
    const bytes = compression === '' ? packed : unpack(packed, compression, size * 4);
    if (bytes === 'too large') return leftOut('unpacks to more tiles than its size allows');
    if (bytes === null) return leftOut('is damaged');
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    gids = Array.from({ length: Math.min(size + 1, bytes.length >> 2) }, (_, at) => view.getUint32(at * 4, true));
  }

  if (gids.length > size)
    return {
      gids: gids.slice(0, size),
      warning: faulty('has more tiles than its size allows; the rest were left out'),
    };
  if (gids.length < size) return { gids, warning: faulty('ends early, and lacks some of its tiles') };
  return gids.some(Number.isNaN)
    ? { gids, warning: faulty('has tiles that are not numbers, which were left out') }
    : { gids };
}
