import { Refusal } from '../../../shared/failure.ts';
import type { Grid, MapCell, MapPath, Naming } from '../../../shared/map.ts';
import { counted } from '../wording.ts';

export type ImportedMap = {
  grid: Grid;
  naming: Naming;
  /** `source` holds all of the cell's type words, as the file has them. */
  cells: (MapCell & { source: string })[];
  paths: MapPath[];
  warnings: string[];
};

/** `text` is null for a binary file. */
export type MapFile = { bytes: Uint8Array; text: string | null; read: (name: string) => Uint8Array | null };

/** Gives null for a file of another format, and refuses a faulty one of its own. */
export type MapFormat = (file: MapFile) => ImportedMap | null;

export const MAP_LIMITS = { megabytes: 10, cells: 40_000, cellsInPath: 2_000, cellsInAllPaths: 200_000 };

export function checkSize(bytes: number): void {
  if (bytes <= MAP_LIMITS.megabytes * 2 ** 20) return;
  throw new Refusal(
    'unreadable',
    `This is too large for a map: a file and what it includes may hold ${MAP_LIMITS.megabytes} MB at most.`,
  );
}

export function checkCellCount(cells: number): void {
  if (cells <= MAP_LIMITS.cells) return;
  throw new Refusal(
    'unreadable',
    `This map has ${counted(cells, 'cell')}, and a map may have ${counted(MAP_LIMITS.cells, 'cell')} at most. Split it into regions.`,
  );
}
