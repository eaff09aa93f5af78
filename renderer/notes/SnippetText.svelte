<script lang="ts">
  import type { Snippet } from '../../shared/views/notes.ts';

  /** Words that a search found, with those that were sought picked out. */
  let { snippet }: { snippet: Snippet } = $props();
</script>

{#each snippet as { text, marked }, at (at)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}

<style>
  mark {
    background: none;
    color: var(--accent);
    font-weight: 650;
  }
</style>
