<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { PartyPlace } from '../../shared/views/maps.ts';
  import { useBackend } from '../backend/backend.svelte.ts';
  import { live } from '../backend/live.svelte.ts';
  import Button from '../ui/Button.svelte';

  /** Those who were left at a cell. */
  let { cell }: { cell: PartyPlace } = $props();
  const backend = useBackend();
  const company = live('company.view', () => ({}));
  const waiting = $derived(
    company.value?.members.filter(
      ({ leftAt }) => leftAt?.mapId === cell.mapId && leftAt.col === cell.col && leftAt.row === cell.row,
    ) ?? [],
  );
</script>

{#if waiting.length > 0}
  <div class="row wrap" role="group" aria-label="Left here">
    <span class="caption">Left here</span>
    {#each waiting as { id, name } (id)}
      <Button
        small
        icon={UserPlus}
        onclick={() => backend.run('character.setPresence', { character: id, presence: 'present' })}
      >
        Take {name} along
      </Button>
    {/each}
  </div>
{/if}
