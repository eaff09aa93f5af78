<script lang="ts">
  import { live } from '../backend/live.svelte.ts';

  /** A line of the log that a search found, among its neighbours. */
  let { id }: { id: number } = $props();
  const log = live('search.around', () => ({ id }));

  function centre(line: HTMLElement): void {
    line.scrollIntoView({ block: 'center' });
  }
</script>

<article class="stack" aria-label="From the log">
  <h1>From the log</h1>
  <ol>
    {#each log.value ?? [] as line, at (line.id)}
      <li aria-current={line.id === id} {@attach line.id === id && centre}>
        <span class="aside">{line.when === log.value?.[at - 1]?.when ? '' : line.when}</span>
        <span>{line.text}</span>
      </li>
    {/each}
  </ol>
</article>

<style>
  article {
    padding: var(--gap-xl) max(var(--gap-xl), 50% - 24rem);
  }

  li {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr);
    align-items: baseline;
    gap: var(--gap-m);
    padding: var(--gap-xs) var(--gap-s);
    border-radius: var(--radius);
  }

  [aria-current='true'] {
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
