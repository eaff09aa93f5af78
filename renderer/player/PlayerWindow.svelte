<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import { onMount } from 'svelte';
  import { EMPTY_PLAYER_VIEW, type PlayerView } from '../../shared/views/player.ts';
  import Button from '../ui/Button.svelte';
  import { receive } from './receive.ts';
  import Stage from './Stage.svelte';

  const RESTS_AFTER_MS = 2500;

  let view = $state.raw<PlayerView | null>(EMPTY_PLAYER_VIEW);
  let stirred = $state(false);
  let resting: ReturnType<typeof setTimeout> | undefined;
  /** The desktop app's window is sized from the GM's. */
  const canFill = document.fullscreenEnabled && !('sixwatchPlayer' in window);

  onMount(() => void receive((next) => (view = next)));

  function stir(): void {
    stirred = true;
    clearTimeout(resting);
    resting = setTimeout(() => (stirred = false), RESTS_AFTER_MS);
  }

  function fill(): void {
    const asked = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    asked.catch(() => undefined);
  }
</script>

<svelte:window onpointermove={stir} />

<main class={{ stirred }}>
  <h1 class="unseen">Players’ screen</h1>
  <Stage
    view={view ?? EMPTY_PLAYER_VIEW}
    note={view ? '' : 'Out of touch with Sixwatch. Open this screen from it again.'}
  />
  {#if canFill}<div><Button icon={Maximize} onclick={fill}>Full screen</Button></div>{/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    cursor: none;
  }

  div {
    position: absolute;
    right: var(--gap-l);
    bottom: var(--gap-l);
    background: var(--page);
    opacity: 0;
  }

  .stirred {
    cursor: auto;
  }

  .stirred div,
  div:has(:global(:focus-visible)) {
    opacity: 1;
  }
</style>
