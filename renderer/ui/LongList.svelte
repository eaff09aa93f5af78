<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { stretchesOf } from './long-list.ts';

  /** The `<li>`s of a list that may have thousands. Only those near the view are drawn; the rest keep their room. */
  type Props = {
    items: readonly Item[];
    key: (item: Item, at: number) => unknown;
    /** The place of a row that must be drawn, as it is chosen. */
    needed?: number;
    row: Snippet<[Item, number]>;
  };
  let { items, key, needed = -1, row }: Props = $props();

  const MOST_NEAR = 6;
  const AHEAD = '600px';
  let near = $state.raw<number[]>([]);
  let rowHeight = $state<number>();
  const stretches = $derived(stretchesOf(items, near, needed));

  function drawWhenNear(room: HTMLElement): () => void {
    const observer = new IntersectionObserver(
      (entries) => {
        rowHeight ??= room.parentElement?.firstElementChild?.getBoundingClientRect().height || undefined;
        if (entries.at(-1)?.isIntersecting) near = [Number(room.dataset.part), ...near].slice(0, MOST_NEAR);
      },
      { root: room.closest('.scroll'), rootMargin: AHEAD },
    );
    observer.observe(room);
    return () => observer.disconnect();
  }
</script>

{#each stretches as stretch ('item' in stretch ? key(stretch.item, stretch.at) : `part ${stretch.part}`)}
  {#if 'item' in stretch}
    {@render row(stretch.item, stretch.at)}
  {:else}
    <li
      aria-hidden="true"
      data-part={stretch.part}
      style:height="calc({stretch.rows} * {rowHeight ? `${rowHeight}px` : '2rem'})"
      {@attach drawWhenNear}
    ></li>
  {/if}
{/each}

<style>
  li {
    flex: none;
    overflow-anchor: none;
  }
</style>
