<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { useBackend } from '../../backend/backend.svelte.ts';
  import { watchPlayerView } from '../../backend/players.svelte.ts';
  import Stage from '../Stage.svelte';

  /** Laid out at a TV's size and then scaled, since a browser may refuse to set very small type. */
  const TV = { width: 1280, height: 720 };

  const view = watchPlayerView(useBackend());
  let width = $state(0);
</script>

<!-- The GM's own screen says all this already, so a screen reader is spared the echo. -->
<span class="preview" data-preview aria-hidden="true" bind:clientWidth={width}>
  <span class="tv" style:width="{TV.width}px" style:height="{TV.height}px" style:scale={width / TV.width}>
    <Stage view={view.current} />
  </span>
  {#if view.current.blank}<span class="blank" data-own-scheme><EyeOff /> Blank</span>{/if}
</span>

<style>
  .preview {
    position: relative;
    display: grid;
    place-content: center;
    width: 100%;
    overflow: clip;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius);
    outline: 1px solid var(--rule-strong);
  }

  .tv {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
  }

  .blank {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--ink-soft);
    color-scheme: dark;
  }
</style>
