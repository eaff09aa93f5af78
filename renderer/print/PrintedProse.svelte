<script lang="ts">
  import Markdown from '../notes/Markdown.svelte';

  /** The GM's Markdown. Its GM-only passages print only `withNotes`. */
  let { text, withNotes }: { text: string; withNotes: boolean } = $props();
</script>

<div><Markdown {text} audience={withNotes ? 'gm' : 'players'} still /></div>

<style>
  div {
    margin-top: 8px;
  }

  div :global(tr) {
    break-inside: avoid;
  }
</style>
