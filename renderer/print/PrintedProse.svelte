<script lang="ts">
  import type { Snippet } from 'svelte';
  import Markdown from '../notes/Markdown.svelte';

  /** The GM's Markdown. Its GM-only passages print only `withNotes`. `lead` runs into its first paragraph. */
  type Props = { text: string; withNotes: boolean; tight?: boolean; lead?: Snippet };
  let { text, withNotes, tight = false, lead }: Props = $props();
</script>

<div class={{ tight, led: lead }}>
  {@render lead?.()}
  <Markdown {text} audience={withNotes ? 'gm' : 'players'} still />
</div>

<style>
  div:not(.tight) {
    margin-top: 8px;
  }

  div :global(tr) {
    break-inside: avoid;
  }

  .led > :global(.markdown),
  .led > :global(.markdown > p:first-child) {
    display: inline;
  }
</style>
