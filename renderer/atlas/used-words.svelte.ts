import { untrack } from 'svelte';
import { makesStale } from '../../shared/protocol.ts';
import type { CellView, MapWords } from '../../shared/views/maps.ts';
import { useBackend } from '../backend/backend.svelte.ts';

function withMore(words: string[], more: string[]): string[] {
  return [...words, ...more.filter((word) => word && !words.includes(word))];
}

/**
 * The words in use on a map. Reading them goes through every cell, so it waits until `occasion` changes. Meanwhile
 * they gain those of the cell on show.
 */
export function usedWords(
  mapId: () => number,
  occasion: () => string,
  shown: () => CellView | undefined,
): { readonly current: MapWords } {
  const backend = useBackend();
  let used = $state.raw<MapWords>({ terrains: [], regions: [], features: [], pathKinds: [] });
  let stale = true;
  const moment = $derived(occasion());

  $effect(() =>
    backend.listen((event) => {
      if (makesStale(event, 'map.words')) stale = true;
    }),
  );

  $effect(() => {
    void moment;
    if (!stale) return;
    stale = false;
    void backend.read('map.words', { mapId: mapId() }).then((outcome) => {
      if (outcome.kind === 'done') used = outcome.result;
    });
  });

  $effect(() => {
    const cell = shown();
    if (!cell) return;
    const { terrains, regions, features, pathKinds } = untrack(() => used);
    used = {
      terrains: withMore(terrains, [cell.terrain]),
      regions: withMore(regions, [cell.region]),
      features: withMore(features, cell.features),
      pathKinds,
    };
  });

  return {
    get current() {
      return used;
    },
  };
}
