<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { HeapView, LootView } from '../../shared/views/loot.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Popover from '../ui/Popover.svelte';

  let { heap, takers }: { heap: HeapView; takers: LootView['takers'] } = $props();
  const backend = useBackend();
  const { holder, name, goods, text } = $derived(heap);
  let to = $state<number | null>(null);
  const names = $derived([...new Set(goods.items.map((item) => item.name))]);
  const countOf = (wanted: string): number =>
    goods.items.reduce((sum, item) => sum + (item.name === wanted ? item.count : 0), 0);

  const take = (taker: number | null, only?: 'coins' | { item: string }): unknown =>
    backend.run('loot.takeHeap', { from: holder, to: taker, only });
</script>

<li class="row" aria-label={name}>
  <p class="grow" title={text}><span class="name clip">{name}</span><span class="aside">{text}</span></p>
  <Button small aria-label="Take from {name}" onclick={() => take(null)}>Take</Button>
  <Popover label="Share out {name}" align="end">
    {#snippet trigger(props)}<Button
        {...props}
        look="quiet"
        small
        icon={ChevronDown}
        label="Share out {name}"
      />{/snippet}
    <label class="row">
      Taken by
      <select class="grow" bind:value={to}>
        <option value={null}>The party</option>
        {#each takers as taker (taker.id)}<option value={taker.id}>{taker.name}</option>{/each}
      </select>
    </label>
    <div class="picks scroll">
      {#if Object.values(goods.coins).some((count) => count > 0)}
        <div class="row">
          <span class="grow">The coins</span>
          <Button look="quiet" small aria-label="Take the coins" onclick={() => take(to, 'coins')}>Take</Button>
        </div>
      {/if}
      {#each names as thing (thing)}
        <div class="row">
          <span class="grow">{thing}{countOf(thing) > 1 ? ` × ${countOf(thing)}` : ''}</span>
          <Button look="quiet" small aria-label="Take one {thing}" onclick={() => take(to, { item: thing })}>
            Take one
          </Button>
        </div>
      {/each}
    </div>
    <div class="row">
      {#if holder.kind === 'pile'}
        <Button look="quiet" small onclick={() => backend.run('loot.abandon', { id: holder.id })}>Abandon it</Button>
      {/if}
      <span class="grow"></span>
      <Button small onclick={() => take(to)}>Take it all</Button>
    </div>
  </Popover>
</li>

<style>
  li {
    gap: var(--gap-xs);
    padding-block: 0.1rem;
  }

  .name {
    display: block;
  }

  .aside {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    line-height: 1.25;
  }

  .picks {
    min-width: 15rem;
    max-height: 14rem;
  }
</style>
