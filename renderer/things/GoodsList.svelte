<script lang="ts">
  import { wordCoins, wordStack, type Goods } from '../../shared/things.ts';
  import { live } from '../backend/live.svelte.ts';

  let { goods, empty = 'Nothing.' }: { goods: Goods; empty?: string } = $props();
  const currencies = live('things.currencies', () => ({}));
  const words = $derived(
    [
      wordCoins(currencies.value ?? [], goods.coins),
      ...goods.items.filter(({ count }) => count > 0).map(wordStack),
    ].filter(Boolean),
  );
</script>

<ul class="row wrap">
  {#each words as text, at (at)}<li class="thing">{text}</li>{:else}<li class="aside">{empty}</li>{/each}
</ul>

<style>
  ul {
    gap: var(--gap-xs);
  }

  .thing {
    padding: 0 var(--gap-s);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
