import type { Cell } from '../../shared/map.ts';
import { keptWithCampaign } from '../shell/screens.svelte.ts';
import { Palette } from './palette.svelte.ts';

export type Tab = 'cell' | 'paint' | 'encounters' | 'travel' | 'settings';

/** Where the GM is on the Map screen. */
class Atlas {
  mapId = $state<number | null>(null);
  /** With its map, as an undo can put another on show. */
  picked = $state.raw<(Cell & { mapId: number }) | null>(null);
  tab = $state<Tab>('cell');
  readonly palette = new Palette();
  /** The last imported map that has been shown. */
  imported: number | null = null;

  show(mapId: number, tab: Tab = 'cell'): void {
    this.mapId = mapId;
    this.tab = tab;
  }

  pick(mapId: number, { col, row }: Cell): void {
    this.show(mapId);
    this.picked = { mapId, col, row };
  }
}

/** It outlasts the screen, so that the GM can follow a link and come back to the same cell. */
export const useAtlas = keptWithCampaign(() => new Atlas());
