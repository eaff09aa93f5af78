import type { MapView } from '../../shared/views/map-views.ts';
import { useBackend } from '../backend/backend.svelte.ts';
import { platesOf, type Order, type Plates } from './map-plates.ts';

/** `drawn` is null while they are on their way, and never those of an earlier order. */
type LivePlates = { readonly drawn: Plates | null; readonly trouble: string | null };

/** A map's pages, drawn again whenever `wanted` changes. Null, or a map with no cells, draws nothing. */
export function livePlates(wanted: () => (Order & { map: MapView }) | null): LivePlates {
  const backend = useBackend();
  let drawn = $state.raw<Plates | null>(null);
  let trouble = $state<string | null>(null);

  $effect(() => {
    [drawn, trouble] = [null, null];
    const order = wanted();
    if (!order?.map.extent) return;
    const stop = new AbortController();
    platesOf(backend, { ...order.map, extent: order.map.extent }, order, stop.signal).then(
      (plates) => plates && (drawn = plates),
      (error: unknown) => stop.signal.aborted || (trouble = error instanceof Error ? error.message : String(error)),
    );
    return () => stop.abort();
  });

  return {
    get drawn() {
      return drawn;
    },
    get trouble() {
      return trouble;
    },
  };
}
