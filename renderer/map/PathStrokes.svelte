<svelte:options namespace="svg" />

<script lang="ts">
  import type { Network } from './lines.ts';

  type Props = { network: Network; outline: string };
  let { network, outline }: Props = $props();
</script>

{#each network.strokes as { colour, width, dashes }, pass (pass)}
  <path
    d={outline}
    fill="none"
    stroke-width={width}
    stroke-dasharray={dashes}
    stroke-linecap={dashes ? 'butt' : 'round'}
    style:stroke={colour}
  />
{/each}
