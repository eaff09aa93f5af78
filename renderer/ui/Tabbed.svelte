<script lang="ts" generics="Id extends string">
  import type { Snippet } from 'svelte';
  import Guarded from './Guarded.svelte';

  type Props = {
    label: string;
    tabs: readonly { id: Id; label: string }[];
    value: Id;
    onchange: (id: Id) => void;
    children: Snippet;
  };
  let { label, tabs, value, onchange, children }: Props = $props();
</script>

<div class="tabbed">
  <div class="tabs row wrap" role="group" aria-label={label}>
    {#each tabs as tab (tab.id)}
      <button type="button" aria-pressed={tab.id === value} onclick={() => onchange(tab.id)}>{tab.label}</button>
    {/each}
  </div>
  <Guarded resetBy={value}>{@render children()}</Guarded>
</div>

<style>
  .tabbed {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }

  .tabs {
    gap: 0 var(--gap-l);
    padding-inline: var(--gap-l);
    border-bottom: 1px solid var(--rule);
    background: var(--ground);
  }

  button {
    padding-block: 0.3rem;
    outline-offset: -2px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }

  button:hover,
  [aria-pressed='true'] {
    color: var(--ink);
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 -2px var(--accent);
  }
</style>
