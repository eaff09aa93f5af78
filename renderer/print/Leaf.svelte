<script lang="ts">
  import type { Snippet } from 'svelte';

  /** One printed thing, in black on white. With `fills`, its last part takes up the rest of a page of its own. */
  type Props = { name: string; ownPage: boolean; fills?: boolean; children: Snippet };
  let { name, ownPage, fills = false, children }: Props = $props();
</script>

<article class={{ ownPage, fills }} aria-label={name}>{@render children()}</article>

<style>
  /* Sizes are whole pixels, and glyphs unhinted, so that screen and paper set every line alike. */
  article {
    --shortcuts: none;
    --ink: #000;
    --ink-soft: #000;
    --ink-faint: #444;
    --ground: #fff;
    --page: #fff;
    --raised: #fff;
    --hover: transparent;
    --rule: #aaa;
    --rule-strong: #000;
    --accent: #000;
    --accent-wash: transparent;
    --on-accent: #000;
    --harm: #000;
    --harm-wash: transparent;
    font: 14px / 19px var(--serif);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
    text-rendering: geometricPrecision;
    word-spacing: 1px;
  }

  article:not(.ownPage, :last-child) {
    margin-bottom: 24px;
  }

  .fills {
    display: flex;
    flex-direction: column;
  }

  .ownPage.fills {
    min-height: var(--text-height);
  }

  .ownPage:not(:first-child) {
    break-before: column;
  }

  .ownPage:not(:last-child) {
    break-after: column;
  }

  @media print {
    .ownPage:not(:first-child) {
      break-before: page;
    }

    .ownPage:not(:last-child) {
      break-after: page;
    }
  }

  article :global(.label) {
    font: 650 10px / 14px var(--sans);
    letter-spacing: 0.09em;
    text-transform: uppercase;
  }

  article :global(.small) {
    font: 11px / 14px var(--sans);
  }

  /* Chromium repeats a table's head on paper but not in the preview, whose page breaks would then be false. */
  article :global(thead) {
    display: table-row-group;
    break-after: avoid;
  }

  article :global(.clip) {
    overflow: visible;
    white-space: normal;
  }
</style>
