import type { Extent } from '../../shared/map.ts';
import type { Paper } from '../../shared/views/app.ts';
import type { Audience, MapView } from '../../shared/views/map-views.ts';
import type { Backend } from '../backend/backend.svelte.ts';
import { pitchOf, type Box } from '../map/layout.ts';
import { legendOf, type Legend } from '../map/legend.ts';
import { padded, pngOf, stillScene } from '../map/still.ts';
import { PAPERS } from './paper.ts';
import { tile, type CellSize, type Tiling } from './tiling.ts';

export type Order = { audience: Audience; paper: Paper; size: CellSize; part?: Extent };

/** One page's picture, and its size there in CSS pixels. */
type Plate = { png: Blob; width: number; height: number };
export type Plates = { audience: Audience; tiling: Tiling; plates: Plate[]; legend: Legend };

/** Above each picture. */
export const HEADING_PX = 48;
/** 240 dots to the inch. */
const DENSITY = 2.5;
const MARGIN = 0.4;

/** Gives null once `signal` is aborted. */
export async function platesOf(
  backend: Backend,
  map: MapView & { extent: Extent },
  { audience, paper, size, part }: Order,
  signal: AbortSignal,
): Promise<Plates | null> {
  const scene = await stillScene(backend, map, { audience, look: 'paper', part });
  const { text } = PAPERS[paper];
  const room = { width: text.width, height: text.height - HEADING_PX - 2 };
  const { x, y } = pitchOf(map.grid);
  const tiling = tile(padded(scene.bounds, MARGIN), room, size, Math.max(x, y));
  const { scale } = tiling;
  const plates: Plate[] = [];
  for (const box of tiling.boxes) {
    if (signal.aborted) return null;
    // Each page keeps its labels on itself.
    const bounds: Box = padded(box, -MARGIN);
    const png = await pngOf({ ...scene, bounds }, box, scale, DENSITY);
    plates.push({ png, width: (box.right - box.left) * scale, height: (box.bottom - box.top) * scale });
  }
  return signal.aborted ? null : { audience, tiling, plates, legend: legendOf(scene, part ?? map.extent) };
}
