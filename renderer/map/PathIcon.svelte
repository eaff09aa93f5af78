<script lang="ts">
  import type { Network } from './lines.ts';
  import PathStrokes from './PathStrokes.svelte';

  let { network }: { network: Network } = $props();
</script>

<svg viewBox="0 -0.4 0.8 0.8" aria-hidden="true">
  <PathStrokes {network} outline="M-.02.1C.3.14.5-.14.82-.1" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.5em;
    height: 1.5em;
  }
</style>
