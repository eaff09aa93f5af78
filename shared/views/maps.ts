import type { Cell, Fog } from '../map.ts';
import type { CheckView } from './encounters.ts';

export type MapListing = {
  id: number;
  name: string;
  cells: number;
  isRooms: boolean;
  /** The cell that opens into it. */
  parent: (PartyPlace & { name: string }) | null;
  /** How many maps it lies within. */
  depth: number;
};

export type LinkView = { kind: 'character' | 'table'; id: number; name: string };

export type FoundCell = Cell & { name: string; label: string };

/** The words in use on a map. */
export type MapWords = { terrains: string[]; regions: string[]; features: string[]; pathKinds: string[] };

export type RoomListing = {
  id: number;
  row: number;
  label: string;
  /** How its notes begin. */
  opening: string;
  features: string[];
  fog: Fog;
  hasSecret: boolean;
  opensInto: string | null;
};

/** `remark` tells the GM what a change spared or took with it, where that could go unnoticed. */
export type Remarked = { remark: string | null };

export type PartyPlace = Cell & { mapId: number };

export type CellView = PartyPlace & {
  name: string;
  terrain: string;
  /** The words that the imported file had for this cell. */
  source: string;
  features: string[];
  label: string;
  region: string;
  fog: Fog;
  concealed: boolean;
  links: LinkView[];
  opensInto: { id: number; name: string } | null;
  /** To read aloud. */
  notes: string;
  /** For the GM alone. */
  secret: string;
  /** The kinds of path that pass through. */
  paths: string[];
  /** Each path that does. */
  ways: { id: number; kind: string; label: string }[];
  check: CheckView;
};
