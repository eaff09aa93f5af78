<script lang="ts">
  import type { Snippet } from 'svelte';
  import Guarded from './Guarded.svelte';
  import { scrollable } from './scrollable.ts';

  /** The layout of a Prep screen: a list at the left, and the chosen thing at the right. Each scrolls by itself. */
  type Props = {
    /** Names the list. */
    label: string;
    /** Stays above the list: its buttons, its filter. */
    header?: Snippet;
    /** Usually a `<ul>` of `ListItem`s. */
    list: Snippet;
    /** Is given no padding. An `Empty` centres itself here. */
    children: Snippet;
  };
  let { label, header, list, children }: Props = $props();
</script>

<div class="layout">
  <section class="side" aria-label={label}>
    {#if header}<header class="stack">{@render header()}</header>{/if}
    <div class="list stack scroll"><Guarded name="This list">{@render list()}</Guarded></div>
  </section>
  <div class="detail scroll" {@attach scrollable}><Guarded>{@render children()}</Guarded></div>
</div>

<style>
  .layout {
    display: grid;
    grid-template: minmax(0, 1fr) / 17.5rem minmax(0, 1fr);
  }

  .side {
    display: flex;
    flex-direction: column;
    border-right: 1px solid var(--rule);
    background: var(--ground);
  }

  header {
    gap: var(--gap-s);
    padding: var(--gap-m);
    border-bottom: 1px solid var(--rule);
  }

  .list {
    flex: 1;
    padding: var(--gap-m) var(--gap-s);
  }

  .detail {
    display: flex;
    flex-direction: column;
    outline-offset: -2px;
  }

  @media screen {
    :global([data-narrow]) .layout {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    }

    :global([data-narrow]) .side {
      border-right: 0;
      border-bottom: 1px solid var(--rule-strong);
    }

    :global([data-narrow]) .list {
      flex: none;
      max-height: 12rem;
    }
  }

  @media print {
    .layout,
    .detail {
      display: block;
      overflow: visible;
    }

    .side {
      display: none;
    }
  }
</style>
