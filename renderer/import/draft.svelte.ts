import type { InputOf } from '../../shared/commands/index.ts';
import type { Cell, Grid, Naming } from '../../shared/map.ts';
import type { Source } from './tray.svelte.ts';

type Layout = Pick<InputOf<'map.import'>, 'grid' | 'naming'>;

/** What the GM has settled in the preview. Whatever is undefined goes as the file, or the map, has it. */
export class Draft {
  /** The map that is revised, or that the key is merged onto. */
  into = $state<number | null>(null);
  name = $state('');
  grid = $state.raw<Grid>();
  naming = $state.raw<Naming>();
  terrains = $state.raw<[string, string][]>([]);
  prefer = $state<'file' | 'map'>();
  moved = $state.raw<Cell>();
  keepPaths = $state(false);
  turned = $state(false);
  addCells = $state(false);

  constructor(into: number | null, name: string) {
    this.into = into;
    this.name = name;
  }

  mapTerrain(ground: string, terrain: string): void {
    this.terrains = [...this.terrains.filter(([other]) => other !== ground), [ground, terrain]];
  }

  asNew(source: Source): InputOf<'map.import'> {
    return { ...source, ...this.#layout, terrains: this.terrains, name: this.name.trim() || undefined };
  }

  asRevision(source: Source, mapId: number): InputOf<'map.revise'> {
    const { terrains, prefer, moved } = this;
    return { ...source, ...this.#layout, mapId, terrains, prefer, moved };
  }

  asMerge(source: Source, mapId: number): InputOf<'map.mergeKey'> {
    const { terrains, prefer, turned } = this;
    return { ...source, mapId, terrains, prefer, turned };
  }

  /** The fields offer only a shift that fits the shape, and no list of rooms. */
  get #layout(): Layout {
    return { grid: this.grid, naming: this.naming } as Layout;
  }
}
