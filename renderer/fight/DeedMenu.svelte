<script lang="ts">
  import type { FightView } from '../../shared/views/run.ts';
  import Button from '../ui/Button.svelte';
  import { ORDER_NOTES, type Deed } from './deeds.ts';

  let { deeds, ordering, close }: { deeds: Deed[]; ordering: FightView['ordering']; close: () => void } = $props();

  function take({ run }: Deed): void {
    close();
    // Once the menu has handed the focus back, which a dialog then returns to.
    setTimeout(() => void run());
  }
</script>

{#each Map.groupBy(deeds, ({ heading }) => heading) as [heading, members] (heading)}
  <div class="deeds" role="group" aria-label={heading}>
    <span class="caption" aria-hidden="true">{heading}</span>
    {#each members as deed (deed.label)}<Button small onclick={() => take(deed)}>{deed.label}</Button>{/each}
    {#if heading === 'Order'}<p class="aside">{ORDER_NOTES[ordering]}</p>{/if}
  </div>
{/each}

<style>
  .deeds {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--gap-xs);
    width: 19rem;
    max-width: 100%;
  }

  .caption,
  p {
    grid-column: 1 / -1;
  }
</style>
