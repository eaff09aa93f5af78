<script lang="ts">
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import { cellName } from '../../shared/cell-names.ts';
  import { centreOf } from '../../shared/grid.ts';
  import type { PlayerMap, PlayerMapPicture } from '../../shared/views/player.ts';
  import { drawMap } from '../map/draw/index.ts';
  import { followFonts } from '../map/fonts.ts';
  import { boxOf, spanOf } from '../map/layout.ts';
  import PartyToken from '../map/PartyToken.svelte';
  import { sceneOf, viewOver } from './framing.ts';

  let { map, picture }: { map: PlayerMap; picture: PlayerMapPicture | null } = $props();

  /** The map is drawn as if the screen's type were this many pixels, and enlarged, lettering and all. */
  const DRAWN_EM = 16;

  const size = $state({ width: 0, height: 0 });
  let canvas = $state<HTMLCanvasElement>();

  let loaded = $state.raw<{ picture: PlayerMapPicture; image: HTMLImageElement } | null>(null);

  const zoom = $derived(canvas && size.width > 0 ? parseFloat(getComputedStyle(canvas).fontSize) / DRAWN_EM : 1);
  const frame = $derived({ width: size.width / zoom, height: size.height / zoom });
  const view = $derived(viewOver(map.grid, map.cells, map.party, frame));
  const box = $derived(boxOf(view, frame));

  $effect(() => {
    const wanted = picture;
    if (!wanted) return;
    const image = new Image();
    image.onload = (): void => void (loaded = { picture: wanted, image });
    image.src = wanted.url;
    return () => (image.onload = null);
  });

  $effect(() => {
    followFonts();
    if (!canvas || size.width === 0 || size.height === 0) return;
    const scene = sceneOf(map, spanOf(map.grid, box), box, picture && loaded);
    drawMap(canvas, scene, { view, frame, density: zoom * (devicePixelRatio.current ?? 1), once: true });
  });
</script>

<section aria-label="Map" bind:clientWidth={size.width} bind:clientHeight={size.height}>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  {#if size.width > 0}
    <svg data-own-scheme viewBox="{box.left} {box.top} {box.right - box.left} {box.bottom - box.top}">
      <PartyToken at={centreOf(map.grid, map.party)} place={cellName(map.naming, map.party)} scale={view.scale} />
    </svg>
  {/if}
</section>

<style>
  section {
    position: relative;
    overflow: hidden;
    border: 0.05em solid var(--rule-strong);
    border-radius: 0.25em;
  }

  canvas,
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  svg {
    color-scheme: light;
  }
</style>
