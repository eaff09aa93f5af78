<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Two columns of charts, or one where the window is narrow. */
  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(20rem, 40%), 1fr));
    gap: var(--gap-m) 2rem;
    align-items: start;
  }
</style>
