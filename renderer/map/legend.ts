import { cellKey } from '../../shared/grid.ts';
import type { Extent } from '../../shared/map.ts';
import { isBlank, symbolsOf, type Scene } from './draw/scene.ts';
import type { Network } from './lines.ts';
import { MARKS, type Mark } from './marks.ts';

export type Legend = { terrains: string[]; features: string[]; networks: Network[]; marks: Mark[]; regions: boolean };

/** What needs explaining in the scene's patch, or a part of it. The players are told of nothing that they cannot see. */
export function legendOf(scene: Scene, span?: Extent): Legend {
  const { patch, networks, marksFog, audience } = scene;
  const all = span ? patch.within(span) : patch.blocks.flatMap((block) => block.cells);
  const cells = all.filter((cell) => !isBlank(scene, cell));
  const listed = (words: (string | undefined)[]): string[] => [...new Set(words)].flatMap((word) => word || []);
  const isDrawn = ({ crossed }: Network): boolean => cells.some((cell) => crossed.has(cellKey(cell)));
  return {
    terrains: listed(cells.map(({ terrain }) => terrain)),
    // A mark on the players' map may lie in the unknown.
    features: listed(all.flatMap((cell) => symbolsOf(scene, cell))),
    networks: audience === 'gm' && !span ? networks : networks.filter(isDrawn),
    marks: [
      marksFog && cells.some(({ fog }) => fog === 'seen') && MARKS.seen,
      marksFog && cells.some(({ fog }) => fog === 'visited') && MARKS.visited,
      cells.some(({ noted }) => noted) && MARKS.notes,
      cells.some(({ opens }) => opens) && MARKS.opens,
      cells.some(({ marked }) => marked === 'true') && MARKS.trueMark,
      cells.some(({ marked }) => marked === 'false') && MARKS.falseMark,
    ].filter((mark) => mark !== false),
    regions: cells.some(({ region }) => region),
  };
}
