import type { Cell, Extent, Lifting, MapCell, MapDrawing } from '../map.ts';

export type Audience = 'gm' | 'players';

/** A map without its cells, which `map.block` gives a few at a time. `extent` is null while it has none. */
export type MapView = Omit<MapDrawing, 'cells'> & { id: number; name: string; extent: Extent | null; lifting: Lifting };

/** `noted`: it has notes or a secret. `opens`: it opens into another map. `marked`: the players' map has a mark there. */
export type DrawnCell = MapCell & { noted?: boolean; opens?: boolean; marked?: 'true' | 'false' };

/** What is blank is left out, as a screenful is thousands of these. */
export type BriefCell = Cell & Partial<DrawnCell>;

/** A cell that has something written for it. `links` and `opensInto` are names, and `marks` tell of the players' map. */
export type KeyEntry = MapCell & {
  notes: string;
  secret: string;
  links: string[];
  marks: string[];
  opensInto: string | null;
};
