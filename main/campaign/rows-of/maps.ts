import type { Checking } from '../../../shared/encounters.ts';
import type { Grid, Lifting, MapCell, MapPath, Naming, Picture } from '../../../shared/map.ts';
import type { Going } from '../../../shared/travel.ts';

/** A list of rooms is a map whose naming has the style `rooms`. Its cells are rows 1 and on of column 0, and all adjoin. */
export type MapRow = {
  id: number;
  name: string;
  grid: Grid;
  naming: Naming;
  picture: Picture | null;
  lifting: Lifting;
  going: Partial<Going>;
  checking: Partial<Checking>;
  /** The cell that opens into it. */
  parentCellId: number | null;
};

/** A link outlasts what it names, and is then passed over. */
type CellLink = { kind: 'character' | 'table'; id: number };

export type CellRow = MapCell & {
  id: number;
  mapId: number;
  /** The words that the imported file had for it. */
  source: string;
  notes: string;
  secret: string;
  links: CellLink[];
};

export type PathRow = MapPath & { id: number; mapId: number };

export const PLAIN_MAP: Omit<MapRow, 'id' | 'name' | 'grid' | 'naming'> = {
  picture: null,
  lifting: 'neighbours',
  going: {},
  checking: {},
  parentCellId: null,
};

export const BLANK_CELL: Omit<CellRow, 'id' | 'mapId' | 'col' | 'row'> = {
  terrain: '',
  features: [],
  label: '',
  region: '',
  fog: 'unknown',
  concealed: false,
  source: '',
  notes: '',
  secret: '',
  links: [],
};
