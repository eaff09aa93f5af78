<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  /** Something that a cell has. A click on it does `action`. */
  type Props = {
    text: string;
    action: string;
    removal: string;
    onclick: () => void;
    onremove: () => void;
    children: Snippet;
  };
  let { text, action, removal, onclick, onremove, children }: Props = $props();
</script>

<span class="chip">
  <button type="button" class="row" title={action} {onclick}>
    {@render children()}<span class="clip">{text}</span>
  </button>
  <button type="button" class="remove" aria-label={removal} title={removal} onclick={onremove}><X /></button>
</span>

<style>
  .chip {
    display: inline-flex;
    max-width: 100%;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-s);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--gap-xs);
    min-width: 0;
    min-height: 1.5rem;
    padding: 0 var(--gap-xs);
  }

  button:hover {
    background: var(--hover);
  }

  .remove {
    flex: none;
    color: var(--ink-faint);
  }
</style>
