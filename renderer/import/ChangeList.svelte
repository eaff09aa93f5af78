<script lang="ts">
  import type { Listing } from '../../shared/views/map-import.ts';
  import { counted } from '../../shared/words.ts';

  /** Reads as "3 cells" and then `what`. */
  type Props = { listing: Listing; what: string; open?: boolean };
  let { listing, what, open = false }: Props = $props();
</script>

{#if listing.count > 0}
  <details {open}>
    <summary>{counted(listing.count, 'cell')} {what}</summary>
    <ul aria-label="Cells {what}">
      {#each listing.first as { name, text }, index (index)}<li><b>{name}</b> <span>{text}</span></li>{/each}
    </ul>
    {#if listing.count > listing.first.length}
      <p class="aside">And {(listing.count - listing.first.length).toLocaleString('en')} more.</p>
    {/if}
  </details>
{/if}

<style>
  summary {
    font-weight: 600;
  }

  ul {
    max-height: 9rem;
    margin-top: var(--gap-xs);
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: minmax(2.6rem, auto) minmax(0, 1fr);
    gap: var(--gap-s);
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
</style>
