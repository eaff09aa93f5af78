<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Paper } from '../../shared/views/app.ts';
  import { scrollable } from '../ui/scrollable.ts';
  import { adoptPaper, PAPERS } from './paper.ts';

  /**
   * What is printed, and on screen its preview. There it flows through columns the size of a page's text area,
   * so the browser breaks it by the same rules as on paper, and a blank leaf is laid under each column.
   */
  type Props = {
    paper: Paper;
    /** Whole pages side by side, or one under another at their true size. */
    zoom: 'whole' | 'full';
    /** How many pages it came to. */
    count: number;
    children: Snippet;
  };
  let { paper, zoom, count = $bindable(), children }: Props = $props();

  const GAP = 24;
  const { page, text } = $derived(PAPERS[paper]);
  // A browser whose columns cannot wrap shows all the pages in one row.
  const wraps = CSS.supports('column-wrap', 'wrap');

  let deskWidth = $state(0);
  let deskHeight = $state(0);
  const scale = $derived(
    Math.min(1, deskWidth / (page.width + 2 * GAP), zoom === 'whole' ? deskHeight / (page.height + 2 * GAP) : 1),
  );
  const fitAcross = $derived(scale > 0 ? Math.max(1, Math.floor((deskWidth / scale - GAP) / (page.width + GAP))) : 1);
  const across = $derived(wraps ? Math.min(count, fitAcross) : count);
  const width = $derived(across * (page.width + GAP) - GAP);
  const height = $derived(Math.ceil(count / across) * (page.height + GAP) - GAP);

  $effect(() => adoptPaper(paper));

  /** A block has one rectangle for each column that it runs through. */
  function countPages(content: HTMLElement): () => void {
    const recount = (): void => {
      if (!matchMedia('print').matches) count = Math.max(1, content.getClientRects().length);
    };
    const observer = new ResizeObserver(recount);
    observer.observe(content);
    return () => observer.disconnect();
  }
</script>

<div class="desk" bind:clientWidth={deskWidth} bind:clientHeight={deskHeight} {@attach scrollable}>
  <div
    class="spread"
    style:--scale={scale}
    style:--across={wraps ? across : 1}
    style:--width="{width}px"
    style:--height="{height}px"
    style:--gap="{GAP}px"
    style:--page-width="{page.width}px"
    style:--page-height="{page.height}px"
    style:--text-width="{text.width}px"
    style:--text-height="{text.height}px"
  >
    <div class="scaled">
      <div class="leaves" aria-hidden="true" style:grid-template-columns="repeat({across}, {page.width}px)">
        {#each { length: count }, index}<div class="leaf">{index + 1}</div>{/each}
      </div>
      <div class="columns"><div {@attach countPages}>{@render children()}</div></div>
    </div>
  </div>
</div>

<style>
  .columns {
    width: var(--text-width);
    color: #000;
    color-scheme: light;
  }

  .leaves {
    display: none;
  }

  @media screen {
    .desk {
      flex: 1;
      min-height: 0;
      overflow: auto scroll;
      outline-offset: -2px;
    }

    :global([data-narrow]) .desk {
      flex: none;
      height: 90vh;
    }

    .spread {
      width: calc(var(--width) * var(--scale));
      height: calc(var(--height) * var(--scale));
      margin: calc(var(--gap) * var(--scale)) auto;
    }

    /* Scaled, not zoomed: zooming would break the lines differently. */
    .scaled {
      position: relative;
      width: var(--width);
      height: var(--height);
      scale: var(--scale);
      transform-origin: 0 0;
    }

    .leaves {
      display: grid;
      gap: var(--gap);
    }

    .leaf {
      height: var(--page-height);
      padding-top: calc((var(--page-height) + var(--text-height)) / 2);
      background: #fff;
      box-shadow: 0 2px 12px #0005;
      color: #000;
      font: 12px / calc((var(--page-height) - var(--text-height)) / 2) var(--serif);
      text-align: center;
    }

    .columns {
      --margins: calc(var(--page-width) - var(--text-width));
      position: absolute;
      top: calc((var(--page-height) - var(--text-height)) / 2);
      left: calc(var(--margins) / 2);
      width: calc(var(--across) * (var(--page-width) + var(--gap)) - var(--gap) - var(--margins));
      height: var(--text-height);
      column-count: var(--across);
      column-fill: auto;
      column-gap: calc(var(--margins) + var(--gap));
    }

    @supports (column-wrap: wrap) {
      .columns {
        height: auto;
        column-height: var(--text-height);
        column-wrap: wrap;
        row-gap: calc(var(--page-height) - var(--text-height) + var(--gap));
      }
    }
  }
</style>
