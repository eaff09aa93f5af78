<script lang="ts">
  import Hatch from './Hatch.svelte';
  import { lookOf } from './series.ts';

  /** The key to a series, as a curve or as a bar. */
  let { look, shape = 'curve' }: { look: number; shape?: 'curve' | 'bar' } = $props();
  const id = $props.id();
  const { colour, dash, mark } = $derived(lookOf(look));
</script>

{#if shape === 'curve'}
  <svg width="32" height="12" viewBox="-16 -6 32 12" aria-hidden="true" style:color={colour}>
    <path d="M-16 0h32" stroke="currentColor" stroke-width="2" stroke-dasharray={dash} />
    <path d={mark} fill="currentColor" />
  </svg>
{:else}
  <svg width="14" height="14" aria-hidden="true">
    <Hatch {id} {look} />
    <rect x="0.5" y="0.5" width="13" height="13" rx="1.5" fill="url(#{id})" style:stroke={colour} />
  </svg>
{/if}

<style>
  svg {
    flex: none;
    vertical-align: middle;
  }
</style>
