<script lang="ts">
  import type { Found } from '../../shared/views/notes.ts';
  import { KINDS } from './kinds.ts';
  import SnippetText from './SnippetText.svelte';

  /** What a search or a backlink shows of a thing. */
  let { found }: { found: Found } = $props();
  const kind = $derived(KINDS[found.thing.kind]);
</script>

<span class="found">
  <span class="icon"><kind.icon /></span>
  {#if found.name}<span class="name clip">{found.name}</span>{/if}
  <span class="aside clip">{kind.word}{found.where && ` · ${found.where}`}</span>
  <span class={['snippet clip', { alone: !found.name }]}>
    <SnippetText snippet={found.snippet} />
  </span>
</span>

<style>
  .found {
    display: grid;
    grid-template-columns: 1.6rem minmax(0, 1fr) fit-content(40%);
    align-items: baseline;
    font: var(--text-m) / 1.3 var(--sans);
    text-align: left;
  }

  .icon {
    display: flex;
    align-self: center;
    color: var(--ink-faint);
  }

  .aside {
    grid-area: 1 / 3;
    padding-left: var(--gap-m);
  }

  .snippet {
    grid-column: 2 / -1;
    color: var(--ink-soft);
  }

  .alone {
    grid-area: 1 / 2;
  }
</style>
