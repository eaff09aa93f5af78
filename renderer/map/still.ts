import { grown, overlapOf } from '../../shared/map-blocks.ts';
import type { Extent } from '../../shared/map.ts';
import type { Audience, MapView } from '../../shared/views/map-views.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { loadPicture } from '../picture/images.ts';
import { drawMap, loadMapFonts } from './draw/index.ts';
import type { Scene } from './draw/scene.ts';
import { readerOf, readPatch } from './feed.ts';
import { boundsOf, middleOf, type Box } from './layout.ts';
import { networksOf } from './lines.ts';
import { PALETTES, type Look } from './palette.ts';

const PNG = { scale: 40, density: 2, longestSide: 8192, mostPixels: 36_000_000, margin: 0.5 };

/** A scene with every cell of `part` in it, and no fog marked for the GM. */
export async function stillScene(
  backend: Backend,
  map: MapView & { extent: Extent },
  { audience, look, part }: { audience: Audience; look: Look; part?: Extent },
): Promise<Scene> {
  const { grid, naming, paths, picture, extent } = map;
  // The cells at a part's edge are drawn with their neighbours.
  const span = part ? overlapOf(grown(part, 2), extent) : extent;
  const patch = await readPatch(readerOf(backend, map, audience), span, 1);
  const image = picture ? await loadPicture(backend, picture.imageId) : null;
  const words = patch.blocks.flatMap(({ cells }) => cells.flatMap(({ label, region }) => [label, region]));
  await loadMapFonts(['A1', ...new Set(words), ...paths.map(({ label }) => label)].join(''));
  return {
    ...{ grid, naming, paths, picture, patch, image, audience },
    networks: networksOf(map),
    bounds: boundsOf(grid, part ?? extent, audience === 'gm' && !part ? picture : null),
    marksFog: false,
    palette: PALETTES[look],
  };
}

export function padded({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function pngOf(scene: Scene, box: Box, scale: number, density: number): Promise<Blob> {
  const canvas = document.createElement('canvas');
  const side = (units: number): number => Math.max(1, units * scale);
  const frame = { width: side(box.right - box.left), height: side(box.bottom - box.top) };
  drawMap(canvas, scene, { view: { ...middleOf(box), scale }, frame, density, once: true });
  return new Promise((made, failed) =>
    canvas.toBlob((blob) => (blob ? made(blob) : failed(new Error('There is not enough memory to draw this map.')))),
  );
}

/** A large map loses first its sharpness, and then its size, to stay within what other programs open. */
export function wholePng(scene: Scene): Promise<Blob> {
  const box = padded(scene.bounds, PNG.margin);
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const sharpness = Math.min(
    PNG.scale * PNG.density,
    PNG.longestSide / Math.max(width, height),
    Math.sqrt(PNG.mostPixels / (width * height)),
  );
  const scale = Math.min(PNG.scale, sharpness);
  return pngOf(scene, box, scale, sharpness / scale);
}
