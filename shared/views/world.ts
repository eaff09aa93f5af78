import type { Cell, MapDrawing } from '../map.ts';
import type { Chance, EncounterRule, Entry, Table, TableRow } from '../tables.ts';

export type ClockView = {
  day: number;
  /** The day's parts by name, in order, and which one it is now. */
  parts: string[];
  partIndex: number;
  /** How much of this part has passed, from 0 to 1. */
  through: number;
  /** Seconds since midnight. */
  timeOfDay: number;
  session: number;
  scene: number;
  /** Soonest first. */
  timers: { id: number; label: string; inSeconds: number; hidden: boolean }[];
};

export type MapListing = { id: number; name: string; cells: number };

export type MapView = MapDrawing & { id: number; name: string };

export type MapPreview = MapDrawing & { name: string; warnings: string[] };

export type PartyPlace = Cell & { mapId: number };

/** The encounter check in force at a cell. Each `from` says which rule gave the value, in words. */
export type CheckView = {
  chance: (Chance & { from: string }) | null;
  table: { id: number; name: string; from: string } | null;
  forced: Entry | null;
};

export type CellView = PartyPlace & {
  name: string;
  terrain: string;
  /** The words that the imported file had for this cell. */
  source: string;
  feature: string;
  label: string;
  /** To read aloud. */
  notes: string;
  /** For the GM alone. */
  secret: string;
  /** The kinds of path that pass through. */
  paths: string[];
  check: CheckView;
};

export type RulesView = {
  rules: EncounterRule[];
  /** What this map has that a rule could cover, the commonest first. */
  terrains: { name: string; cells: number }[];
  pathKinds: { name: string; cells: number }[];
};

export type RowView = TableRow & { id: number; p: number; firstUsed: boolean };

export type TableView = Omit<Table, 'rows'> & {
  id: number;
  rows: RowView[];
  /** False where the chances are an estimate. */
  exact: boolean;
  /** Gaps, overlaps and rows that the dice cannot reach. */
  warnings: string[];
};

export type TablePreview = Omit<Table, 'rows'> & { rows: (TableRow & { p: number })[]; warnings: string[] };
