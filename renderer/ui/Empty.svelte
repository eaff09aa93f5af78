<script lang="ts">
  import type { Component, Snippet } from 'svelte';

  /** An empty place says what to do next: `children` are the buttons that do it. */
  type Props = { icon?: Component; title: string; text: string; children?: Snippet };
  let { icon: Icon, title, text, children }: Props = $props();
</script>

<div class="empty stack">
  {#if Icon}<span class="icon"><Icon strokeWidth={1.25} /></span>{/if}
  <h2>{title}</h2>
  <p>{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 26rem;
    margin: auto;
    padding: var(--gap-xl);
    text-align: center;
  }

  .icon {
    display: flex;
    color: var(--accent);
    font-size: 2.5rem;
  }

  p {
    color: var(--ink-soft);
  }

  .row {
    justify-content: center;
  }
</style>
