<script lang="ts">
  /** A cell's markup as it was typed, with its links picked out. */
  let { text }: { text: string } = $props();
  const pieces = $derived(text.split(/(?<!\\)\[\[([^[\]]+)\]\]/));
</script>

{#each pieces as piece, at (at)}{#if at % 2 === 1}<span>{piece.split('|').at(-1)}</span>{:else}{piece}{/if}{/each}

<style>
  span {
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
</style>
