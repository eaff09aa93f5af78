<script lang="ts">
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';
  import HeapRow from './HeapRow.svelte';

  /** What lies where the party stands. With `tall`, it has a page to fill, and says when there is nothing. */
  let { tall = false }: { tall?: boolean } = $props();
  const backend = useBackend();
  const here = live('loot.here', () => ({}));
  const heaps = $derived(here.value?.heaps ?? []);
  const piles = $derived(heaps.filter(({ holder }) => holder.kind === 'pile').length);
</script>

{#if heaps.length > 0}
  <div class="loot" role="group" aria-label="Lying here">
    <div class="row">
      <span class="caption grow">Lying here</span>
      {#if piles > 1}
        <Button look="quiet" small onclick={() => backend.run('loot.take', {})}>Take all the loot</Button>
      {/if}
    </div>
    <ul class={['scroll', { tall }]}>
      {#each heaps as heap (`${heap.holder.kind} ${heap.holder.id}`)}
        <HeapRow {heap} takers={here.value?.takers ?? []} />
      {/each}
    </ul>
  </div>
{:else if tall && here.value}
  <p class="aside">Nothing lies where the party stands. What fallen foes carried shows here when a fight ends.</p>
{/if}

<style>
  .loot {
    flex: none;
    padding: var(--gap-xs) var(--gap-xs) var(--gap-xs) var(--gap-m);
    border-radius: var(--radius);
    background: var(--accent-wash);
    box-shadow: inset 3px 0 var(--accent);
  }

  ul:not(.tall) {
    max-height: 5.5rem;
  }
</style>
