import type { Cell, Grid, MapPath, Naming } from '../map.ts';

/** A file that has been sent once, and is named by its key from then on. */
export type HeldFile = { name: string; key: string };

/** What many cells share. `ground` is the file's own words for the terrain. */
export type Look = { ground: string; terrain: string; features: string[]; region: string; concealed: boolean };

export type MapPreview = {
  format: string;
  name: string;
  grid: Grid;
  naming: Naming;
  isKey: boolean;
  /** Of a file with several levels, the one that was read, and all of them. */
  level: number | null;
  levels: number[];
  looks: Look[];
  /** Three numbers to a cell: its column, its row, and the index of its look. */
  cells: number[];
  labels: [index: number, text: string][];
  /** How many cells have notes or secrets. */
  noted: number;
  paths: MapPath[];
  warnings: string[];
  /** The tilesets and includes that it names: those that were given, and the rest. */
  used: string[];
  missing: string[];
};

/** The first few of a kind of change, each under its cell's name, and how many there are. */
export type Listing = { count: number; first: { name: string; text: string }[] };

export type RevisionPlan = {
  /** How far the old cells lie from their places in the file. */
  moved: Cell;
  /** The terrain that the map already has for a ground of the file's. */
  learned: [ground: string, terrain: string][];
  changed: Listing;
  added: Listing;
  removed: Listing;
  /** Not in the file, but holding something of the GM's. */
  spared: Listing;
  /** The second counts the map's paths that the file has no trace of. */
  paths: { redrawn: number; lacking: number };
};

export type MergePlan = {
  matched: number;
  changed: Listing;
  unmatched: Listing;
  /** How many of the unmatched have a name that a cell of this map could have. */
  addable: number;
  /** How many have a name, terrain or region other than the map's. */
  disputed: number;
};

export type MapImported = { mapId: number; name: string; cells: number; warnings: string[] };
