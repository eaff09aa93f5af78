import { Refusal } from '../../../shared/failure.ts';
import type { Cell, Grid, MapCell, MapPath, Naming } from '../../../shared/map.ts';
import { MOST_CELLS } from '../../../shared/painting.ts';
import { counted } from '../../../shared/words.ts';

/** What a format does not have is left out. */
export type ImportedCell = Cell &
  Pick<MapCell, 'terrain' | 'features' | 'label'> &
  Partial<Pick<MapCell, 'region' | 'fog' | 'concealed'>> & {
    /** All of the cell's type words, as the file has them. */
    source: string;
    /** Those of them that its terrain was told from, where that is not all. The GM maps terrains by this. */
    ground?: string;
    notes?: string;
    secret?: string;
  };

export type ImportedMap = {
  /** The name of the format, for the GM. */
  format: string;
  /** The map's own, where the file has one. */
  name?: string;
  grid: Grid;
  naming: Naming;
  cells: ImportedCell[];
  /** A key says little but notes and labels, and is likelier meant for a map that exists. */
  isKey?: true;
  /** Where the file has several: all of them, and the one that was read. */
  levels?: number[];
  level?: number;
  paths: MapPath[];
  warnings: string[];
};

/** What is known of a file besides its content. */
export type MapOptions = {
  /** Never tells the format; it only makes messages better. */
  name?: string | undefined;
  /** The GM's word on a key whose numbers could be read either way. */
  rowFirst?: boolean | undefined;
  level?: number | undefined;
};

/** `text` is null for a binary file. */
export type MapFile = MapOptions & {
  bytes: Uint8Array;
  text: string | null;
  read: (name: string) => Uint8Array | null;
};

/** Gives null for a file of another format, and refuses a faulty one of its own. */
export type MapFormat = (file: MapFile) => ImportedMap | null;

export const MAP_LIMITS = {
  megabytes: 64,
  unpackedMegabytes: 128,
  cells: MOST_CELLS,
  tilesInAllLayers: 16_000_000,
  /** Columns and rows, on either side of 0. */
  coordinate: 100_000,
  /** Lines of text, XML elements, or JSON objects and lists. */
  parts: 2_000_000,
  nesting: 100,
  cellsInPath: 5_000,
  cellsInAllPaths: 500_000,
};

export function refuse(message: string): never {
  throw new Refusal('unreadable', message);
}

export function checkSize(bytes: number): void {
  if (bytes <= MAP_LIMITS.megabytes * 2 ** 20) return;
  refuse(`This is too large for a map: a file and what it includes may hold ${MAP_LIMITS.megabytes} MB at most.`);
}

export function checkCellCount(cells: number): void {
  if (cells <= MAP_LIMITS.cells) return;
  const most = counted(MAP_LIMITS.cells, 'cell');
  refuse(`This map has more than ${most}, which is the most that a map may have. Split it into regions.`);
}

export function checkParts(parts: number, noun: string): void {
  if (parts > MAP_LIMITS.parts) refuse(`This is too large for a map: it has over ${counted(MAP_LIMITS.parts, noun)}.`);
}

export function checkNesting(depth: number): void {
  if (depth > MAP_LIMITS.nesting) refuse(`This file is nested more than ${MAP_LIMITS.nesting} deep, which no map is.`);
}

export function checkLineCount(text: string): void {
  let lines = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) checkParts(++lines, 'line');
}

export function checkPathCells(inAllPaths: number): void {
  if (inAllPaths <= MAP_LIMITS.cellsInAllPaths) return;
  const most = counted(MAP_LIMITS.cellsInAllPaths, 'cell');
  refuse(`This map’s paths are too long: together they may cross ${most} at most.`);
}
