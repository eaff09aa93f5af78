import type { Cell, Fog } from '../../shared/map.ts';
import type { Coat } from '../../shared/painting.ts';
import type { Remarked } from '../../shared/views/maps.ts';
import type { Backend } from '../backend/backend.svelte.ts';

export type Layer = 'terrain' | 'region' | 'path' | 'feature' | 'fog' | 'cells';

/** How many cells across. */
const BRUSH_SIZES = ['1', '3', '5', '9'] as const;
export type Tool = (typeof BRUSH_SIZES)[number] | 'fill';

export function showRemark(backend: Backend, result: Remarked | undefined): void {
  if (result?.remark) backend.notice = { tone: 'news', text: result.remark };
}

/** What a stroke on the map will do. */
export class Palette {
  layer = $state<Layer>('terrain');
  words = $state({ terrain: 'plains', region: '', path: 'road', feature: 'village' });
  fog = $state<Fog>('seen');
  pathName = $state('');
  erasing = $state(false);
  #tool = $state<Tool>('1');

  get tools(): Tool[] {
    if (this.layer === 'path' || this.layer === 'feature') return this.erasing ? [...BRUSH_SIZES] : [];
    return this.layer === 'cells' ? [...BRUSH_SIZES] : [...BRUSH_SIZES, 'fill'];
  }

  get tool(): Tool {
    return this.tools.includes(this.#tool) ? this.#tool : '1';
  }

  set tool(tool: Tool) {
    this.#tool = tool;
  }

  get shape(): { radius: number; joined: boolean } {
    const radius = this.tool === 'fill' ? 0 : (Number(this.tool) - 1) / 2;
    return { radius, joined: this.layer === 'path' && !this.erasing };
  }

  /** Puts down the eraser and the fill, either of which would be a nasty surprise on another layer. */
  turnTo(layer: Layer): void {
    this.layer = layer;
    this.erasing = false;
    if (this.#tool === 'fill') this.#tool = '1';
  }

  /** One stroke is one command, and so one undo step. */
  async stroke(backend: Backend, mapId: number, stroke: Cell[]): Promise<void> {
    const { layer, words, erasing } = this;
    const cells = stroke.map(({ col, row }) => ({ col, row }));
    const [first] = cells;
    if (!first) return;
    const along = { mapId, cells };
    if (layer === 'cells') {
      if (erasing) showRemark(backend, await backend.run('map.removeCells', along));
      else await backend.run('map.addCells', { ...along, terrain: words.terrain });
    } else if (layer === 'path') {
      if (erasing) showRemark(backend, await backend.run('map.erasePaths', { ...along, kind: words.path }));
      else await backend.run('map.drawPath', { ...along, kind: words.path, label: this.pathName });
    } else if (layer === 'feature') {
      await backend.run('map.paint', { ...along, paint: { layer, word: words.feature, erase: erasing } });
    } else if (layer === 'region' && !erasing && !words.region) {
      showRemark(backend, { remark: 'Name a region first.' });
    } else {
      const paint: Coat = layer === 'fog' ? { layer, word: this.fog } : { layer, word: erasing ? '' : words[layer] };
      if (this.tool === 'fill') await backend.run('map.fill', { mapId, ...first, paint });
      else await backend.run('map.paint', { ...along, paint });
    }
  }
}
