import { untrack } from 'svelte';
import type { Extent, MapDrawing } from '../../shared/map.ts';
import { makesStale } from '../../shared/protocol.ts';
import type { Audience, MapView } from '../../shared/views/map-views.ts';
import { useBackend } from '../backend/backend.svelte.ts';
import { loadPicture } from '../picture/images.ts';
import type { Scene } from './draw/scene.ts';
import { extentOfMap, Feed, readerOf, type Fed } from './feed.ts';
import { boundsOf } from './layout.ts';
import { networksOf } from './lines.ts';
import { PALETTES, watchLook, type Look } from './palette.ts';
import { Patch } from './patch.ts';

export type Stage = {
  readonly scene: Scene;
  readonly extent: Extent;
  readonly busy: boolean;
  readonly trouble: string | null;
  feed: Feed;
};

const FIRST_CELL: Extent = { from: { col: 1, row: 1 }, to: { col: 1, row: 1 } };

/** The same object for as long as its content is, so that a reload that changed nothing redoes nothing. */
function steady<Value>(read: () => Value): () => Value {
  const text = $derived(JSON.stringify(read()));
  const value = $derived(JSON.parse(text) as Value);
  return () => value;
}

/** Keeps a scene of one map fresh, for as long as the calling component lives. */
export function stageOf(map: () => MapDrawing | MapView, audience: Audience): Stage {
  const backend = useBackend();
  let fed = $state.raw<Fed>({ patch: new Patch([], 1), busy: true, trouble: null });
  let loaded = $state.raw<{ id: number; image: CanvasImageSource | null; trouble: string | null } | null>(null);
  let look = $state<Look>('light');
  let changes = $state(0);
  const feed = new Feed((next) => (fed = next));

  const grid = steady(() => map().grid);
  const paths = steady(() => map().paths);
  const picture = steady(() => map().picture ?? null);
  const extent = steady(() => extentOfMap(map()) ?? FIRST_CELL);
  const held = $derived('cells' in map() ? map() : null);
  const imageId = $derived(picture()?.imageId);
  const networks = $derived(networksOf({ grid: grid(), paths: paths() }));
  const patch = $derived(fed.patch);
  const fetched = $derived(loaded?.id === imageId ? loaded : null);
  // Where the picture ends is more than the players' grid tells.
  const bounds = $derived(boundsOf(grid(), extent(), audience === 'gm' ? picture() : null));

  $effect(() => watchLook((next) => (look = next)));
  $effect(() => () => feed.stop());
  $effect(() =>
    backend.listen((event) => {
      if (makesStale(event, 'map.block') && !held) changes += 1;
    }),
  );
  $effect(() => {
    void [changes, held, grid(), extent()];
    untrack(() => feed.readFrom(readerOf(backend, map(), audience)));
  });
  $effect(() => {
    const id = imageId;
    if (id === undefined) return;
    let outdated = false;
    const settle = (image: CanvasImageSource | null, trouble: string | null): void => {
      if (!outdated) loaded = { id, image, trouble };
    };
    loadPicture(backend, id).then(
      (image) => settle(image, null),
      (error: unknown) => settle(null, error instanceof Error ? error.message : 'The picture could not be shown.'),
    );
    return () => (outdated = true);
  });

  const scene: Scene = $derived({
    grid: grid(),
    naming: map().naming,
    paths: paths(),
    picture: picture(),
    patch,
    networks,
    bounds,
    image: fetched?.image ?? null,
    audience,
    marksFog: audience === 'gm' && !held,
    palette: PALETTES[look],
  });

  return {
    feed,
    get scene() {
      return scene;
    },
    get extent() {
      return extent();
    },
    get busy() {
      return fed.busy || (imageId !== undefined && !fetched);
    },
    get trouble() {
      return fed.trouble ?? fetched?.trouble ?? null;
    },
  };
}
