<svelte:options namespace="svg" />

<script lang="ts">
  import { lookOf } from './series.ts';

  /** The fill of a series' bars, for `url(#id)`: solid or striped, so that colour is not the only signal. */
  let { id, look }: { id: string; look: number } = $props();
  const { colour, hatch } = $derived(lookOf(look));
</script>

<pattern {id} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate({hatch ?? 0})">
  <rect width="5" height="5" style:fill={colour} opacity={hatch === null ? 0.8 : 0.25} />
  {#if hatch !== null}<rect width="2" height="5" style:fill={colour} opacity="0.8" />{/if}
</pattern>
