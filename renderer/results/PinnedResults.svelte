<script lang="ts">
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { live } from '../backend/live.svelte.ts';
  import ResultCard from './ResultCard.svelte';

  let { cell }: { cell: PartyPlace } = $props();
  const pinned = live('result.list', () => ({ cell: { mapId: cell.mapId, col: cell.col, row: cell.row }, limit: 100 }));
</script>

{#if pinned.value?.length}
  <div class="stack scroll">
    {#each pinned.value as result (result.id)}<ResultCard {result} named inCell />{/each}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: var(--gap-xs);
    max-height: 6.5rem;
  }
</style>
