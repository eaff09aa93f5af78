<script lang="ts">
  import type { Cell, MapDrawing } from '../../shared/map.ts';
  import type { Audience, MapView } from '../../shared/views/map-views.ts';
  import MapFrame from './MapFrame.svelte';
  import type { Brush } from './stroke.ts';

  type Props = {
    /** Of a saved map, only the cells in view are fetched. One held in memory is shown to the GM without fog. */
    map: MapDrawing | MapView;
    party?: Cell | null;
    reachable?: Cell[];
    selected?: Cell | null;
    /** From the party onwards. */
    route?: Cell[];
    /** A low strip that follows the party, with no controls. */
    compact?: boolean;
    audience?: Audience;
    onpick?: (cell: Cell) => void;
    /** Dragging then paints, as far as one cell outside the map, and nothing is picked. */
    brush?: Brush;
  };
  let { map, audience = 'gm', ...rest }: Props = $props();

  /** Neither the view nor any cell carries over to another map, or to other eyes. */
  const identity = $derived(`${'id' in map ? map.id : ''} ${audience}`);
</script>

{#key identity}<MapFrame {map} {audience} {...rest} />{/key}
