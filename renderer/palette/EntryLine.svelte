<script lang="ts">
  import KeyCaps from '../keys/KeyCaps.svelte';
  import SnippetText from '../notes/SnippetText.svelte';
  import type { Entry } from './entries.ts';

  let { entry }: { entry: Entry } = $props();
  const { name, aside, snippet = [], chord } = $derived(entry);
</script>

<span class="icon"><entry.icon /></span>
<span class="grow">
  {#if name}<span class="name clip">{name}</span>{/if}
  {#if snippet.length > 0}<span class="snippet clip"><SnippetText {snippet} /></span>{/if}
</span>
{#if chord}<KeyCaps {chord} />{/if}
<span class="aside clip">{aside}</span>

<style>
  .icon {
    display: flex;
    color: var(--ink-faint);
  }

  .name,
  .snippet {
    display: block;
    line-height: 1.25;
  }

  .snippet,
  .aside {
    color: var(--ink-soft);
  }

  .aside {
    min-width: 5.75rem;
    max-width: 40%;
    text-align: right;
  }
</style>
