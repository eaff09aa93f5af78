<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Draws its rows only while they are `needed` or near the view of `scroller`, and otherwise keeps their room. */
  type Props = { scroller?: HTMLElement; needed: boolean; rows: number; children: Snippet };
  let { scroller, needed, rows, children }: Props = $props();

  const ROW_PIXELS = 30;
  let near = $state(false);
  let height = $state<number>();
  const drawn = $derived(needed || near);

  function watch(part: HTMLElement): (() => void) | undefined {
    if (!scroller) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (drawn) height = part.offsetHeight;
        near = entries.at(-1)?.isIntersecting ?? false;
      },
      { root: scroller, rootMargin: '400px' },
    );
    observer.observe(part);
    return () => observer.disconnect();
  }
</script>

<div role="rowgroup" style:height={drawn ? undefined : `${height ?? rows * ROW_PIXELS}px`} {@attach watch}>
  {#if drawn}{@render children()}{/if}
</div>
